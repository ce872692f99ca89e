#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"

#include <QStringList>

#include <functional>

class QDir;

namespace tymbal {

/// `reachable` is false for what cannot be opened, and whyNoFile() then gives the cause.
using SoundVisitor = std::function<bool(const QString& path, bool reachable)>;

/// Calls `visit`, until it returns false, with all that is or may hold sound in a folder, at any depth: files that are
/// named like sound or start like it, and folders that cannot be searched. It follows links, enters each folder once,
/// and leaves out what is hidden. The stray bytes of a name that is not UTF-8 are given as "\xE9". Throws Cancelled.
void walkSounds(const QString& folder, const SoundVisitor& visit, const Progress& progress = {});

/// The sound in a folder, at any depth and in order of name.
struct FolderListing {
    QStringList files;               ///< relative to the folder
    std::vector<FileError> problems; ///< what may be or hold sound, and cannot be reached
};

/// Throws Cancelled.
FolderListing listAudio(const QDir& folder, const Progress& progress);

} // namespace tymbal
