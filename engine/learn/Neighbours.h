#pragma once

#include "Matrix.h"
#include "Progress.h"

#include <cstdint>

namespace tymbal {

struct Neighbour {
    float squareDistance = 0;
    std::uint32_t row = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// For each of `queries` in turn, the `count` nearest of `rows` by Euclidean distance, the nearest first. `count` is
/// from 1 to the number of rows, and all values are finite. A row that is also a query is found like any other.
///
/// The search is exact but for rounding: it compares every pair, through BLAS, in blocks that fit the cache. Besides
/// the result it needs one number a row, and the result is the same on any number of threads.
std::vector<Neighbour> nearestNeighbours(const Matrix& rows, const Matrix& queries, std::size_t count,
                                         const Progress& progress);

} // namespace tymbal
