#pragma once

#include "Classifier.h"

namespace tymbal {

/// The rows of one class of a TrainingSet.
struct ClassRows {
    std::vector<std::size_t> rows; ///< rising
    double rowWeight = 0;          ///< gives every class the same total, and all rows a mean of 1
};

/// By class, for `data` in which each class has rows.
std::vector<ClassRows> rowsByClass(const TrainingSet& data);
/// Each row's ClassRows::rowWeight.
std::vector<float> rowWeights(const TrainingSet& data);
/// Weights that give every class the same total, and within a class every group. They add up to the number of groups,
/// counting each once for each of its classes, since the rows of one individual are near copies of one another.
std::vector<float> groupWeights(const TrainingSet& data);
/// A row for each class: the mean of its rows, by `weights`, or zeros if it has none.
Matrix classMeans(const TrainingSet& data, std::span<const float> weights);

ModelShape shapeOf(const TrainingSet& data);

} // namespace tymbal
