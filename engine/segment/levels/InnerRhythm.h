#pragma once

#include "engine/segment/levels/SongPower.h"

#include <span>

namespace tymbal {

/// A regular swelling and fading within sounds, such as a cicada's throb or the clicks of its tymbals.
struct InnerRhythm {
    double period = 0; ///< in frames
    /// How far the envelope is like itself one period later, and not after a half or a third of it: 0 to 1.
    double repetition = 0;
    double depth = 0; ///< the deviation of the amplitude at this pace, as a share of its mean
};

/// A rhythm is sought in a curve whose step goes into its period from this to about twice as many times.
inline constexpr int fewestStepsInPeriod = 6;

/// The rhythm in that octave of periods that repeats best in `swells`, which lie around 0 and `step` frames apart.
/// `heard` of them hold sound.
InnerRhythm rhythmOfSwells(std::span<const float> swells, std::size_t heard, Frame step, double shortest = 0,
                           double longest = HUGE_VAL);

/// The rhythm within `sounds` that repeats best, of those with a period of `shortest` to `longest` frames; all zeros
/// where nothing repeats. It takes the autocorrelation of the envelope, one octave of periods at a time, so that a loud
/// quick rhythm does not hide a shallow slow one.
InnerRhythm strongestRhythm(const SongPower& power, const std::vector<FrameRange>& sounds, double shortest,
                            double longest);

} // namespace tymbal
