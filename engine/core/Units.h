#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <optional>

namespace tymbal {

/// A position or a length in a recording, in samples of one channel at the file's own rate.
using Frame = std::int64_t;

/// The frames from `start` up to, but without, `end`.
struct FrameRange {
    Frame start = 0;
    Frame end = 0;

    Frame length() const { return end - start; }
    bool empty() const { return end <= start; }
    bool contains(Frame frame) const { return start <= frame && frame < end; }
    bool overlaps(FrameRange other) const { return start < other.end && other.start < end; }
    /// The part that lies within `limits`; empty where there is none.
    FrameRange within(FrameRange limits) const
    {
        return {std::clamp(start, limits.start, limits.end), std::clamp(end, limits.start, limits.end)};
    }
    /// The smallest range that holds both.
    FrameRange joined(FrameRange other) const { return {std::min(start, other.start), std::max(end, other.end)}; }
    auto operator<=>(const FrameRange&) const = default;
};

struct Band {
    double lowHz = 0;
    double highHz = 0;

    double widthHz() const { return highHz - lowHz; }
    /// The smallest band that holds both.
    Band joined(Band other) const { return {std::min(lowHz, other.lowHz), std::max(highHz, other.highHz)}; }
    bool operator==(const Band&) const = default;
};

/// Channels count from 0. This value stands for the mix of all of a recording's channels: as a rule, their mean.
inline constexpr int allChannels = -1;

/// A piece of one recording's sound. Without a band it covers every frequency.
struct Span {
    FrameRange range;
    int channel = allChannels;
    std::optional<Band> band;

    /// Whether some sound lies in both.
    bool overlaps(const Span& other) const
    {
        return range.overlaps(other.range) &&
               (channel == other.channel || channel == allChannels || other.channel == allChannels) &&
               (!band || !other.band || (band->lowHz < other.band->highHz && other.band->lowHz < band->highHz));
    }
    /// The smallest span that holds both.
    Span joined(const Span& other) const
    {
        return {range.joined(other.range), channel == other.channel ? channel : allChannels,
                band && other.band ? std::optional(band->joined(*other.band)) : std::nullopt};
    }
    bool operator==(const Span&) const = default;
};

inline double toSeconds(Frame frames, int sampleRate)
{
    return static_cast<double>(frames) / sampleRate;
}

inline Frame toFrames(double seconds, int sampleRate)
{
    return std::llround(seconds * sampleRate);
}

} // namespace tymbal
