#pragma once

#include "engine/segment/adaptive/syllables/Bursts.h"

namespace tymbal {

/// What a band's bursts add to the spectrum, from windows within them and windows between them. An insect's song has
/// a peak of its own; rotors, thuds and gusts are only the skirt of something lower or wider.
struct Timbre {
    double peakHz = 0;             ///< where they add most, within the band
    double widthHz = 0;            ///< of that peak, at a quarter of its height
    float power = 0;               ///< the mean square that they add behind the passband
    float gainDb = 0;              ///< how much louder they make it there
    float pauseDb = 0;             ///< how much quieter it is there between them; 0 where they leave no room
    float spillDb = 0;             ///< how much louder they make the octave below the band or above it
    float spillBelowDb = 0;        ///< the same for the octave below alone
    float crestDb = 0;             ///< how far the peak stands above all sound just below it
    float loudestBelowDb = 0;      ///< the loudest of all lower frequencies, against the peak
    std::vector<float> background; ///< for each bin of the summary, the mean square per Hz between the bursts
};

/// There is at least one burst. Between those of a `ceaseless` song the background is judged from the summary.
Timbre timbreOf(std::span<const float> samples, const SongBand& song, std::span<const Burst> bursts, bool ceaseless);

/// `song` with a passband at least `widthHz` wide, which keeps out whatever else is loud there.
SongBand widened(SongBand song, const Timbre& timbre, double widthHz);

/// `song` with a passband around the peak of `timbre` alone, as suits clicks.
SongBand fittedToClicks(SongBand song, const Timbre& timbre);

} // namespace tymbal
