#pragma once

#include "engine/store/Sqlite.h"
#include "engine/store/project/SegmentTally.h"

class QDir;

/// The tables of a project file, and how items become their rows. docs/projects.md describes the format.
namespace tymbal::tables {

std::vector<Label> readLabels(const Database& database);
/// Audio is looked for relative to the project's `folder`, then where it last was. `moved` gets those whose stored
/// paths are out of date.
std::vector<Recording> readRecordings(const Database& database, const QDir& folder, std::vector<Recording>& moved);
std::vector<Segment> readSegments(const Database& database, RecordingId recording);
SegmentTally::Counts readTally(const Database& database);
/// The highest id that any recording or segment has had.
qint64 readHighestId(const Database& database);

void write(const Database& database, const Changes<Label>& changes);
void write(const Database& database, const Changes<Recording>& changes, const QDir& folder);
void write(const Database& database, const Changes<Segment>& changes);
void addToTally(const Database& database, const SegmentTally::Counts& difference);
void writeHighestId(const Database& database, qint64 id);

} // namespace tymbal::tables
