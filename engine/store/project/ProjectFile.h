#pragma once

#include "engine/store/Sqlite.h"

#include <QFile>
#include <QLockFile>

/// A project's file as a whole. All of these throw FileError.
namespace tymbal::projectFile {

/// The lock lies beside `path`, unless `lockPath` is given.
std::unique_ptr<QLockFile> lockForEditing(const QString& path, const QString& lockPath = {});
/// Only the file's own logs are replayed into it.
Database open(const QString& path);
/// Without `permissions`, the copy has those of any new file.
void copyInto(const QString& emptyFile, const Database& source, QFile::Permissions permissions);
/// A free name beside `path` for the user's work, once another version has taken its place.
QString pathForOwnVersion(const QString& path);

/// Tells one state of a project from every other, wherever its file has been copied.
struct Version {
    qint64 edits = 0;          ///< 0 in a project that no edit has marked
    quint64 mark = 0;          ///< random, and new with each edit
    quint32 changeCounter = 0; ///< SQLite's own, which shows what other programs write

    static Version of(const Database& database);
    Version next() const;
    void writeTo(const Database& database) const;

    bool operator==(const Version&) const = default;
};

} // namespace tymbal::projectFile
