#pragma once

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Classifier.h"

namespace tymbal::logistic {

struct Weights {
    /// From a column for each class: a factor for each feature, and then the intercept.
    explicit Weights(const arma::fmat& joined)
        : factors(joined.head_rows(joined.n_rows - 1)), intercepts(joined.tail_rows(1))
    {
    }

    /// A row for each instance, and a column for each class.
    arma::fmat logits(const arma::fmat& instances) const;

    arma::fmat factors;
    arma::frowvec intercepts;
};

/// What a class's factors cost: `size` times half of the sum of their squares, plus `size` times `spread` times half of
/// the variance of its logit within the classes. The second makes it lean on what is steady among individuals, as
/// within-class covariance normalisation does for speakers (Hatch, Kajarekar and Stolcke, 2006).
struct Penalty {
    double size = 1;
    double spread = 0;
};

/// Minimises the cross-entropy, summed over the instances by their groupWeights(), plus the penalty, by
/// L-BFGS (Liu and Nocedal, 1989). Correlated features would slow that down, so it works in coordinates in which the
/// classes' mean curvature is the same in every direction. Gives the joined Weights, and advances `progress` to 1.
arma::fmat fit(const TrainingSet& data, Penalty penalty, const Progress& progress);

} // namespace tymbal::logistic
