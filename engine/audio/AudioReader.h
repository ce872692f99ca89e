#pragma once

#include "engine/core/data/Recording.h"

#include <memory>
#include <span>
#include <vector>

namespace tymbal {

class Decoder;

/// The kind of WAV sample that holds a file's own, to 24 bits of precision.
enum class SampleType { Int8, Int16, Int24, Int32, Float };

/// Reads any range of an audio file, which it never changes and never loads whole. Samples are finite floats with
/// full scale at 1. One thread at a time may use a reader; open one for each thread. Reading on from where the last
/// read ended is cheapest, since compressed files must otherwise seek; a short step back or forward in them costs
/// little. A file that was cut short, or whose header was never finished, has the length of the audio that is really
/// there. A time-expanded file has its true rate, and a triggered AudioMoth file has its silences back, for which its
/// first reader passes through it once. A reader holds at most about a megabyte, however long a read is.
class AudioReader {
public:
    static constexpr int lowestRate = 100;
    static constexpr int highestRate = 2'000'000;
    static constexpr int mostChannels = 64;
    static constexpr int mostExpansion = 100;

    /// Throws FileError, with the cause in plain words, unless the file holds some audio. A `trueRate` other than 0
    /// overrules the file's own.
    explicit AudioReader(const QString& path, int trueRate = 0);
    /// At the recording's rate, which its user may have corrected for time expansion; so use this wherever there is a
    /// Recording. Throws FileError too where the file's frames and channels no longer mean the same.
    explicit AudioReader(const Recording& recording);
    ~AudioReader();
    AudioReader(AudioReader&&) noexcept;
    AudioReader& operator=(AudioReader&&) noexcept;

    const QString& path() const;
    const AudioFormat& format() const;
    SampleType sampleType() const;
    /// The rate at which other programs play the file.
    int headerRate() const;
    /// How many frames of the recording are silence that a triggered recorder did not store.
    Frame restoredFrames() const;
    /// Whether the file ends early, or its header was never finished.
    bool isCutShort() const;

    /// Fills `samples` from frame `start` on, from one channel or the mix (channelForMix). Frames outside the recording
    /// are zeros. Throws FileError where the file is damaged or has no such channel; other reads still work.
    void read(Frame start, int channel, std::span<float> samples);
    std::vector<float> read(FrameRange range, int channel = allChannels);
    /// The same for every channel at once, interleaved. `samples` holds a whole number of frames.
    void readInterleaved(Frame start, std::span<float> samples);

private:
    std::unique_ptr<Decoder> m_decoder;
};

} // namespace tymbal
