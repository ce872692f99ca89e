#pragma once

#include "engine/store/Sqlite.h"

/// The versions of the project file's format, which docs/projects.md describes.
namespace tymbal::schema {

/// Throws FileError, having written nothing, unless the file is a project of this version or an older, released one.
void check(const Database& database, const QString& path);
bool isCurrent(const Database& database);
/// Brings an older project, or an empty database, to this version in one transaction. `path` is the project's own,
/// from which its recordings are found.
void upgrade(const Database& database, const QString& path);

} // namespace tymbal::schema
