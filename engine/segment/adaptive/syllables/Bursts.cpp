#include "engine/segment/adaptive/syllables/Bursts.h"

#include "engine/dsp/Levels.h"

#include <array>

namespace tymbal {
namespace {

constexpr float bodyShare = 0.3F;
constexpr float edgeShare = 0.1F;
constexpr float leastPeak = 2; ///< the floor itself wanders, however smooth the envelope
constexpr double longSeconds = 0.4;

float squared(float value)
{
    return value * value;
}

/// From `inside`, in `direction`, where the envelope falls to `edge`, as a fractional index.
double crossing(const std::vector<float>& values, int inside, int valley, int direction, float edge)
{
    while (inside != valley && values[inside + direction] > edge)
        inside += direction;
    if (inside == valley || values[inside] <= edge)
        return inside + 0.5 * direction;
    return inside + direction * double{values[inside] - edge} / (values[inside] - values[inside + direction]);
}

} // namespace

float BurstRule::threshold(const Scale& scale) const
{
    return std::max(scale.above(height), 1 + (leastPeak - 1) * height / 4);
}

Burst burstBetween(const Scale& scale, int valleyBefore, int valleyAfter, int sampleRate)
{
    const std::vector<float>& values = scale.values;
    // A valley outside the envelope stands for sound that runs on past its end.
    const int from = std::max(valleyBefore, 0);
    const int to = std::min(valleyAfter, scale.size() - 1);
    const float peak = largestOf(std::span(values).subspan(from, to - from + 1));
    Burst burst{.peak = std::max(peak - 1, 1e-3F), .valleyBefore = valleyBefore, .valleyAfter = valleyAfter};
    const auto measure = [&](float level) {
        const auto border = [&](int outside, int valley, int direction) {
            const float base =
                outside == valley ? std::clamp(values[valley], std::min(1.0F, level), level) : std::min(1.0F, level);
            const float body =
                std::min(std::max(base + bodyShare * (level - base), std::min(scale.above(5), 0.8F * level)), level);
            int inside = valley;
            while (values[inside] < body)
                inside -= direction;
            const float edge =
                std::max(base + edgeShare * (level - base), std::min(std::max(scale.above(2), 1.5F), (1 + level) / 2));
            return crossing(values, inside, valley, direction, edge);
        };
        const double first = border(valleyBefore, from, -1);
        const double last = std::max(border(valleyAfter, to, 1), first + 0.5);
        burst.start = scale.frameAt(first);
        burst.end = scale.frameAt(last);
        const int begin = std::clamp(static_cast<int>(first + 1), from, to);
        const int end = std::clamp(static_cast<int>(last), begin, to) + 1;
        burst.mean = std::max(meanOf(std::span(values).subspan(begin, end - begin)) - 1, 1e-3F);
    };
    measure(peak);
    if ((to - from) * scale.step < longSeconds * sampleRate)
        return burst;

    // A long sound swells and fades, and its accents say little of where it ends: go by its usual level.
    std::vector<float> sounding;
    const float audible = std::max({scale.above(3), 2.5F, peak / 300});
    const int stride = (to - from) / 200 + 1;
    for (int i = from; i <= to; i += stride) {
        if (values[i] > audible)
            sounding.push_back(values[i]);
    }
    if (std::ssize(sounding) * stride * scale.step > longSeconds * sampleRate) {
        const float usual = quantileOf(sounding, 0.6);
        measure(std::max(usual / 2, std::min(usual, 8.0F)));
        burst.peak = std::min(burst.peak, 2 * usual);
    }
    return burst;
}

std::vector<Burst> findBursts(const Scale& scale, BurstRule rule, int sampleRate, FrameRange part)
{
    const std::vector<float>& values = scale.values;
    const float threshold = rule.threshold(scale);
    const float quiet = std::max(scale.above(1), 1.3F);
    const float step = rule.prominence * scale.spread;
    std::vector<int> valleys;
    float valley = 1;
    const int end = static_cast<int>(std::min<Frame>((part.end + scale.step - 1) / scale.step, scale.size()));
    int valleyAt = static_cast<int>(part.start / scale.step) - 1;
    float peak = 0;
    for (int i = valleyAt + 1;;) {
        const auto riseFrom = [&](float low) {
            return std::max({threshold, low < quiet ? 0 : 1 + (low - 1) / rule.depth, squared(std::sqrt(low) + step)});
        };
        for (float rise = riseFrom(valley); i < end && values[i] <= rise; ++i) {
            if (values[i] < valley) {
                valley = values[i];
                valleyAt = i;
                rise = riseFrom(valley);
            }
        }
        valleys.push_back(valleyAt);
        if (i == end)
            break;
        peak = 0;
        for (float fall = 0; i < end && values[i] >= fall; ++i) {
            if (values[i] > peak) {
                peak = values[i];
                fall = std::min(std::max(1 + (peak - 1) * rule.depth, quiet),
                                squared(std::max(std::sqrt(peak) - step, 1.0F)));
            }
        }
        valleyAt = i;
        valley = i < end ? values[i] : 0;
    }
    // Sound that goes on after a last dip, without rising far enough from it, still belongs to the last burst.
    if (valleys.size() > 1 && valleys.back() < end &&
        *std::max_element(&values[valleys.back()], values.data() + end) > std::max(peak / 4, threshold))
        valleys.back() = end;
    std::vector<Burst> bursts;
    bursts.reserve(valleys.size());
    for (std::size_t i = 1; i < valleys.size(); ++i)
        bursts.push_back(burstBetween(scale, valleys[i - 1], valleys[i], sampleRate));
    return bursts;
}

double typicalOf(std::span<const Burst> bursts, float threshold, std::span<const float> values)
{
    constexpr int perOctave = 16;
    const auto classOf = [](float value) { return powerClass(value, perOctave); };
    const auto [lowest, highest] = std::ranges::minmax(values);
    std::vector<float> weights(classOf(highest) - classOf(lowest) + 1);
    std::array<float, 3> loudest{};
    for (const Burst& burst : bursts) {
        if (burst.peak > loudest.front()) {
            loudest.front() = burst.peak;
            std::ranges::sort(loudest);
        }
    }
    const float most = bursts.size() < 12 ? loudest.back() : 4 * loudest.front();
    float total = 0;
    for (std::size_t i = 0; i < bursts.size(); ++i) {
        const float root = std::sqrt(static_cast<float>(bursts[i].length()));
        const float weight = std::max(std::sqrt(std::min(bursts[i].peak, most)) - std::sqrt(threshold - 1), 0.01F) *
                             root * std::sqrt(root);
        weights[classOf(values[i]) - classOf(lowest)] += weight;
        total += weight;
    }
    int middle = 0;
    for (float sum = weights[0]; sum < total / 2 && middle + 1 < std::ssize(weights);)
        sum += weights[++middle];
    return *std::ranges::find(values, classOf(lowest) + middle, classOf);
}

} // namespace tymbal
