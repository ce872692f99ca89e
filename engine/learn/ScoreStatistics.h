#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// How far scores can be trusted. Predictions within a group are not independent, so the group is the unit throughout.
namespace tymbal {

struct Prediction {
    int truth = 0;
    int predicted = 0;
    int group = 0;
};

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

inline constexpr int resampleCount = 1000;

/// Percentile intervals from drawing the groups with replacement. Each holds its score. Resampling cannot see a
/// mistake that was never made, so none is narrower than the binomial interval for all the groups being right, or all
/// wrong. `predictions` is not empty.
ScoreIntervals bootstrapIntervals(std::span<const Prediction> predictions, int classCount, std::uint64_t seed);

/// What each group adds to the accuracy. Beyond a few hundred groups, several share an entry.
std::vector<float> accuracyShares(std::span<const Prediction> predictions, int groupCount);

/// For each rival, given by its accuracyShares(), the chance of a gap to `leader` as wide as its own if the two were
/// equally good: a two-sided paired test that flips the sign of each group's difference. Each gap is held against the
/// widest of all the rivals' gaps under the same flips (max-T), which allows for their number. The leader gets 1.
std::vector<double> chancesOfGaps(std::span<const std::vector<float>> rivals, std::size_t leader, std::uint64_t seed);

} // namespace tymbal
