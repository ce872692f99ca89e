#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace tymbal {

/// Writes a file whole or not at all: if `write` throws or the disk fills, what was at `path` stays. Throws FileError.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& content);
/// Gives `draft` the name `path` in one step. Throws FileError, as on Windows where a program keeps either open.
void replaceFile(const QString& path, const QString& draft);

/// For before long work. They leave nothing behind, and throw FileError. The folder need not exist yet.
void checkCanWriteFile(const QString& path);
void checkCanWriteFolder(const QString& path);

/// `text` made fit to be one part of a path on any system: it cannot leave its folder, hide, name a device or be empty.
QString safeFileName(const QString& text);

} // namespace tymbal
