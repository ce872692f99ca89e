#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// The instances of one class of a TrainingSet.
struct ClassInstances {
    std::vector<std::size_t> instances; ///< in order, each as often as it repeats
    double instanceWeight = 0;          ///< gives every class the same total, and all instances a mean of 1
};

/// By class, for `data` in which each class has instances.
std::vector<ClassInstances> instancesByClass(const TrainingSet& data);
/// Each instance's ClassInstances::instanceWeight, times its repeats.
std::vector<float> instanceWeights(const TrainingSet& data);
/// Weights that give every class the same total, and within a class every group. They add up to the number of groups,
/// counting each once for each of its classes, since the instances of one individual are near copies of one another.
std::vector<float> groupWeights(const TrainingSet& data);
/// A column for each class: the mean of its instances, by `weights`, or zeros if it has none.
arma::fmat classMeans(const TrainingSet& data, std::span<const float> weights);

ModelShape shapeOf(const TrainingSet& data);

} // namespace tymbal
