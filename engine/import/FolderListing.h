#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"

#include <QStringList>

class QDir;

namespace tymbal {

/// The sound in a folder, at any depth and in order of name.
struct FolderListing {
    QStringList files;               ///< relative to the folder
    std::vector<FileError> problems; ///< what may be or hold sound, and cannot be reached
};

/// Throws Cancelled.
FolderListing listAudio(const QDir& folder, const Progress& progress);

} // namespace tymbal
