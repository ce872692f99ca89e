#pragma once

#include "Recording.h"

#include <memory>
#include <span>
#include <vector>

namespace tymbal {

/// Reads any range of an audio file, which it never changes and never loads whole. Samples are finite floats with
/// full scale at 1. One thread at a time may use a reader; open one for each thread. Reading on from where the last
/// read ended is cheapest, since compressed files must otherwise seek.
class AudioReader {
public:
    /// Throws FileError, with the cause in plain words, unless the file holds some audio.
    explicit AudioReader(const QString& path);
    ~AudioReader();
    AudioReader(AudioReader&&) noexcept;
    AudioReader& operator=(AudioReader&&) noexcept;

    const QString& path() const;
    const AudioFormat& format() const;

    /// Fills `samples` from frame `start` on, from one channel or with the mean of all. Frames outside the recording
    /// are zeros. Throws FileError where the file is damaged.
    void read(Frame start, int channel, std::span<float> samples);
    std::vector<float> read(FrameRange range, int channel = allChannels);

private:
    struct File;
    std::unique_ptr<File> m_file;
};

} // namespace tymbal
