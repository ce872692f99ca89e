#pragma once

#include "Comparison.h"
#include "FeatureSet.h"

namespace tymbal {

/// Trains and tests on one FeatureSet of a comparison whose folds are dealt. It refers to both, and reads neither the
/// comparison's trials nor its notes. Safe on several threads at once.
class TrialTester {
public:
    TrialTester(const Comparison& comparison, const FeatureSet& features);

    /// Some instances, by index, and what a model that never trained on them made of them.
    struct Tested {
        std::vector<std::size_t> instances;
        Matrix scores;
        Settings tuned;
    };

    const std::vector<Instance>& instances() const { return m_instances; }
    /// The fewest instances that any class has to train on in any fold.
    std::size_t fewestOfAClass() const;
    std::vector<double> importance(const Progress& progress) const;

    /// Trains on the other folds.
    Tested testFold(const TrialSetup& setup, int fold, const Progress& progress) const;
    /// Trains on four fifths of each class's instances, drawn at random.
    ConfusionMatrix testRandomSplit(const TrialSetup& setup, const Progress& progress) const;

private:
    struct Rows;

    const Sound& soundOf(std::size_t instance) const;
    Rows rowsOf(std::span<const std::size_t> instances, bool withVariants) const;
    /// Of each class, `perClass` of those that are not held out. With one seed, a larger draw holds a smaller.
    std::vector<std::size_t> drawTraining(const std::vector<bool>& heldOut, int perClass, std::uint64_t seed) const;
    Tested test(const TrialSetup& setup, const std::vector<bool>& heldOut, std::uint64_t seed,
                const Progress& progress) const;

    const Comparison& m_comparison;
    const FeatureSet& m_features;
    std::vector<Instance> m_instances;
    std::vector<std::size_t> m_firstOfSound;
    std::vector<std::vector<std::size_t>> m_ofClass;
};

} // namespace tymbal
