#pragma once

#include "engine/dsp/BandEnvelopes.h"

namespace tymbal {

class SpectrumSummary;

/// Below this frequency insects fly, and hardly any sing.
inline constexpr double flightToneHz = 1200;

/// A band in which something may be singing.
struct SongBand {
    const SpectrumSummary* summary = nullptr; ///< in which it was found
    Band band;
    double peakHz = 0;
    double coreHz = 0;       ///< the width of its peak, 6 dB down
    float levelDb = 0;       ///< its mean square when it is loud
    float snrDb = 0;         ///< at its peak, then
    float prominenceDb = 0;  ///< how far it stands out from the frequencies around it
    bool onHump = false;     ///< it is a low hump in the steady spectrum, taken for a song that never pauses
    bool lastResort = false; ///< it is worth trying only where no singer has been found
    Passband passband;       ///< favours the frequencies at which the sound stands highest above the noise
    /// The power of the noise behind the passband. Under a sound that never stops it is judged from either side.
    float noise = 0;
    std::vector<float> noiseDb; ///< the same for each bin of the summary, per Hz

    bool holds(double hz) const { return band.lowHz < hz && hz < band.highHz; }
    /// Whether it is a tone, not the clicks of teeth or ribs.
    bool tonal() const;
};

/// The bands with a peak in `peaks` that get louder than their surroundings, or always are, the most prominent first.
/// They keep within `limits`, and where these allow it are at least `narrowestHz` wide.
std::vector<SongBand> findSongBands(const SpectrumSummary& summary, Band peaks, Band limits, double narrowestHz);

/// Wide bands within `limits` that stand out only as a whole, as those of faint clicks and buzzes do; the likeliest
/// first.
std::vector<SongBand> findFaintBands(const SpectrumSummary& summary, Band limits);

/// All of `band`, with a passband that holds back only what noise is louder than in its middle.
SongBand flatBand(const SpectrumSummary& summary, Band band);

/// All of `band`, with a passband that favours what stands out in it.
SongBand wholeSongBand(const SpectrumSummary& summary, Band band);

/// Whether the two would give much the same envelope.
bool alike(const SongBand& a, const SongBand& b);

} // namespace tymbal
