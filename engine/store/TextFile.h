#pragma once

#include <QString>

namespace tymbal {

/// The most that a table or a list of labels may hold.
inline constexpr qint64 mostTextFileBytes = 256 << 20;

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names, with "\n" ending each line.
/// Throws FileError.
QString readTextFile(const QString& path);

} // namespace tymbal
