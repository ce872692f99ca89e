#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"

#include <vector>

namespace tymbal {

/// A two-class support vector machine with an RBF kernel, to be trained.
struct SvmProblem {
    const arma::fmat& instances;
    std::vector<std::size_t> chosen; ///< the instances that take part; both classes must be among them
    std::vector<double> costs;       ///< C for each chosen instance, negated for those of the negative class
    float gamma = 0;
};

/// The decision value of x is the bias plus the sum of each coefficient times the kernel between its instance and x.
struct SvmSolution {
    std::vector<double> coefficients; ///< for each chosen instance, from 0 to its cost
    float bias = 0;
};

/// Solves the dual problem until no pair of instances breaks the conditions for an optimum by more than 0.001, by
/// sequential minimal optimisation with second-order working-set selection (Fan, Chen and Lin, 2005). A large problem
/// is solved a thousand instances at a time (Joachims, 1999), so kernel values never take more than about 4 MB, and
/// other memory is linear in the instances. Time grows with instances x support vectors. Advances `progress` to 1.
SvmSolution solveSvm(const SvmProblem& problem, const Progress& progress);

} // namespace tymbal
