#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"

#include <cstdint>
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

/// Solves dual problems until no pair of instances breaks the conditions for an optimum by more than 0.001, by
/// sequential minimal optimisation with second-order working-set selection (Fan, Chen and Lin, 2005). It starts on a
/// few instances, and takes in those that break the conditions most, in batches, so that their kernel values are
/// matrix products and each is worked out once. Time and memory grow with instances x support vectors. It keeps that
/// memory for its next problem. One thread at a time may use it.
class SvmSolver {
public:
    /// Of one problem, whose kernel values so take 256 MB at the very most. It is a power of two.
    static constexpr std::int32_t mostInstances = 8192;

    /// Advances `progress` to 1.
    SvmSolution solve(const SvmProblem& problem, const Progress& progress);

private:
    std::vector<std::vector<float>> m_memory;
};

} // namespace tymbal
