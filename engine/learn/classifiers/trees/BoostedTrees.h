#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// XGBoost's gradient-boosted trees on the class-balanced softmax loss: each round adds a tree for each class. A score
/// is a logit. Training uses one thread and no random numbers.
class BoostedTrees : public Classifier {
public:
    static MethodInfo info();
    explicit BoostedTrees(Settings settings) : m_settings(std::move(settings)) {}

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override { return {{"depth", {6, 2}}, {"learning_rate", {0.3, 0.1}}}; }

private:
    Settings m_settings;
};

} // namespace tymbal
