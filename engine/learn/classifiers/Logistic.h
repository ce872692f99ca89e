#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// Multinomial logistic regression with an L2 penalty on all but the intercepts. A score is a log-probability.
/// Training uses no random numbers; its time grows with instances x features x (classes + features).
class Logistic : public Classifier {
public:
    static MethodInfo info();
    explicit Logistic(const Settings& settings) : m_c(settings.at("c")), m_steadiness(settings.at("steadiness")) {}

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override { return {{"c", {0.1, 0.001, 0.01, 1, 10}}}; }

private:
    double m_c;
    double m_steadiness;
};

} // namespace tymbal
