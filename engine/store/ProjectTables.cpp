#include "ProjectTables.h"

#include "Error.h"

#include <QDir>

namespace tymbal::tables {
namespace {

constexpr qint64 applicationId = 0x54796d62; // "Tymb"

// Segments are stored in order of recording, so that one recording's are read in one sweep and need no other index.
constexpr const char* schema = R"(
CREATE TABLE project(highest_id INTEGER NOT NULL) STRICT;
INSERT INTO project VALUES(0);
CREATE TABLE label(id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, name TEXT NOT NULL, rank TEXT NOT NULL,
    colour INTEGER NOT NULL, key INTEGER NOT NULL CHECK(key BETWEEN 0 AND 9)) STRICT;
CREATE TABLE recording(id INTEGER PRIMARY KEY, path TEXT NOT NULL, last_path TEXT NOT NULL,
    sample_rate INTEGER NOT NULL CHECK(sample_rate > 0), channels INTEGER NOT NULL, frames INTEGER NOT NULL,
    timestamp TEXT NOT NULL, temperature_c REAL, temperature_source TEXT NOT NULL, group_name TEXT NOT NULL,
    label INTEGER NOT NULL, fully_labelled INTEGER NOT NULL, synthetic INTEGER NOT NULL, cut_from TEXT NOT NULL) STRICT;
CREATE TABLE field(recording INTEGER, name TEXT, value TEXT NOT NULL,
    PRIMARY KEY(recording, name)) STRICT, WITHOUT ROWID;
CREATE TABLE segment(recording INTEGER, id INTEGER, start_frame INTEGER NOT NULL, end_frame INTEGER NOT NULL,
    channel INTEGER NOT NULL, low_hz REAL, high_hz REAL, tier TEXT NOT NULL, label INTEGER NOT NULL, note TEXT NOT NULL,
    status INTEGER NOT NULL, source TEXT NOT NULL, confidence REAL, song_type TEXT NOT NULL, certainty INTEGER NOT NULL,
    PRIMARY KEY(recording, id)) STRICT, WITHOUT ROWID;
CREATE TABLE tally(recording INTEGER, label INTEGER, proposed INTEGER NOT NULL, confirmed INTEGER NOT NULL,
    PRIMARY KEY(recording, label)) STRICT, WITHOUT ROWID;
)";

/// Calls `remove` for each item that `changes` takes away for good. Lists of replacements run in step, and an item
/// that is found in step needs no removal, since its row is overwritten.
template <class Item, class Remove>
void forEachRemoved(const Changes<Item>& changes, Remove remove)
{
    for (std::size_t i = 0; i < changes.before.size(); ++i) {
        if (i >= changes.after.size() || changes.after[i].id != changes.before[i].id)
            remove(changes.before[i]);
    }
}

} // namespace

void create(const Database& database)
{
    Transaction transaction(database);
    database.run(schema);
    database.run(qPrintable(
        QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(formatVersion)));
    transaction.commit();
}

void checkFormat(const Database& database, const QString& path)
{
    if (database.number("PRAGMA application_id") != applicationId)
        throw FileError(path, QObject::tr("is not a Tymbal project"));
    if (database.number("PRAGMA user_version") > formatVersion)
        throw FileError(path, QObject::tr("was saved by a newer Tymbal; update this one to open it"));
}

std::vector<Label> readLabels(const Database& database)
{
    std::vector<Label> labels;
    for (Statement row(database, "SELECT * FROM label"); row.step();) {
        labels.push_back({row.integer<LabelId>(0), row.integer<LabelId>(1), row.text(2), row.text(3),
                          row.integer<std::uint32_t>(4), row.integer<int>(5)});
    }
    return labels;
}

std::vector<Recording> readRecordings(const Database& database, const QDir& folder, std::vector<Recording>& moved)
{
    std::map<RecordingId, std::map<QString, QString>> fields;
    for (Statement row(database, "SELECT * FROM field"); row.step();)
        fields[row.integer<RecordingId>(0)][row.text(1)] = row.text(2);

    std::vector<Recording> recordings;
    for (Statement row(database, "SELECT * FROM recording"); row.step();) {
        const auto id = row.integer<RecordingId>(0);
        const QString beside = QDir::cleanPath(folder.absoluteFilePath(row.text(1)));
        const QString last = row.text(2);
        recordings.push_back({.id = id,
                              .path = beside == last || QFileInfo::exists(beside) ? beside : last,
                              .format = {row.integer<int>(3), row.integer<int>(4), row.integer(5)},
                              .notes = {row.text(6), row.real(7), row.text(8)},
                              .group = row.text(9),
                              .label = row.integer<LabelId>(10),
                              .fullyLabelled = row.integer<bool>(11),
                              .synthetic = row.integer<bool>(12),
                              .cutFrom = row.text(13),
                              .fields = std::move(fields[id])});
        // Audio that is in neither place keeps both clues.
        if (beside != last && QFileInfo::exists(recordings.back().path))
            moved.push_back(recordings.back());
    }
    return recordings;
}

