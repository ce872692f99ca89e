#pragma once

#include "engine/core/Units.h"
#include "engine/dsp/spectra/TriangleBank.h"

namespace tymbal {

/// Triangular filters of equal area, evenly spaced over a band on the mel scale of Slaney's Auditory Toolbox (1998),
/// as librosa makes them, for power spectra of fftSize / 2 + 1 bins.
class MelBank : public TriangleBank {
public:
    /// What becomes of a filter so narrow that it falls between two bins. librosa leaves it empty.
    enum class Narrow { TakesNearestBin, StaysEmpty };

    /// `band` has some width, and lies within half of `sampleRate`.
    MelBank(std::size_t filters, Band band, int sampleRate, std::size_t fftSize,
            Narrow narrow = Narrow::TakesNearestBin);
};

} // namespace tymbal
