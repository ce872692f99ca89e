#pragma once

#include "engine/store/annotations/RowWriter.h"
#include "engine/store/tables/Table.h"

/// The columns of the Raven tables that Tymbal writes.
namespace tymbal {

/// Those that these annotations need. `topHz` is the top of a box with no band. Begin Time and End Time run on through
/// the files where the annotations formSequence().
std::vector<WrittenColumn> ravenColumnsFor(std::span<const Annotation> annotations, double topHz);

/// The roles of a table that has only such columns, or starts with them and has "Tier" among them. Any that follow came
/// from another table, and mean nothing here. Empty for all other tables.
ColumnRoles ownRavenRoles(const Table& table);

} // namespace tymbal
