#pragma once

#include "engine/segment/adaptive/Traits.h"

#include <string_view>

namespace tymbal {

/// 0 where a trait is at `absent` or beyond, 1 where it is at `present` or beyond, and straight between.
struct Ramp {
    float Traits::* trait = nullptr;
    float absent = 0;
    float present = 1;
};

/// Something that speaks for or against a reading. It is there as far as all of its ramps are.
struct Cue {
    /// A weight for each Reading::Kind, and the last for any reading of a flight tone's band.
    using Weights = std::array<float, 5>;

    std::string_view name;
    Weights onFit;
    Weights onSong;
    std::array<Ramp, 7> ramps;

    /// From 0 to 1.
    float strengthIn(const Traits& traits) const;
};

/// The table of weights, by which the detector makes all its choices among readings and bands.
std::span<const Cue> cues();

/// Sums of weighed cues, which are about the logarithms of odds.
struct ReadingScores {
    float fit = -HUGE_VALF;  ///< that the sounds are syllables, against the band's other readings
    float song = -HUGE_VALF; ///< that they are an insect's, against noise
};

ReadingScores scoresOf(Reading::Kind kind, const Traits& traits);

} // namespace tymbal
