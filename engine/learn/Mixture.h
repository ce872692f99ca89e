#pragma once

#include "Matrix.h"
#include "Progress.h"
#include "Random.h"

/// Mixtures of Gaussians with diagonal covariances. The logarithm of such a Gaussian's weighted density is linear in a
/// row's *powers*: its features, their squares, and 1. A mixture is therefore a Matrix with a row of factors for each
/// component, and both halves of EM are matrix products. They are in single precision, so features must be scaled.
namespace tymbal::mixture {

struct Fit {
    Matrix factors;
    double logLikelihood = 0; ///< of all the rows
};

/// Fits at most `components` Gaussians to `rows` by EM (Dempster, Laird and Rubin, 1977), from k-means++ centres
/// (Arthur and Vassilvitskii, 2007). There are fewer if the rows have fewer distinct values. `varianceFloor` is added
/// to every variance. Time is linear in rows, features and components. Advances `progress` to 1.
Fit fit(const Matrix& rows, std::size_t components, double varianceFloor, Random& random, const Progress& progress);

/// The powers of `count` rows from `first`.
Matrix powers(const Matrix& rows, std::size_t first, std::size_t count);

/// The logarithm of each component's weighted density (a row) at each row of `rowPowers` (a column). `factors` may
/// hold several mixtures, one below another.
Matrix logDensities(const Matrix& factors, const Matrix& rowPowers);

} // namespace tymbal::mixture
