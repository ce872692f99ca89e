#pragma once

#include "engine/core/Units.h"
#include "engine/measure/Measurements.h"

namespace tymbal {

struct SongSpectrum;

/// The strongest part of a song's spectrum.
struct Carrier {
    Measurements values; ///< the spectral ones
    double peakHz = 0;
    Band band;        ///< as far as it stands within 10 dB of the peak, and clear of the background
    double power = 0; ///< within `band`, without the background; for comparing the singers of one recording
};

/// Finds the highest peak, within `band`, of what stands clear of the background. Where nothing does, the background
/// holds the song too, and the peak must stand clear of the rest of its own spectrum. None for noise or silence.
std::optional<Carrier> findCarrier(const SongSpectrum& spectrum, std::optional<Band> band);

} // namespace tymbal
