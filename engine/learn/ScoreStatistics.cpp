#include "ScoreStatistics.h"

#include "Random.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace tymbal {
namespace {

constexpr double tail = 0.025;
/// Groups are independent, and so are bundles of them; more entries than this add time and no precision.
constexpr int mostShares = 512;

struct Tally {
    double truths = 0;
    double predictions = 0;
    double rights = 0;
};

using GroupTallies = std::vector<std::pair<int, Tally>>;
using Scores = std::array<double, 3>;

std::vector<GroupTallies> talliesByGroup(std::span<const Prediction> predictions)
{
    std::map<int, std::map<int, Tally>> tallies;
    for (const auto& [truth, predicted, group] : predictions) {
        std::map<int, Tally>& ofGroup = tallies[group];
        ++ofGroup[truth].truths;
        ++ofGroup[predicted].predictions;
        ofGroup[truth].rights += truth == predicted ? 1 : 0;
    }
    std::vector<GroupTallies> groups;
    groups.reserve(tallies.size());
    for (const auto& [group, ofGroup] : tallies)
        groups.emplace_back(ofGroup.begin(), ofGroup.end());
    return groups;
}

/// As in ScoreIntervals. The means are over the classes that the drawn groups have.
Scores scoresOf(const std::vector<GroupTallies>& groups, std::span<const std::size_t> drawn, int classCount)
{
    std::vector<Tally> classes(classCount);
    for (const std::size_t group : drawn) {
        for (const auto& [classIndex, tally] : groups[group]) {
            classes[classIndex].truths += tally.truths;
            classes[classIndex].predictions += tally.predictions;
            classes[classIndex].rights += tally.rights;
        }
    }
    std::erase_if(classes, [](const Tally& tally) { return tally.truths == 0; });
    Scores sums{};
    double total = 0;
    for (const Tally& tally : classes) {
        total += tally.truths;
        sums[0] += tally.rights;
        sums[1] += tally.rights / tally.truths;
        sums[2] += 2 * tally.rights / (tally.truths + tally.predictions);
    }
    return {sums[0] / total, sums[1] / classes.size(), sums[2] / classes.size()};
}

} // namespace

ScoreIntervals bootstrapIntervals(std::span<const Prediction> predictions, int classCount, std::uint64_t seed)
{
    const std::vector<GroupTallies> groups = talliesByGroup(predictions);
    std::vector<std::size_t> drawn(groups.size());
    std::iota(drawn.begin(), drawn.end(), 0);
    const Scores observed = scoresOf(groups, drawn, classCount);

    Random random(seed);
    std::vector<Scores> resampled(resampleCount);
    for (Scores& scores : resampled) {
        std::ranges::generate(drawn, [&] { return random.below(groups.size()); });
        scores = scoresOf(groups, drawn, classCount);
    }

    const double allRight = std::pow(tail, 1.0 / groups.size());
    const auto intervalOf = [&](std::size_t score) {
        std::ranges::sort(resampled, {}, [score](const Scores& scores) { return scores[score]; });
        const auto beyond = static_cast<std::size_t>(tail * resampleCount);
        return Interval{std::min({resampled[beyond][score], observed[score], allRight}),
                        std::max({resampled[resampleCount - 1 - beyond][score], observed[score], 1 - allRight})};
    };
    return {intervalOf(0), intervalOf(1), intervalOf(2)};
}

std::vector<float> accuracyShares(std::span<const Prediction> predictions, int groupCount)
{
    std::vector<float> shares(std::min(groupCount, mostShares));
    for (const auto& [truth, predicted, group] : predictions)
        shares[group % mostShares] += truth == predicted ? 1 : 0;
    for (float& share : shares)
        share /= predictions.size();
    return shares;
}

std::vector<double> chancesOfGaps(std::span<const std::vector<float>> rivals, std::size_t leader, std::uint64_t seed)
{
    Random random(seed);
    const std::size_t groups = rivals[leader].size();
    std::vector<float> signs(groups * resampleCount);
    std::ranges::generate(signs, [&] { return random.below(2) == 0 ? -1.0F : 1.0F; });

    std::vector<float> gaps;
    std::vector<float> widest(resampleCount);
    for (const std::vector<float>& rival : rivals) {
        std::vector<float> flipped(resampleCount);
        float sum = 0;
        float squares = 0;
        for (std::size_t group = 0; group < groups; ++group) {
            const float difference = rivals[leader][group] - rival[group];
            sum += difference;
            squares += difference * difference;
            for (std::size_t i = 0; i < resampleCount; ++i)
                flipped[i] += difference * signs[group * resampleCount + i];
        }
        const float scale = squares > 0 ? 1 / std::sqrt(squares) : 0;
        gaps.push_back(std::abs(sum) * scale);
        for (std::size_t i = 0; i < resampleCount; ++i)
            widest[i] = std::max(widest[i], std::abs(flipped[i]) * scale);
    }

    constexpr float rounding = 1e-4F;
    std::vector<double> chances;
    for (const float gap : gaps) {
        const auto asWide = std::ranges::count_if(widest, [&](float other) { return other >= gap - rounding; });
        chances.push_back((asWide + 1.0) / (resampleCount + 1));
    }
    return chances;
}

} // namespace tymbal
