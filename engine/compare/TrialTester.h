#pragma once

#include "engine/compare/Comparison.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/dataset/pipeline/CrossValidation.h"

namespace tymbal {

/// What a trial's models made of the sounds that they held out.
struct TrialScores {
    /// A column for each instance; none where the sound's model had not learnt its class.
    std::vector<arma::fmat> ofSound;

    struct Training {
        Settings tuned;
        std::size_t examples = 0;
        bool sampledCopies = false;
    };
    std::vector<Training> ofModel;
};

/// Tests the trials that share a recipe and an augmentation. It refers to its arguments. Safe on several threads at
/// once.
class TrialTester {
public:
    TrialTester(const Dataset& dataset, const Folds& folds, const CrossValidation& validation)
        : m_dataset(dataset), m_folds(folds), m_validation(validation)
    {
    }

    /// Without their importance.
    TestedFeatures features() const;
    /// The fewest instances that any class has to train on for any model that is scored.
    std::size_t fewestOfAClass() const;
    std::vector<double> importance(std::uint64_t seed, const Progress& progress) const;

    TrialScores emptyScores() const;
    /// Trains one model, and fills in its part of `scores`.
    void testModel(const Pipeline& pipeline, int model, TrialScores& scores, const Progress& progress) const;
    /// Gives the trial its predictions, their probabilities and how it trained, once every model has been tested.
    void predict(const TrialScores& scores, Trial& trial) const;
    /// Trains on four fifths of each class's instances, drawn at random, and tests on the rest.
    ConfusionMatrix testRandomSplit(const Pipeline& pipeline, const Progress& progress) const;

private:
    /// The folds' models or, with a test set, the final one. The others then serve only to calibrate it.
    std::vector<int> scoredModels() const;
    std::size_t testedSounds() const;
    /// Of the usual features, without the test set.
    std::vector<InstanceId> allInstances() const;

    const Dataset& m_dataset;
    const Folds& m_folds;
    const CrossValidation& m_validation;
};

} // namespace tymbal
