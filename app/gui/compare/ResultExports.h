#pragma once

#include "MatrixSheet.h"

class QWidget;

/// Each asks the user where to save, shows any failure, and returns the path that it wrote, or else an empty one.
/// Figures keep the level and the values of `sheet`; a CSV keeps its level, and always has counts.
namespace tymbal {

QString exportTables(QWidget* parent, const Comparison& comparison);
QString exportMatrixCsv(QWidget* parent, const MatrixSheet& sheet, int trial);
/// Offers all the matrices, each alone, and the score plot, beginning with the sheet's matrices or with the scores.
QString exportFigure(QWidget* parent, const MatrixSheet& sheet, bool scoresFirst);

} // namespace tymbal
