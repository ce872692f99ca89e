#pragma once

#include <QString>

#include <span>

namespace tymbal {

struct WavOptions {
    int channels = 1;
    bool floating = false; ///< 32-bit floats, not 16-bit integers
    QString comment;
};

/// Writes interleaved samples as a WAV file, whole or not at all. Throws FileError.
void writeWav(const QString& path, std::span<const float> samples, int sampleRate, const WavOptions& options = {});

} // namespace tymbal
