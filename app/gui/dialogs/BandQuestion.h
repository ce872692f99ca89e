#pragma once

#include "Dataset.h"

#include <variant>

class QWidget;

/// Where a few recordings of a low rate would cut off the others' songs, the user chooses the band. The answer is kept
/// in QSettings for that project and that conflict.
namespace tymbal {

/// As prepareDataset(), in the band that the user chose; or the conflict, where they have not been asked yet.
/// It belongs in a job.
std::variant<Dataset, BandConflict> prepareAsAnswered(const QString& projectPath, DatasetRequest request,
                                                      const Progress& progress);
/// False if the user cancels.
bool askAboutBand(QWidget* parent, const QString& projectPath, const BandConflict& conflict);

} // namespace tymbal
