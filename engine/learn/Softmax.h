#pragma once

#include "engine/core/numeric/MatrixForward.h"

#include <vector>

namespace tymbal {

/// Takes the `count` columns of `logs` from `first` as logarithms, and turns them into shares of their row's total.
/// Gives the logarithm of each total. Here an instance is a row, since that vectorises however few the classes are.
std::vector<float> softmaxRows(arma::fmat& logs, std::size_t first, std::size_t count);

/// Divides each column by its sum, which must be above 0.
arma::fmat sharesOfColumns(arma::fmat values);

} // namespace tymbal
