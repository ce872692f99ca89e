#pragma once

#include "engine/audio/decode/sources/FileBytes.h"

/// What the containers other than WAV say of their own length; for use inside this module only. It moves the file's
/// position.
namespace tymbal {

/// Whether an AIFF, Wave64, Ogg, WebM or WMA file ends before its header or its last page says that it should.
/// `bytes` are all of the file, or one stream of an Ogg file.
bool endsEarly(QIODevice& file, ByteRange bytes);

} // namespace tymbal
