#pragma once

#include "Matrix.h"

namespace tymbal {

/// Takes the `count` rows of `logs` from `first` as logarithms, and turns them into shares of their column's total.
/// Gives the logarithm of each total. It works down columns because that vectorises however few the rows are.
std::vector<float> softmaxColumns(Matrix& logs, std::size_t first, std::size_t count);

/// Divides each row by its sum, which must be above 0.
Matrix sharesOfRows(Matrix values);

} // namespace tymbal
