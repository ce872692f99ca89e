#pragma once

#include <QString>

class QIODevice;

namespace tymbal {

/// The most that a table or a list of labels may hold.
inline constexpr qint64 mostTextFileBytes = 128 << 20;

struct TextFile {
    QString path;
    QString text; ///< with "\n" ending each line, and no null character
};

/// Reads text in UTF-8, or in the encoding that its byte-order mark names. All three throw FileError.
TextFile readTextFile(const QString& path);
TextFile readText(const QString& path, QIODevice& bytes);
/// Only the first lines, which tell what kind of file it is.
TextFile readTextStart(const QString& path);

} // namespace tymbal
