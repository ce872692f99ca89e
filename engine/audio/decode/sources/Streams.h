#pragma once

#include "engine/audio/decode/sources/FileBytes.h"

/// Finds the streams that were joined into an MP3 or Ogg file, without the tags and stray bytes around them, which
/// mislead the decoders' seeks; for use inside this module only. These move the file's position, and throw nothing.
namespace tymbal {

/// Each run of packets with one rate and number of channels. It finds none in a file with a free bit rate.
std::vector<ByteRange> mpegStreamsIn(QIODevice& file, ByteRange bytes);

/// Whether the MP3 packet at the start of `bytes` holds a Xing or Info header, with a stream's length, in place of
/// sound.
bool isLengthHeader(QByteArrayView bytes);

std::vector<ByteRange> oggStreamsIn(QIODevice& file, ByteRange bytes);

/// The size of the Ogg page at the start of `bytes`, which must reach to the end of its header.
qint64 oggPageBytes(QByteArrayView bytes);

} // namespace tymbal
