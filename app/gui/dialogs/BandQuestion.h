#pragma once

#include "Dataset.h"

#include <variant>

class QWidget;

/// The window's side of BandAnswer.h.
namespace tymbal {

class Document;

/// As prepareDataset(), in the band that the user chose; or the conflict, where they have not been asked yet.
/// It belongs in a job.
std::variant<Dataset, BandConflict> prepareAsAnswered(const QString& projectPath, const DatasetRequest& request,
                                                      const Progress& progress);
/// Keeps the answer in the project. False if the user cancels, or it cannot be kept.
bool askAboutBand(QWidget* parent, Document& document, const BandConflict& conflict);

} // namespace tymbal
