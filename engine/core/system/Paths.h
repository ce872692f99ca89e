#pragma once

#include <QStringList>

/// Paths have forward slashes on every system. One that a file holds may be from another system, where QDir would take
/// "C:/songs" for a folder below the current one.
namespace tymbal {

/// Whether it starts at the root, at a drive or at a server.
bool isWholePath(const QString& path);
/// The clean path that `path` names, as seen from the whole path `folder`.
QString pathIn(const QString& folder, const QString& path);
/// The way from the whole path `folder` to the whole path `path`. Where they lie on different drives, it is `path`.
QString pathFrom(const QString& folder, const QString& path);
/// The same for two spellings of a path where this system takes them for one, as Windows does with letter case.
QString pathKey(const QString& path);
/// For a library that opens a file by itself: the form in which this system takes a path of any length.
QString pathForLibrary(const QString& path);

/// The paths that fit `pattern`, sorted, in which * and ? stand for letters of a name. Hidden files never fit.
QStringList pathsLike(const QString& pattern);

} // namespace tymbal
