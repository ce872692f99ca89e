#pragma once

#include "engine/dsp/PowerCurve.h"

namespace tymbal {

/// One singer's power over time, which it borrows. Every stage that finds a song's levels reads this, and no audio.
struct SongPower {
    const PowerCurve& curve;
    int sampleRate = 0;
    double freedomHz = 0; ///< independent values of noise in a second
    float noise = 1;      ///< the value of the curve where nothing sings

    /// The mean over `frames` about each moment.
    PowerCurve smoothed(double frames) const;
};

/// How many octaves lie between two lengths of time.
inline double octavesBetween(double a, double b)
{
    return std::abs(std::log2(a / b));
}

/// The median length of `sounds` in frames, with each weighed by its length, so that scraps do not decide. 0 for none.
double typicalLength(const std::vector<FrameRange>& sounds);

/// The usual frames from one onset to the next, and from an offset to the next onset. Each is the 40th percentile,
/// because in a song of pairs half of the steps are pauses. Infinite for fewer than two sounds.
double typicalPeriod(const std::vector<FrameRange>& sounds);
double typicalGap(const std::vector<FrameRange>& sounds);

/// Makes one of `sounds`, which are in order, wherever fewer than `gap` frames part them.
std::vector<FrameRange> joinedAcross(double gap, const std::vector<FrameRange>& sounds);

} // namespace tymbal
