#pragma once

#include "engine/audio/decode/sources/SoundSource.h"

namespace tymbal {

/// A file's sound track, as FFmpeg decodes it. `format` names the demuxer. A frame has the same samples whatever was
/// read before it. Throws FileError and Cancelled.
std::unique_ptr<SoundSource> openFfmpegSource(const QString& path, const QByteArray& format, const Progress& progress);

} // namespace tymbal
