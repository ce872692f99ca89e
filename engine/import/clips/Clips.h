#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"
#include "engine/core/data/Collection.h"

#include <span>

namespace tymbal {

struct ClipExport {
    qsizetype clips = 0;
    std::vector<FileError> problems; ///< recordings that could not be read
};

/// Writes each of `segments` as a WAV file in a sub-folder named for its label, and a manifest.csv of them all. Both
/// say which recording and group a clip comes from. Throws FileError where `folder` is not new or empty, or cannot
/// be written.
ClipExport exportClips(const QString& folder, const Collection& collection, std::span<const Segment> segments,
                       const Progress& progress);

/// If the file is an exported clip, notes its source in `recording`, and gives it the source's group if it has none.
void readClipOrigin(Recording& recording);

} // namespace tymbal
