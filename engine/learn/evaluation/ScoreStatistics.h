#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// How far scores can be trusted. Predictions within a group are not independent, so the group is the unit throughout.
/// tests/bench/engine/StatisticsBench.cpp measures the true level of the intervals and of the test.
namespace tymbal {

struct Prediction {
    int truth = 0;
    int predicted = 0;
    int group = 0; ///< from 0
};

/// In cross-validation each group also trains the models that test the others, so two groups that are alike tend to be
/// right together. Scores then vary more than independent groups would make them, and one run cannot tell how much
/// (Bengio and Grandvalet, 2004). The intervals and the test each allow for that by a fixed factor on the variance.
enum class Testing { CrossValidation, TestSet };

/// About the least that keep the stated levels in simulation. The intervals have other slack, and so need less.
inline constexpr double foldFactorOfIntervals = 1.2;
inline constexpr double foldFactorOfGaps = 2;

struct Interval {
    double low = 0;
    double high = 1;

    bool operator==(const Interval&) const = default;
};

/// At 95%, for the scores of ConfusionMatrix.
struct ScoreIntervals {
    Interval accuracy;
    Interval balancedAccuracy;
    Interval macroF1;

    bool operator==(const ScoreIntervals&) const = default;
};

/// For the scores on endless new groups of the same classes. Each holds the observed score. In a test set of single
/// recordings, the accuracy's is the binomial interval of Clopper and Pearson. It takes one pass over `predictions`,
/// which is not empty.
ScoreIntervals scoreIntervals(std::span<const Prediction> predictions, int classCount, Testing testing);

inline constexpr int signFlipCount = 1000;

/// How many of each group's predictions are right. Beyond a few hundred groups, several share an entry.
std::vector<float> rightCounts(std::span<const Prediction> predictions, int groupCount);

/// For each trial, given by its rightCounts(), the p-value of its gap to `leader`, which may be picked for having most
/// right. The leader gets 1. It is a two-sided paired test that flips the sign of each group's differences, and holds a
/// gap against the widest between any two trials, since any could have led. Trials leave that set from the clearest
/// loser on (step-down max-T, as in the model confidence set of Hansen, Lunde and Nason, 2011).
/// Time grows with the square of the number of trials.
std::vector<double> pValuesAgainstLeader(std::span<const std::vector<float>> trials, std::size_t leader,
                                         std::uint64_t seed, Testing testing);

} // namespace tymbal
