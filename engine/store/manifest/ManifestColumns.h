#pragma once

#include "engine/store/annotations/Verdicts.h"
#include "engine/store/columns/ColumnJudge.h"

/// What the columns of a manifest mean.
namespace tymbal {

/// With or without a header. Throws FileError.
Table manifestTable(const TextFile& file);

/// The audio files. Of several columns, one that names files that exist goes first.
ColumnRole listedFileRole(const Table& table);
/// The labels: never a machine's column of predictions, nor "Insecta" where a column says more.
ColumnRole listedLabelRole(const Table& table);

/// With the roles of manifestRoles(). Throws UsageError for a choice of a column that the table lacks.
ColumnJudge judgeManifest(const Table& table, const ChosenColumns& chosen);

/// Which labels are a machine's guesses; nothing where the table has no sign of a machine.
std::optional<Verdicts> verdictsOf(const Table& table, const ColumnJudge& judge);

} // namespace tymbal
