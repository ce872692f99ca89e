#pragma once

#include "Comparison.h"

namespace tymbal {

/// Saves reportHtml() on A4 pages, with figures for its matrices. Throws FileError.
void saveReportPdf(const QString& path, const std::shared_ptr<const Comparison>& comparison, const QStringList& source);

} // namespace tymbal
