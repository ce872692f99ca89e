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

/// What becomes of bytes that are no UTF-8.
enum class OddCharacters { Refused, Replaced };

/// Reads text in UTF-8, or in the encoding that its byte-order mark names. All three throw FileError.
TextFile readTextFile(const QString& path, OddCharacters odd = OddCharacters::Refused);
TextFile readText(const QString& path, QIODevice& bytes, OddCharacters odd = OddCharacters::Refused);
/// Only the first lines, which tell what kind of file it is.
TextFile readTextStart(const QString& path);

} // namespace tymbal
