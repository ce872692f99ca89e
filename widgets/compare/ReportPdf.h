#pragma once

#include "engine/compare/Comparison.h"

namespace tymbal {

/// Saves reportHtml() on A4 pages, followed by its matrices as vectors, each whole on one page. A matrix whose classes
/// cannot be named legibly on A4 gets a larger page. It runs on any thread. Throws FileError.
void saveReportPdf(const QString& path, const std::shared_ptr<const Comparison>& comparison, const QStringList& source);

} // namespace tymbal
