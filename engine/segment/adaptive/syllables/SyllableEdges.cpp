#include "engine/segment/adaptive/syllables/SyllableEdges.h"

#include "engine/dsp/Levels.h"

namespace tymbal {
namespace {

constexpr float lowestEdge = 0.2F;  ///< of a syllable's amplitude
constexpr float slopeShare = 0.25F; ///< of the amplitude, over which the slope of an edge is measured

struct Edge {
    double frame = 0;
    double rise = 0;  ///< the frames that the whole amplitude would take at the slope there
    float height = 0; ///< the share of the amplitude reached there
};

/// Going inwards from `outer` to `inner`, the point that best parts values below `threshold` from those above.
double change(const Scale& fine, int outer, int inner, float threshold)
{
    const int direction = inner >= outer ? 1 : -1;
    const std::vector<float>& values = fine.values;
    float sum = 0;
    float lowest = 0;
    int first = outer;
    for (int i = outer; i != inner; i += direction) {
        sum += std::min(values[i], 12 * threshold) - threshold;
        if (sum < lowest) {
            lowest = sum;
            first = i + direction;
        }
    }
    if (first == outer || values[first] <= threshold)
        return fine.frameAt(first - 0.5 * direction);
    const float inside = std::sqrt(values[first]);
    return fine.frameAt(first - direction * double{inside - std::sqrt(threshold)} /
                                    (inside - std::sqrt(values[first - direction])));
}

/// Smoothing flattens a click, so a burst's level near `frame` is taken afresh, with its louder parts counting more.
float levelNear(const SongEnvelope& envelope, const Burst& burst, double frame)
{
    const Scale& fine = envelope.scales().front();
    const double reach = 0.1 * envelope.sampleRate();
    const int last = fine.indexAt(std::min(burst.end, frame + reach));
    const int first = fine.indexAt(std::max(burst.start, frame - reach));
    float weights = 1e-9F;
    float amplitudes = 0;
    for (int i = first; i <= last; i += (last - first) / 64 + 1) {
        weights += fine.values[i];
        amplitudes += fine.values[i] * std::sqrt(fine.values[i]);
    }
    return (amplitudes / weights) * (amplitudes / weights);
}

/// `direction` is -1 for the start and 1 for the end. `limit` is where the neighbour on that side begins. `gaps` is
/// smoothed enough to show what is left between syllables.
Edge edgeOf(const SongEnvelope& envelope, const Scale& scale, const Scale& gaps, const Burst& burst, int direction,
            double limit)
{
    const Scale& fine = envelope.scales().front();
    const double rough = direction < 0 ? burst.start : burst.end;
    const int valley = direction < 0 ? burst.valleyBefore : burst.valleyAfter;
    const double reach =
        std::min({scale.width + std::min(burst.length(), 4.0 * scale.width) / 4,
                  (scale.frameAt(valley) - rough) * direction + scale.step / 2.0, (limit - rough) * direction});
    const double outermost = rough + direction * std::max(reach, 0.0);
    const int outer = fine.indexAt(outermost);
    const int inner = fine.indexAt(
        rough - direction * std::min(0.6 * burst.length(), 8.0 * scale.width + 0.05 * envelope.sampleRate()));

    // Tooth impacts are louder than the syllable that they make.
    const float highest = envelope.seconds(burst.length()) > 0.015 && burst.length() > 1.6 * scale.width
                              ? 1.2F * (1 + burst.peak)
                              : HUGE_VALF;
    const float level = std::max(std::min(levelNear(envelope, burst, rough), highest), 2.0F);
    // What is left in the gap, as where syllables echo or all but touch, is the background for this border.
    const float lowest = *std::min_element(&gaps.values[gaps.indexAt(std::min(rough, outermost))],
                                           &gaps.values[gaps.indexAt(std::max(rough, outermost))] + 1);
    const float base = valley < 0 || valley >= scale.size() ? 1 : std::clamp(lowest, 1.0F, level / 2);

    const float own = level - base;
    const float low =
        std::min(std::max({lowestEdge * lowestEdge * own, 0.7F * std::sqrt(own), 0.4F * base}), 0.4F * own);
    const float height = std::sqrt(low / own);
    const float higher = height + slopeShare;
    const double frame = change(fine, outer, inner, base + low);
    const double later = change(fine, outer, inner, base + higher * higher * own);
    return {frame, std::abs(later - frame) / slopeShare, height};
}

} // namespace

std::vector<FrameRange> sharpEdges(const SongEnvelope& envelope, const Scale& scale, std::span<const Burst> bursts,
                                   bool alike)
{
    std::vector<FrameRange> ranges(bursts.size());
    const Scale& gaps = envelope.scales()[envelope.scaleNear(std::max(envelope.seconds(scale.width) / 2, 0.001))];
    const double ownRise = 1.2 * envelope.sampleRate() / envelope.freedomHz();
    for (const int direction : {-1, 1}) {
        std::vector<Edge> edges;
        std::vector<double> rises;
        for (std::ptrdiff_t i = 0; i < std::ssize(bursts); ++i) {
            const std::ptrdiff_t next = i + direction;
            const double limit = next < 0 || next == std::ssize(bursts) ? direction * HUGE_VAL
                                 : direction < 0                        ? bursts[next].end
                                                                        : bursts[next].start;
            edges.push_back(edgeOf(envelope, scale, gaps, bursts[i], direction, limit));
            rises.push_back(edges.back().rise);
        }
        // One slope is mostly noise; the song's usual one is not. The filter's own share of it is taken out.
        const double slowest = quantileOf(rises, 0.8);
        double rise = 0;
        for (const double each : rises)
            rise += std::min(each, slowest) / rises.size();
        const double soundsRise = std::sqrt(std::max(rise * rise - ownRise * ownRise, 0.0));
        std::vector<double> reaches;
        for (std::size_t i = 0; i < bursts.size(); ++i) {
            const double shift = soundsRise / 2 - (0.5 - edges[i].height) * rise;
            const double length = bursts[i].length();
            reaches.push_back((edges[i].frame - bursts[i].centre()) * direction +
                              std::clamp(shift, -0.2 * length, 0.25 * length));
        }
        const double usualReach = quantileOf(reaches, 0.5);
        for (std::size_t i = 0; i < bursts.size(); ++i) {
            const double deviations = (std::sqrt(1 + bursts[i].mean) - 1) / scale.spread *
                                      std::sqrt(std::max(bursts[i].length() / scale.width, 1.0));
            const double own = alike ? std::clamp((deviations - 4) / 8, 0.0, 1.0) : 1;
            const double frame = bursts[i].centre() + direction * std::lerp(usualReach, reaches[i], own);
            (direction < 0 ? ranges[i].start : ranges[i].end) = std::llround(frame + 0.5);
        }
    }
    // A click comes out as long as the filter rings, and lengths add in quadrature.
    for (FrameRange& range : ranges) {
        const auto length = static_cast<double>(std::max<Frame>(range.length(), 1));
        const double own = std::sqrt(std::max(length * length - 0.7 * ownRise * ownRise, length * length / 5));
        const Frame cut = std::llround((length - own) / 2);
        range = {range.start + cut, range.end - cut};
    }
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        if (ranges[i].start < ranges[i - 1].end)
            ranges[i].start = ranges[i - 1].end = (ranges[i].start + ranges[i - 1].end) / 2;
    }
    return ranges;
}

void centreClicks(const SongEnvelope& envelope, std::vector<FrameRange>& ranges)
{
    constexpr double usualShare = 0.8;
    const Scale& fine = envelope.scales().front();
    std::vector<double> before;
    std::vector<double> after;
    for (const FrameRange range : ranges) {
        double weights = 1e-9;
        double moment = 0;
        for (int i = fine.indexAt(range.start); i <= fine.indexAt(range.end); ++i) {
            const double weight = fine.values[i] * fine.values[i];
            weights += weight;
            moment += weight * (fine.frameAt(i) - range.start);
        }
        before.push_back(moment / weights);
        after.push_back(range.length() - before.back());
    }
    const double usuallyBefore = quantileOf(before, 0.5);
    const double usuallyAfter = quantileOf(after, 0.5);
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        ranges[i].start -= std::llround(usualShare * (usuallyBefore - before[i]));
        ranges[i].end += std::llround(usualShare * (usuallyAfter - after[i]));
    }
}

} // namespace tymbal