std::vector<Segment> readSegments(const Database& database, RecordingId recording)
{
    std::vector<Segment> segments;
    const Segment none;
    Statement row(database, "SELECT * FROM segment WHERE recording = ?");
    for (row.with(recording); row.step();) {
        const Segment& previous = segments.empty() ? none : segments.back();
        Segment segment{.id = row.integer<SegmentId>(1),
                        .recording = recording,
                        .span = {{row.integer(2), row.integer(3)}, row.integer<int>(4)},
                        .tier = row.text(7, previous.tier),
                        .label = row.integer<LabelId>(8),
                        .note = row.text(9),
                        .status = row.integer<Status>(10),
                        .source = row.text(11, previous.source),
                        .confidence = row.real(12),
                        .songType = row.text(13, previous.songType),
                        .certainty = row.integer<Certainty>(14)};
        if (const auto lowHz = row.real(5))
            segment.span.band = Band{*lowHz, row.real(6).value_or(*lowHz)};
        segments.push_back(std::move(segment));
    }
    return segments;
}

SegmentTally::Counts readTally(const Database& database)
{
    SegmentTally::Counts counts;
    for (Statement row(database, "SELECT * FROM tally"); row.step();)
        counts[{row.integer<RecordingId>(0), row.integer<LabelId>(1)}] = {row.integer(2), row.integer(3)};
    return counts;
}

qint64 readHighestId(const Database& database)
{
    return database.number("SELECT highest_id FROM project");
}

void write(const Database& database, const Changes<Label>& changes)
{
    Statement remove(database, "DELETE FROM label WHERE id = ?");
    forEachRemoved(changes, [&](const Label& label) { remove.with(label.id).step(); });
    Statement put(database, "REPLACE INTO label VALUES(?, ?, ?, ?, ?, ?)");
    for (const Label& label : changes.after)
        put.with(label.id, label.parent, label.name, label.rank, label.colour, label.key).step();
}

void write(const Database& database, const Changes<Recording>& changes, const QDir& folder)
{
    Statement remove(database, "DELETE FROM recording WHERE id = ?");
    forEachRemoved(changes, [&](const Recording& recording) { remove.with(recording.id).step(); });
    Statement removeFields(database, "DELETE FROM field WHERE recording = ?");
    for (const Recording& recording : changes.before)
        removeFields.with(recording.id).step();

    Statement put(database, "REPLACE INTO recording VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Statement putField(database, "REPLACE INTO field VALUES(?, ?, ?)");
    for (const Recording& recording : changes.after) {
        const auto& [sampleRate, channels, frames] = recording.format;
        const RecorderNotes& notes = recording.notes;
        put.with(recording.id, folder.relativeFilePath(recording.path), recording.path, sampleRate, channels, frames,
                 notes.timestamp, notes.temperatureC, notes.temperatureSource, recording.group, recording.label,
                 recording.fullyLabelled, recording.synthetic, recording.cutFrom)
            .step();
        for (const auto& [name, value] : recording.fields)
            putField.with(recording.id, name, value).step();
    }
}

void write(const Database& database, const Changes<Segment>& changes)
{
    Statement remove(database, "DELETE FROM segment WHERE recording = ? AND id = ?");
    forEachRemoved(changes, [&](const Segment& segment) { remove.with(segment.recording, segment.id).step(); });
    Statement put(database, "REPLACE INTO segment VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Segment& segment : changes.after) {
        const auto& [range, channel, band] = segment.span;
        put.with(segment.recording, segment.id, range.start, range.end, channel,
                 band ? std::optional(band->lowHz) : std::nullopt, band ? std::optional(band->highHz) : std::nullopt,
                 segment.tier, segment.label, segment.note, segment.status, segment.source, segment.confidence,
                 segment.songType, segment.certainty)
            .step();
    }
}

void addToTally(const Database& database, const SegmentTally::Counts& difference)
{
    Statement add(database, "INSERT INTO tally VALUES(?1, ?2, ?3, ?4) "
                            "ON CONFLICT DO UPDATE SET proposed = proposed + ?3, confirmed = confirmed + ?4");
    for (const auto& [key, count] : difference)
        add.with(key.first, key.second, count.proposed, count.confirmed).step();
}

void writeHighestId(const Database& database, qint64 id)
{
    Statement(database, "UPDATE project SET highest_id = ?1 WHERE highest_id < ?1").with(id).step();
}

} // namespace tymbal::tables
