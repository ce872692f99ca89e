#pragma once

#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/audio/decode/sources/SoundSource.h"

namespace tymbal {

/// Some `bytes` of an MP3 file, as libmpg123 decodes them. libsndfile would use the same decoder, but lets it print,
/// and stops at a length that the file may pass. Facts that are `known` save a pass through the file. Throws FileError.
std::unique_ptr<SoundSource> openMpegSource(const QString& path, ByteRange bytes, const SoundFacts* known);

} // namespace tymbal
