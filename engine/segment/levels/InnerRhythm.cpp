#include "engine/segment/levels/InnerRhythm.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/MovingMeans.h"

#include <array>
#include <numeric>

namespace tymbal {
namespace {

/// The periods, in values of a curve, that are sought before it is halved.
constexpr int firstLag = fewestStepsInPeriod;
constexpr int lastLag = 2 * firstLag + 1;
/// The level that a swell is measured against is a mean over so many values on either side, taken twice.
constexpr int levelReach = 7;
/// The rise and fall of a sound itself are no rhythm.
constexpr int edgeValues = 2;
/// Chance alone makes a correlation of about 1 over the root of the number of periods heard.
constexpr double chanceRepetition = 0.5;

using Correlations = std::array<double, lastLag + 2>;

/// The amplitude within the sounds as a share of the level around it, less its mean; 0 outside. Gives the count within.
std::size_t takeSwells(const PowerCurve& curve, const std::vector<FrameRange>& sounds, std::vector<float>& swells)
{
    std::vector<float> amplitudes = curve.blurred().values;
    for (float& value : amplitudes)
        value = std::sqrt(std::max(value, 0.0F));
    const std::vector<float> levels = movingMeans(movingMeans(amplitudes, levelReach), levelReach);
    std::vector<int> within;
    for (const FrameRange sound : sounds) {
        for (int i = curve.indexAt(sound.start) + edgeValues; i < curve.indexAt(sound.end) - edgeValues; ++i) {
            if (levels[i] > 0)
                within.push_back(i);
        }
    }
    swells.assign(amplitudes.size(), 0);
    double mean = 0;
    for (const int i : within) {
        swells[i] = amplitudes[i] / levels[i];
        mean += swells[i] / static_cast<double>(within.size());
    }
    for (const int i : within)
        swells[i] -= static_cast<float>(mean);
    return within.size();
}

constexpr Vectorised correlationsOf = [](std::span<const float> swells) {
    constexpr std::size_t lanes = sizeof(Lanes) / sizeof(float);
    std::array<std::array<float, lanes>, lastLag + 2> sums{};
    for (std::size_t i = 0; i + lanes + sums.size() <= swells.size(); i += lanes) {
        for (std::size_t lag = 0; lag < sums.size(); ++lag)
            *reinterpret_cast<Lanes*>(sums[lag].data()) += lanesAt(&swells[i]) * lanesAt(&swells[i + lag]);
    }
    Correlations products{};
    std::ranges::transform(sums, products.begin(), [](const auto& sum) { return std::reduce(sum.begin(), sum.end()); });
    return products;
};

} // namespace

InnerRhythm rhythmOfSwells(std::span<const float> swells, std::size_t heard, Frame step, double shortest,
                           double longest)
{
    const auto count = static_cast<double>(heard);
    const Correlations products = correlationsOf(swells);
    InnerRhythm best;
    if (products[0] <= 0)
        return best;
    const auto at = [&](double lag) {
        const auto below = static_cast<std::size_t>(lag);
        return std::lerp(products[below], products[below + 1], lag - below) / products[0];
    };
    for (int lag = firstLag; lag <= lastLag; ++lag) {
        const double before = products[lag - 1];
        const double after = products[lag + 1];
        if (products[lag] < before || products[lag] <= after)
            continue;
        const double exact = lag + (before - after) / (before - 2 * products[lag] + after) / 2;
        // Over less than half of firstLag, any smooth curve is like itself.
        const double quicker = std::max({at(exact / 2), 2 * exact / 3 > firstLag ? at(exact / 3) : 0, 0.0});
        const InnerRhythm rhythm{exact * step, at(lag) - quicker - chanceRepetition * std::sqrt(exact / count),
                                 std::sqrt(products[0] / count)};
        if (rhythm.period >= shortest && rhythm.period <= longest && rhythm.repetition > best.repetition)
            best = rhythm;
    }
    return best;
}

InnerRhythm strongestRhythm(const SongPower& power, const std::vector<FrameRange>& sounds, double shortest,
                            double longest)
{
    InnerRhythm best;
    for (PowerCurve curve = power.curve; firstLag * curve.step <= longest && curve.size() > 2 * lastLag;
         curve = curve.halved()) {
        if (lastLag * curve.step < shortest)
            continue;
        std::vector<float> swells;
        const std::size_t heard = takeSwells(curve, sounds, swells);
        if (const InnerRhythm rhythm = rhythmOfSwells(swells, heard, curve.step, shortest, longest);
            rhythm.repetition > best.repetition)
            best = rhythm;
    }
    return best;
}

} // namespace tymbal
