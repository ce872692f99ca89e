#pragma once

#include "engine/dsp/spectra/Fft.h"
#include "engine/dsp/spectra/TriangleBank.h"
#include "engine/features/song/SongParts.h"

namespace tymbal::song {

/// What a song sounds like: the shape of its mean spectrum, whatever its loudness, and how long its waveform stays
/// like itself, which tells a pure tone or a steady train of pulses from a hiss. One thread at a time may use it.
class Spectrum {
public:
    explicit Spectrum(const Scope& scope);

    static QStringList names();
    QStringList titles() const;
    /// `sound` is not empty. Only the frequencies in `box` count.
    void describe(std::span<const float> sound, Band box, FeatureWriter& out);

private:
    Values meanPower(std::span<const float> sound);
    Values coherence(const Values& power, const Values& levels);

    Fft m_fft;
    double m_binHz;
    std::vector<double> m_corners;    ///< of m_bands, in bins
    std::vector<double> m_lagCorners; ///< of m_lags, in frames
    TriangleBank m_bands;
    TriangleBank m_lags;
    Values m_taper;
};

} // namespace tymbal::song
