#pragma once

#include "engine/dsp/spectra/Fft.h"
#include "engine/features/song/SongTempo.h"

namespace tymbal::song {

/// How a song is timed, from the spectrum of its envelope: from echemes seconds apart to tooth impacts a millisecond
/// apart. A short sound is padded, never repeated. One thread at a time may use it.
class Rhythm {
public:
    /// For envelopes of `rateHz` values a second.
    Rhythm(double rateHz, double windowSeconds);

    static QStringList names();
    static QStringList bandNames(std::size_t band);
    QStringList titles() const;
    QStringList bandTitles(double carrierHz) const;
    /// `envelope` is an amplitude with a mean square of 1, and not empty. Beyond a window's length it is ignored.
    void describe(std::span<const float> envelope, FeatureWriter& out);
    /// The same in brief, for one frequency band's envelope.
    void describeBand(std::span<const float> envelope, FeatureWriter& out);

private:
    /// One octave of rhythm, and the slower rhythms with which it swells and fades.
    struct Octave {
        Fft fft;
        Values weights;
        TriangleBank slower;
        std::vector<double> corners; ///< of `slower`
    };

    /// Of `count` triangles over the envelope's spectrum, in bins.
    std::vector<double> rateCorners(std::size_t count) const;
    /// Of the triangles over its autocorrelation, in the envelope's steps.
    std::vector<double> periodCorners() const;
    Values spectrumOf(std::span<const float> envelope);
    Values swells(std::size_t length);
    Values repeats(const Values& spectrum);

    Fft m_fft;
    double m_binHz;
    double m_lowestBin;
    double m_highestBin;
    TriangleBank m_fine;
    TriangleBank m_coarse;
    TriangleBank m_periods;
    Tempo m_tempo;
    std::vector<Octave> m_octaves;
    Values m_taper;
};

} // namespace tymbal::song
