#pragma once

#include "engine/store/Sqlite.h"

class QDir;

namespace tymbal {

class TriggerGaps;

/// Brings what an earlier format remembers of its recordings up to date, by reread(). `folder` holds the project.
void rereadRecordings(const Database& project, const QDir& folder);

/// In the rows of `table` whose column `owner` is `id`, moves the range between two columns to where its sound lies
/// once the silences are back. The table must have a column `id` of its own.
void restoreRanges(const Database& database, const QByteArray& table, const QByteArray& owner, qint64 id,
                   const QByteArray& columns, const TriggerGaps& gaps);

} // namespace tymbal
