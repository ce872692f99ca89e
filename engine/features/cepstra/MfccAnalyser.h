#pragma once

#include "engine/dsp/spectra/Fft.h"
#include "engine/dsp/spectra/MelBank.h"
#include "engine/features/Recipe.h"
#include "engine/features/cepstra/Cepstrum.h"

namespace tymbal {

/// Mel-frequency cepstral coefficients (Davis and Mermelstein, 1980), averaged over the frames of a short sound. Each
/// frame is treated as by librosa's defaults: a Hann window, 128 mel bands, decibels with a floor 80 dB below the
/// sound's loudest band, and an orthonormal DCT. Making one builds its tables; one thread at a time may use it.
class MfccAnalyser {
public:
    static constexpr std::size_t coefficients = std::tuple_size_v<Cepstrum>;
    static constexpr std::size_t melBands = 128;
    static constexpr std::size_t librosaFrame = 2048;

    /// The mel bands span `analysis.band`, which lies within half of the rate.
    explicit MfccAnalyser(const Analysis& analysis);

    const Analysis& analysis() const { return m_analysis; }

    /// Writes the mean coefficients of `sound`, which is not empty, to `result`. Its frames lie wholly within it, at
    /// most a quarter frame apart; a sound shorter than a frame is one frame. Frequencies outside `box` are left out.
    void average(std::span<const float> sound, std::optional<Band> box, std::span<float> result);

private:
    std::span<const float> taper(std::size_t length);
    void measureFrames(std::span<const float> sound, std::optional<Band> box);

    Analysis m_analysis;
    Fft m_fft;
    MelBank m_bank;
    std::vector<float> m_taper;
    std::vector<float> m_power;
    std::vector<float> m_energies; ///< the mel bands of one frame after another
};

} // namespace tymbal
