#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"

/// Mixtures of Gaussians with diagonal covariances. The logarithm of such a Gaussian's weighted density is linear in an
/// instance's *powers*: its features, their squares, and 1. A mixture is therefore a matrix with a column of factors
/// for each component, and both halves of EM are matrix products. They are in single precision, so features must be
/// scaled.
namespace tymbal::mixture {

struct Fit {
    arma::fmat factors;
    double logLikelihood = 0; ///< of all the instances
};

/// Fits at most `components` Gaussians to `instances` by EM (Dempster, Laird and Rubin, 1977), from k-means++ centres
/// (Arthur and Vassilvitskii, 2007). There are fewer if the instances have fewer distinct values. `varianceFloor` is
/// added to every variance. Time is linear in instances, features and components. Advances `progress` to 1.
Fit fit(const arma::fmat& instances, std::size_t components, double varianceFloor, Random& random,
        const Progress& progress);

/// The powers of `count` instances from `first`.
arma::fmat powers(const arma::fmat& instances, std::size_t first, std::size_t count);

} // namespace tymbal::mixture
