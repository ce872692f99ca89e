#pragma once

#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/audio/decode/sources/SoundSource.h"

namespace tymbal {

using FindStreams = std::vector<ByteRange> (*)(QIODevice& file, ByteRange bytes);
/// `known` is null, or what an earlier source of the same bytes found out.
using OpenStream = std::unique_ptr<SoundSource> (*)(const QString& path, ByteRange bytes, const SoundFacts* known);

/// The streams in some `bytes` of a file, one after another and each without its encoder's padding, for as long as they
/// have the rate and channels of the first. Where `find` gives none, all the bytes are one. Only a file's first source
/// searches it. Throws FileError.
std::unique_ptr<SoundSource> openJoined(QFile& file, ByteRange bytes, FindStreams find, OpenStream open);

} // namespace tymbal
