#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/Matrices.h"

namespace tymbal {

/// The directions in which some instances differ most, at right angles to one another.
struct PrincipalAxes {
    /// There is at least one instance. Advances `progress` to 1.
    PrincipalAxes(const arma::fmat& instances, const Progress& progress);

    arma::fvec mean;
    arma::fmat axes;  ///< a column of length 1 for each, from that with the most variance down
    arma::vec shares; ///< of the variance, for each; all 0 if there is none
};

} // namespace tymbal
