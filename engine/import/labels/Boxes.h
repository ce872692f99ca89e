#pragma once

#include "engine/import/labels/AnnotationImport.h"
#include "engine/store/columns/ColumnQuestion.h"

/// Segments for data that are no project: the rows of a table of boxes, and label files beside the audio.
namespace tymbal {

/// Whether a manifest's labels are each for the time from `start_s` to `end_s`, and not for a whole file. In that of
/// exported clips, those times are the source's. Reads only the table's start.
bool isBoxTable(const QString& path);
/// Whether a column of such a table tells of the box, and not of its recording.
bool describesBox(const QString& heading);

/// The segments of `collection`, which was scanned from `source`: its rows if it is a table of boxes, or else what the
/// label files beside them say of the recordings that have no label. Throws FileError for a table that cannot be read.
/// `columns` are for such a table.
AnnotationImport readBoxes(const QString& source, Collection collection, const Progress& progress,
                           const ChosenColumns& columns = {});

} // namespace tymbal
