#pragma once

#include "Classifier.h"

/// The weights of a logistic regression are a Matrix with a row for each class: a factor for each feature, and then
/// the intercept.
namespace tymbal::logistic {

/// For each class (a row), the logits of `count` of `rows` from `first` (the columns).
Matrix logits(const Matrix& weights, const Matrix& rows, std::size_t first, std::size_t count);

/// What a class's factors cost: `size` times half of the sum of their squares, plus `size` times `spread` times half of
/// the variance of its logit within the classes. The second makes it lean on what is steady among individuals, as
/// within-class covariance normalisation does for speakers (Hatch, Kajarekar and Stolcke, 2006).
struct Penalty {
    double size = 1;
    double spread = 0;
};

/// Minimises the cross-entropy, summed over the rows by their groupWeights(), plus the penalty, by
/// L-BFGS (Liu and Nocedal, 1989). Correlated features would slow that down, so it works in coordinates in which the
/// classes' mean curvature is the same in every direction. Advances `progress` to 1.
Matrix fit(const TrainingSet& data, Penalty penalty, const Progress& progress);

} // namespace tymbal::logistic
