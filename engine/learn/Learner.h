#pragma once

#include "engine/learn/Classifier.h"

class QByteArray;

namespace tymbal {

/// Everything that turns labelled instances into a Model.
struct Learner {
    MethodChoice classifier;
    int topFeatures = 0; ///< how many of the most important features are kept; 0 for all
    bool tune = false;   ///< whether to search for the settings that `classifier` does not give

    bool operator==(const Learner&) const = default;
};

/// Scales the features to zero mean and unit variance, selects among them, tunes and trains, all from `data` alone, so
/// nothing about the instances that the model is tested on can reach it. The model takes instances like those of
/// `data`. A class may have no instances; its probability is then 0. Throws Error if there are no instances or a
/// feature is not finite.
std::unique_ptr<Model> learn(const Learner& learner, const TrainingSet& data, std::uint64_t seed,
                             const Progress& progress);

/// Each feature's share of the fall in Gini impurity in a random forest (Breiman, 2001). The shares add up to 1.
/// learn() selects by these, given the same seed.
std::vector<double> featureImportance(const TrainingSet& data, std::uint64_t seed, const Progress& progress);

/// For a model from learn() or loadModel(). It gives the same bytes on every platform.
QByteArray saveModel(const Model& model);
/// Throws Error if `bytes` are damaged. Time and memory are in proportion to them, whatever they hold.
std::unique_ptr<Model> loadModel(const QByteArray& bytes);

} // namespace tymbal
