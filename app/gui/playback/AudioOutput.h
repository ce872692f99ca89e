#pragma once

#include "engine/core/Units.h"

#include <functional>
#include <memory>
#include <span>

namespace tymbal {

/// An open stream to something that plays sound. It is made, used and destroyed on the playback thread, which runs
/// an event loop. Frames here are the output's own. Any member may throw Error, which ends playback.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    virtual int sampleRate() const = 0;
    virtual int channels() const = 0;
    /// How many frames write() would take now.
    virtual Frame room() = 0;
    /// Queues at most room() frames of interleaved samples.
    virtual void write(std::span<const float> samples) = 0;
    /// How many of the frames written have been heard.
    virtual Frame played() = 0;
};

/// Opens an output, or throws an Error that says why there is none.
using OutputFactory = std::function<std::unique_ptr<AudioOutput>()>;

} // namespace tymbal
