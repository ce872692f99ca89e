#pragma once

#include "engine/store/annotations/ColumnRoles.h"
#include "engine/store/tables/Table.h"

namespace tymbal {

/// Gives each role the column whose heading it goes by, unless the cells there cannot be what the role needs. A table
/// whose headings name no start gets a guess from its cells.
ColumnRoles guessColumns(const Table& table);
/// The columns that have no role and hold words. With `byHeading`, only those whose heading suggests labels.
QList<qsizetype> labelCandidates(const Table& table, const ColumnRoles& taken, bool byHeading);

bool isTaken(const ColumnRoles& taken, qsizetype column);
/// Whether a column has a number, and nothing else but gaps.
bool holdsNumbers(const Table& table, qsizetype column);
/// A number from 0 to 1, or a percentage.
std::optional<double> confidenceIn(QStringView cell);

} // namespace tymbal
