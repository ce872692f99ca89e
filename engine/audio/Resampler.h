#pragma once

#include "engine/core/data/Recording.h"

#include <memory>
#include <span>
#include <vector>

struct soxr;

namespace tymbal {

class AudioReader;

/// Changes the rate of one stream of samples with libsoxr: linear phase, flat to 91% of the lower rate's Nyquist
/// frequency, and nothing above that frequency left. Output sample n lies at input time n * fromRate / toRate, but
/// comes out up to some thousands of samples late. Making one designs filters: under a millisecond.
/// One thread at a time may use it.
class Resampler {
public:
    /// At equal rates samples pass through unchanged. Throws Error unless both rates are above zero.
    Resampler(double fromRate, double toRate);

    /// Takes all of `input` and appends what is ready to `output`.
    void process(std::span<const float> input, std::vector<float>& output);
    /// Ends the stream and appends the rest, which brings the output to the input's duration.
    void finish(std::vector<float>& output);

private:
    void run(const float* input, std::size_t size, std::vector<float>& output);

    double m_ratio;
    std::unique_ptr<soxr, void (*)(soxr*)> m_soxr;
};

/// Reads any range of a recording as if it had been made at another rate: frame n lies n / targetRate seconds in.
/// Reading on, in the same channel, is cheapest; a jump costs some thousands of extra frames. Samples depend on the
/// reads before them only by rounding (about 1e-7). It borrows `reader`, and shares its thread rule.
class ResampledReader {
public:
    ResampledReader(AudioReader& reader, int targetRate);

    /// The recording's format at the target rate.
    const AudioFormat& format() const { return m_format; }

    /// As AudioReader::read(), with frames counted at the target rate.
    void read(Frame start, int channel, std::span<float> samples);
    std::vector<float> read(FrameRange range, int channel = allChannels);

private:
    void jumpTo(Frame start, int channel);
    void feed(Frame wanted);

    AudioReader& m_reader;
    AudioFormat m_format;
    Resampler m_resampler;
    Frame m_sourcePeriod; ///< the two rates' frames coincide once in this many source frames
    Frame m_targetPeriod;
    Frame m_settling;             ///< target frames that the filter reaches to either side
    std::optional<int> m_channel; ///< of the stream; none before the first read
    Frame m_nextSource = 0;       ///< the source frame to feed next
    Frame m_validFrom = 0;        ///< output before this target frame still holds sound from before the last jump
    Frame m_readyStart = 0;       ///< the target frame of m_ready's first sample
    std::vector<float> m_ready;
    std::vector<float> m_input;
};

} // namespace tymbal
