#pragma once

#include "engine/compare/Comparison.h"

/// What follows from a comparison's predictions. Each needs at least one trial.
namespace tymbal {

/// The indices of the trials from the best down: by accuracy at `level`, then by macro F1.
std::vector<int> ranking(const Comparison& comparison, Level level);

struct Standings {
    static constexpr double significance = 0.05;

    std::vector<int> order;      ///< as ranking() gives it
    std::vector<double> chances; ///< for each trial, as pValuesAgainstLeader() gives them

    /// Whether the leader's margin over `trial` is more than noise.
    bool isBehind(int trial) const { return chances[trial] < significance; }
};

Standings standingsOf(const Comparison& comparison, Level level);

struct FoldScore {
    int count = 0;
    int right = 0;

    double accuracy() const { return 1.0 * right / count; }
};

std::vector<FoldScore> foldScores(const Comparison& comparison, const Trial& trial, Level level);
/// Every fold weighs the same, however much it holds.
double meanFoldAccuracy(const Comparison& comparison, const Trial& trial, Level level);

/// The features that have an importance, each once.
std::vector<const TestedFeatures*> rankedFeatureSets(const Comparison& comparison);
/// The indices of the features from the most important down.
std::vector<int> byImportance(const TestedFeatures& features);

} // namespace tymbal
