#pragma once

#include "engine/audio/AudioReader.h"
#include "engine/core/Progress.h"

namespace tymbal {

struct SoundFacts {
    AudioFormat format; ///< with the file's own rate, and the frames that are really there
    SampleType sampleType = SampleType::Float;
    bool lossy = false;
    bool holdsShorts = false; ///< plain 16-bit samples
    bool cutShort = false;
    bool joined = false;        ///< the sound goes on past the end of the file's first stream
    bool changesFormat = false; ///< what follows the frames has another rate or other channels
    /// Decoding this many frames costs about as much as a seek. Zero where nothing needs decoding.
    Frame readOnFrames = 0;
};

/// The frames that a file stores, as one library decodes them; for use inside this module only. Samples are
/// interleaved. A seek must come first, and again after a failure. Members may throw FileError.
class SoundSource {
public:
    static constexpr Frame mostFrames = Frame{1} << 40;

    virtual ~SoundSource() = default;

    const SoundFacts& facts() const { return m_facts; }
    /// False where the file is damaged.
    virtual bool seek(Frame frame) = 0;
    /// Fills the start of `samples`, and gives the number of frames: none at the end, or where the file is damaged.
    virtual Frame read(std::span<float> samples) = 0;
    /// The same, for a file that holds shorts.
    virtual Frame readShorts(std::span<short>) { return 0; }

protected:
    /// Reads and drops so many frames.
    bool skip(Frame frames);
    /// Whether the frame can be read.
    bool holds(Frame frame);
    /// The number of frames that can be read, which lies in `possible` or is its end.
    Frame findLength(FrameRange possible);

    SoundFacts m_facts;
};

/// The source that suits the file's content. Throws FileError, with the cause in plain words, and Cancelled.
std::unique_ptr<SoundSource> openSource(const QString& path, const Progress& progress);

/// Throws FileError for a format that is past AudioReader's limits.
void checkLimits(const QString& path, qint64 sampleRate, int channels);

} // namespace tymbal
