#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"

#include <cstdint>
#include <vector>

namespace tymbal {

struct Neighbour {
    float squareDistance = 0;
    std::uint32_t instance = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// One column: each instance's dot product with itself.
arma::fmat squaredLengths(const arma::fmat& instances);

/// For each of `queries` in turn, the `count` nearest of `instances` by Euclidean distance, the nearest first. `count`
/// is from 1 to the number of instances, and all values are finite. An instance that is also a query is found like any
/// other.
///
/// The search is exact but for rounding: it compares every pair, by matrix products in blocks that fit the cache.
/// Besides the result it needs one number an instance, and the result is the same on any number of threads.
std::vector<Neighbour> nearestNeighbours(const arma::fmat& instances, const arma::fmat& queries, std::size_t count,
                                         const Progress& progress);

} // namespace tymbal
