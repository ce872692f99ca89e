#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// A mixture of diagonal Gaussians for each class, for scaled features (Potamitis, Ganchev and Fakotakis, 2006). A
/// score is a log-likelihood, so the highest sum over a recording's instances is Bayes' decision between equally likely
/// classes.
class GaussianMixtures : public Classifier {
public:
    static MethodInfo info();
    explicit GaussianMixtures(const Settings& settings);

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override;

private:
    std::size_t m_components;
    double m_varianceFloor;
};

} // namespace tymbal
