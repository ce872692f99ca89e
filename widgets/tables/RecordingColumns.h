#pragma once

#include "engine/core/data/Collection.h"
#include "engine/store/project/SegmentTally.h"
#include "widgets/tables/Column.h"

namespace tymbal {

struct RecordingContext {
    std::function<const Collection&()> collection;
    std::function<const SegmentTally&()> tally;
};

/// The facts that every recording has, then a column for each of `fields`.
std::vector<Column<Recording>> recordingColumns(const RecordingContext& context, const QStringList& fields);

/// "50.71794° N, 1.76111° W"; empty where the recorder noted none.
QString positionText(const RecorderNotes& notes);

/// Place and specimen, then the names of all other fields that some recording has.
QStringList fieldNames(const Collection& collection);
/// The id of the column for the field with this name.
QString fieldColumnId(const QString& name);

} // namespace tymbal
