#pragma once

#include "engine/segment/adaptive/bands/SceneSpectra.h"

namespace tymbal {

/// A sound whose band lies below this is taken for the tone of beating wings, and not for a song with syllables.
inline constexpr double flightToneHz = 1200;

/// A band in which a singer may be.
struct SongBand {
    Band band;
    float contrastDb = 0;  ///< how far it stands out from the frequencies beside it
    bool loudest = false;  ///< it was chosen for its level, so no part of it is held back for being noisy
    bool clicking = false; ///< it has brief rises of its own

    double middleHz() const { return (band.lowHz + band.highHz) / 2; }
    /// Its width against its pitch.
    float breadth() const { return static_cast<float>(band.widthHz() / middleHz()); }
};

/// The few bands within `limits` that are most worth listening to, the likeliest first: the loudest, those that stand
/// out from their sides, and the one with the most brief rises of its own. It may well hold only noise.
std::vector<SongBand> findSongBands(const SceneSpectra& spectra, Band limits);

/// Passes the band, but for less of those parts where the noise is louder than in its middle.
Passband passbandOf(const SongBand& song, const LevelSpectrum& levels);

/// The share of both bands together that they have in common; below 0 if they lie apart.
double sharedShare(Band a, Band b);

} // namespace tymbal
