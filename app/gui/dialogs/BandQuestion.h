#pragma once

#include "engine/dataset/Dataset.h"

#include <variant>

class QWidget;

/// The window's side of BandAnswer.h.
namespace tymbal {

class Document;

/// As prepareDataset(), in the band that the user chose; or the conflict, where they have not been asked yet.
/// It belongs in a job.
std::variant<Dataset, BandConflict> prepareAsAnswered(const QString& projectPath, const DatasetRequest& request,
                                                      const Progress& progress);
/// Calls `answered` once the project has the answer, and never if the user cancels.
void askAboutBand(QWidget* parent, Document& document, const BandConflict& conflict, std::function<void()> answered);

} // namespace tymbal
