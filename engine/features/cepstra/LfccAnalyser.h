#pragma once

#include "engine/core/Units.h"
#include "engine/dsp/spectra/Fft.h"
#include "engine/features/cepstra/Cepstrum.h"

namespace tymbal {

/// Linear-frequency cepstral coefficients of a whole pulse, as in Potamitis, Ganchev and Fakotakis (2006), step 3: one
/// transform of at least 2,048 samples, 80 triangular filters of equal width, and a cosine transform. One thread at a
/// time may use it.
class LfccAnalyser {
public:
    static constexpr std::size_t filters = 80;

    struct Result {
        Cepstrum cepstrum;     ///< only the 0th depends on the sound's loudness
        double dominantHz = 0; ///< the strongest frequency, interpolated between bins
    };

    /// The filters span `band`, which has some width and lies within half of the rate. With `logFirst` they average
    /// the spectrum's levels, and otherwise its powers.
    LfccAnalyser(int sampleRate, Band band, bool logFirst);

    /// `sound` is not empty. Filters outside `box` take the level of the quietest within it.
    Result analyse(std::span<const float> sound, std::optional<Band> box);

private:
    void measureSpectrum(std::span<const float> sound);
    std::array<float, filters> filtered(std::size_t firstBin, std::span<const float> values) const;

    int m_sampleRate;
    Band m_band;
    bool m_logFirst;
    double m_binHz = 0;
    std::optional<Fft> m_fft;
    std::vector<float> m_taper;
    std::vector<float> m_scaled;
    std::vector<float> m_power;
};

} // namespace tymbal
