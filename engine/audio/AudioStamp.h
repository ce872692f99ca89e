#pragma once

#include "engine/core/data/Recording.h"

namespace tymbal {

/// A file's size, its time of change, and a digest of 16 kB taken at eight places in its audio. The digest is the same
/// for a copy, and for a WAV file of which only the metadata was rewritten. All zeros where the file cannot be read.
FileStamp readStamp(const QString& path);

} // namespace tymbal
