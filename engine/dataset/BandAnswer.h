#pragma once

#include "engine/dataset/Dataset.h"

/// Where a few recordings of a low rate would cut off the others' songs, the user chooses the band. The project keeps
/// the answer, for as long as the same files stand between the same two bands.
namespace tymbal {

/// The name and the value for Project::setValue() that keep an answer.
std::pair<QString, QString> bandAnswerSetting(const BandConflict& conflict, bool wider);

struct AnsweredDataset {
    Dataset dataset;
    bool unanswered = false; ///< it has a conflict, about which the user is still to be asked
};

/// What `prepare` makes of the request, in the band that the user chose for this project. Throws FileError too.
AnsweredDataset withBandAnswer(const QString& projectPath, DatasetRequest request,
                               const std::function<Dataset(const DatasetRequest&)>& prepare);

} // namespace tymbal
