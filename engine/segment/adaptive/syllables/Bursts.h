#pragma once

#include "engine/segment/adaptive/bands/SongEnvelope.h"

#include <functional>

namespace tymbal {

/// A rise in an envelope between two valleys. Powers are multiples of the noise's, less 1: the sound's own share.
struct Burst {
    double start = 0; ///< in frames
    double end = 0;
    float peak = 0;
    float mean = 0;       ///< from start to end
    int valleyBefore = 0; ///< the lowest point since the last burst, as an index in the scale
    int valleyAfter = 0;

    double length() const { return end - start; }
    double centre() const { return (start + end) / 2; }
    double energy() const { return mean * length(); }
};

/// What it takes to be a burst.
struct BurstRule {
    static constexpr float usualHeight = 4.5F;

    float height = 0;     ///< deviations of noise by which the peak rises above it
    float prominence = 0; ///< deviations by which it rises above the valleys on both sides
    float depth = 0;      ///< the share of the peak's power that those valleys stay below

    /// The value that a peak must pass.
    float threshold(const Scale& scale) const;
};

/// Those in `part`, in order and apart.
std::vector<Burst> findBursts(const Scale& scale, BurstRule rule, int sampleRate, FrameRange part);

/// The sound between two valleys, as one burst.
Burst burstBetween(const Scale& scale, int valleyBefore, int valleyAfter, int sampleRate);

/// The median of `values`, one above 0 for each burst, to within 5%, with each burst weighed by its length and by how
/// far it passes `threshold`. So neither a stray bang nor a host of scraps decides it. There is at least one burst.
double typicalOf(std::span<const Burst> bursts, float threshold, std::span<const float> values);

template <std::invocable<Burst> Measure>
double typicalOf(std::span<const Burst> bursts, float threshold, Measure measure)
{
    std::vector<float> values(bursts.size());
    std::ranges::transform(bursts, values.begin(),
                           [&](const Burst& burst) { return static_cast<float>(std::invoke(measure, burst)); });
    return typicalOf(bursts, threshold, std::span<const float>(values));
}

} // namespace tymbal
