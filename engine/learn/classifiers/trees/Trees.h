#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// One Cart on all instances and features. A score is a class's share of the weight in the instance's leaf.
class DecisionTree : public Classifier {
public:
    static MethodInfo info();
    explicit DecisionTree(Settings settings) : m_settings(std::move(settings)) {}

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override;

private:
    Settings m_settings;
};

/// Breiman's random forest (2001). Each tree draws the same number of instances from every class, with replacement;
/// weights would do little, because a full-grown tree's leaves hold one class each. A score is the mean of the trees'
/// scores.
class RandomForest : public Classifier {
public:
    static MethodInfo info();
    explicit RandomForest(Settings settings) : m_settings(std::move(settings)) {}

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override;

private:
    Settings m_settings;
};

/// Each feature's share of the fall in impurity in a RandomForest of default settings, as a mean over the trees. The
/// shares are equal if nothing could be split.
std::vector<double> forestImportance(const TrainingSet& data, std::uint64_t seed, const Progress& progress);

} // namespace tymbal
