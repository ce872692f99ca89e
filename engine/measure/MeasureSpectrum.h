#pragma once

#include "engine/core/Units.h"
#include "engine/dsp/spectra/Fft.h"

namespace tymbal {

class AudioReader;

/// The mean power spectrum of some sound, beside that of the background around it.
struct SongSpectrum {
    /// Into how many stretches a song is cut for steadyMean().
    static constexpr std::size_t stretches = 7;

    double binHz = 0;
    double resolutionHz = 0; ///< 1 over the length of a piece
    double seconds = 0;      ///< the length of a sound
    double pieces = 0;       ///< how many were averaged
    std::vector<float> power;
    std::vector<float> background; ///< all zeros where there was no quiet to take it from

    /// Averages in another spectrum, of the same bins.
    void include(const SongSpectrum& other);
};

/// The mean of the spectra of a song's successive stretches, in which none counts at any frequency for more than four
/// times their median there. So a knock or a word in one or two of them cannot give the peak.
SongSpectrum steadyMean(std::vector<SongSpectrum> parts);

/// Takes spectra by Welch's method (1967), from pieces of at most 20 ms. A piece's tapers lie outside it, so that the
/// sharp onset of a click counts in full. It borrows `reader`, and shares its thread rule. Members throw FileError.
class SpectrumMeter {
public:
    /// How far from the sound its background is sought.
    static constexpr double quietReachSeconds = 0.5;

    /// Meters with the same `longest`, the most frames that measure() will be given, have the same bins.
    SpectrumMeter(AudioReader& reader, int channel, Frame longest);

    /// Takes the background from in and near `around`, outside `sounds`, which are in order of start. It is the lower
    /// quartile of each bin, so song that nobody marked hardly counts. `typical` is the usual length of a sound.
    void measureBackground(FrameRange around, std::span<const FrameRange> sounds, Frame typical);
    /// Reads pieces that are spread evenly. The result holds until the next call.
    const SongSpectrum& measure(FrameRange range, Frame mostPieces = 128);
    /// The same by steadyMean(), where the range is long enough for that.
    SongSpectrum measureSteadily(FrameRange range);

private:
    void analyse(Frame start, Frame length, std::span<float> power);

    AudioReader& m_reader;
    int m_channel;
    Frame m_longestPiece;
    Fft m_fft;
    std::vector<float> m_window;
    std::vector<float> m_samples;
    std::vector<float> m_power;
    SongSpectrum m_spectrum;
};

/// The spectrum of one span, against the sound just before and after it that is not `excluded`.
SongSpectrum spectrumOf(AudioReader& reader, const Span& span, std::vector<FrameRange> excluded = {});

} // namespace tymbal
