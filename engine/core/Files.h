#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace tymbal {

/// Writes a file whole or not at all: if `write` throws or the disk fills, what was at `path` stays. Throws FileError.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& content);

/// For before long work. They leave nothing behind, and throw FileError. The folder need not exist yet.
void checkCanWriteFile(const QString& path);
void checkCanWriteFolder(const QString& path);

/// `text` made fit to be one part of a path on any system: it cannot leave its folder, hide, or be empty.
QString safeFileName(const QString& text);

} // namespace tymbal
