#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// Support vector machines with an RBF kernel (Cortes and Vapnik, 1995), one for each pair of classes, for scaled
/// features. A score is the number of pairs that a class wins (half for a draw), plus less than a third either way for
/// the sum of its decision values, which settles ties. Its probabilities therefore only rank the classes. Training
/// needs memory of instances x (features + classes), besides an SvmSolver's on each thread.
class Svm : public Classifier {
public:
    /// Up to this many instances it solves the problem as it is, with no random numbers. With more, it takes the kernel
    /// on the principal components that hold `keptVariance`, and SvmPairs divides any pair that is larger.
    static constexpr std::size_t mostExact = 8192;
    static constexpr double keptVariance = 0.99;

    static MethodInfo info();
    explicit Svm(const Settings& settings) : m_cost(settings.at("cost")), m_gamma(settings.at("gamma")) {}

    std::unique_ptr<Model> train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const override;
    std::unique_ptr<Model> load(ModelReader& in, ModelShape shape) const override;
    TuningGrid tuningGrid() const override;

private:
    double m_cost;
    double m_gamma; ///< times the number of features
};

} // namespace tymbal
