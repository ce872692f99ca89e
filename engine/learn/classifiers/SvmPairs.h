#pragma once

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Classifier.h"

namespace tymbal {

/// A support vector machine for each pair of classes.
struct SvmPairs {
    /// A pair with more instances than SvmSolver takes is dealt by `seed` into parts, whose support vectors alone are
    /// then trained on, in the same way (the cascade of Graf and others, 2005). Where nearly all are support vectors,
    /// it gets the mean of the parts' machines. Its time so grows only in proportion to its instances.
    SvmPairs(const TrainingSet& data, double cost, float gamma, std::uint64_t seed, const Progress& progress);

    arma::fmat weights; ///< a column for each instance and a row for each rival class; never negative
    arma::fmat biases;  ///< in favour of the column's class against the row's
};

} // namespace tymbal
