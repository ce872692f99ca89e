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

ModelShape shapeOf(const TrainingSet& data);

} // namespace tymbal
