#pragma once

#include "Comparison.h"

namespace tymbal {

/// A row for each trial and level: summary.csv.
QByteArray summaryCsv(const Comparison& comparison);
/// A row for each true class, a column for each predicted one.
QByteArray confusionCsv(const QStringList& classes, const ConfusionMatrix& matrix);

/// The files in `folder` that writeComparison() would replace or remove.
QStringList earlierComparisonFiles(const QString& folder);
/// Writes summary.csv, classes.csv, notes.txt, and the confusion matrix and predictions of each trial and level, in
/// place of those of any earlier comparison. Makes the folder if need be. Throws FileError.
void writeComparison(const QString& folder, const Comparison& comparison);

} // namespace tymbal
