#pragma once

#include <QString>

namespace tymbal {

/// SQLite replays any `-wal` or `-journal` that lies beside a database, even where a backup has since taken the place
/// of the file that it was written for, and so destroys the backup. Call this before opening a user's database: it adds
/// ".unused" to the name of such a log. `isConsistent` is a query that is true of every intact database of this kind.
/// Costs nothing unless a crash has left a log; then it tries the log on a temporary copy. Throws FileError.
void setAsideForeignLogs(const QString& path, const char* isConsistent = "SELECT 1");

} // namespace tymbal
