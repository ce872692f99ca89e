#pragma once

#include "engine/segment/levels/SongPower.h"

namespace tymbal {

/// The one rule for edges: a sound starts and ends where its amplitude passes this share of the way from the quietest
/// point of the gap beside it to the peak of that half of the sound.
inline constexpr float edgeShareOfPeak = 0.2F;

/// The frames over which the power of sounds of `length` frames is smoothed for the rule.
inline double edgeSmoothingFor(double length, int sampleRate)
{
    constexpr double shareOfLength = 0.04;
    constexpr double longestSeconds = 0.003;
    return std::min(shareOfLength * length, longestSeconds * sampleRate);
}

/// Moves the edges of `sounds`, which are in order and may touch, to where the rule puts them in the power smoothed
/// over `smoothing` frames. Where a sound is too faint or too brief for the envelope to show that point, an edge that
/// faces a gap stays at the estimate that it has.
void placeEdges(const SongPower& power, double smoothing, std::vector<FrameRange>& sounds);

/// Moves the edges of all `sounds` by the same shares of their lengths, to where the rule puts those of their mean.
/// That is an estimate for sounds that are too faint to show their own. They are in order, and may touch afterwards.
void placeUsualEdges(const SongPower& power, std::vector<FrameRange>& sounds);

/// Where a brief gap parts two of `sounds`, makes both reach to the quietest point between their middles. Smoothing
/// leaves that point wherever the louder parts of the sounds push it.
void meetInValleys(const SongPower& power, std::vector<FrameRange>& sounds);

} // namespace tymbal
