#pragma once

#include "engine/core/Progress.h"
#include "engine/core/Units.h"

#include <QString>

#include <span>

namespace tymbal {

class AudioReader;

struct WavOptions {
    int channels = 1;
    bool floating = false; ///< 32-bit floats, not 16-bit integers
    QString comment;
};

/// Writes interleaved samples as a WAV file, whole or not at all. Throws FileError.
void writeWav(const QString& path, std::span<const float> samples, int sampleRate, const WavOptions& options = {});

/// Copies the part of `span` that lies in the recording to a WAV file, whole or not at all, in bounded memory. The clip
/// keeps the recording's rate and SampleType, and with allChannels all of its channels; the span's band is ignored.
/// Past 4 GB it is RF64. Throws FileError, also for an empty clip or a comment of over 16,000 bytes, and Cancelled.
void writeClip(const QString& path, AudioReader& reader, const Span& span, const QString& comment = {},
               const Progress& progress = {});

/// The comment inside a WAV file; empty where it has none or cannot be read. It reads only headers.
QString readWavComment(const QString& path);

} // namespace tymbal
