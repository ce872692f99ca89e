#pragma once

#include "Classifier.h"

/// The weights of a logistic regression are a Matrix with a row for each class: a factor for each feature, and then
/// the intercept.
namespace tymbal::logistic {

/// For each class (a row), the logits of `count` of `rows` from `first` (the columns).
Matrix logits(const Matrix& weights, const Matrix& rows, std::size_t first, std::size_t count);

/// Minimises the class-balanced cross-entropy, summed over the rows, plus `penalty` times half the factors' squares, by
/// L-BFGS (Liu and Nocedal, 1989). Correlated features would slow that down, so it works in coordinates in which the
/// classes' mean curvature is the same in every direction. Advances `progress` to 1.
Matrix fit(const TrainingSet& data, double penalty, const Progress& progress);

} // namespace tymbal::logistic
