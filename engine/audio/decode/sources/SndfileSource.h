#pragma once

#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/audio/decode/sources/SoundSource.h"

namespace tymbal {

/// Some `bytes` of a file, as libsndfile decodes them. Throws FileError.
std::unique_ptr<SoundSource> openSndfileSource(const QString& path, ByteRange bytes);

} // namespace tymbal
