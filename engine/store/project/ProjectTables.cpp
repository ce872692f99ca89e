#include "engine/store/project/ProjectTables.h"

#include "engine/core/system/Paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace tymbal::tables {
namespace {

using OtherColumns = decltype(Segment::otherColumns);

QByteArray packed(const OtherColumns& columns)
{
    if (columns.empty())
        return {};
    QJsonArray texts;
    for (const auto& [heading, cell] : columns)
        texts << heading << cell;
    return QJsonDocument(texts).toJson(QJsonDocument::Compact);
}

/// Headings share their memory with those of `previous`, as the rows of one table have the same ones.
OtherColumns unpacked(const QByteArray& json, const OtherColumns& previous)
{
    if (json.isEmpty())
        return {};
    const QJsonArray texts = QJsonDocument::fromJson(json).array();
    OtherColumns columns;
    columns.reserve(texts.size() / 2);
    for (qsizetype i = 0; i < texts.size() / 2; ++i) {
        const QString heading = texts[2 * i].toString();
        const QString likely = previous.value(i).first;
        columns.emplace_back(heading == likely ? likely : heading, texts[2 * i + 1].toString());
    }
    return columns;
}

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

std::vector<Label> readLabels(const Database& database)
{
    std::vector<Label> labels;
    for (Statement row(database, "SELECT * FROM label"); row.step();) {
        labels.push_back({row.integer<LabelId>(0), row.integer<LabelId>(1), row.text(2), row.text(3),
                          row.integer<std::uint32_t>(4), row.integer<int>(5), row.integer<LabelRole>(6)});
    }
    return labels;
}

std::vector<Recording> readRecordings(const Database& database, const QDir& folder, std::vector<Recording>& moved)
{
    std::map<RecordingId, std::map<QString, QString>> fields;
    for (Statement row(database, "SELECT * FROM field"); row.step();)
        fields[row.integer<RecordingId>(0)][row.text(1)] = row.text(2);
    std::map<RecordingId, std::vector<LabelId>> otherLabels;
    for (Statement row(database, "SELECT recording, label FROM other_label ORDER BY recording, place"); row.step();)
        otherLabels[row.integer<RecordingId>(0)].push_back(row.integer<LabelId>(1));

    std::vector<Recording> recordings;
    for (Statement row(database, "SELECT * FROM recording"); row.step();) {
        const auto id = row.integer<RecordingId>(0);
        const QString beside = pathIn(folder.absolutePath(), row.text(1));
        const QString last = row.text(2);
        recordings.push_back({.id = id,
                              .path = beside == last || QFileInfo::exists(beside) ? beside : last,
                              .format = {row.integer<int>(3), row.integer<int>(4), row.integer(5)},
                              .notes = {row.text(6), row.real(7), row.text(8), row.text(14), row.real(15), row.real(16),
                                        row.real(17).value_or(1)},
                              .group = row.text(9),
                              .label = row.integer<LabelId>(10),
                              .fullyLabelled = row.integer<bool>(11),
                              .synthetic = row.integer<bool>(12),
                              .cutFrom = row.text(13),
                              .fields = std::move(fields[id]),
                              .stamp = {row.integer(18), row.integer(19), row.integer(20)},
                              .cutShort = row.integer<bool>(21),
                              .otherLabels = std::move(otherLabels[id])});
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
                        .source = {row.integer<Provenance::Kind>(16), row.text(11, previous.source.name)},
                        .confidence = row.real(12),
                        .songType = row.text(13, previous.songType),
                        .certainty = row.integer<Certainty>(14),
                        .otherColumns = unpacked(row.bytes(15), previous.otherColumns)};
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
    Statement put(database, "REPLACE INTO label VALUES(?, ?, ?, ?, ?, ?, ?)");
    for (const Label& label : changes.after)
        put.with(label.id, label.parent, label.name, label.rank, label.colour, label.key, label.role).step();
}

void write(const Database& database, const Changes<Recording>& changes, const QDir& folder)
{
    Statement remove(database, "DELETE FROM recording WHERE id = ?");
    forEachRemoved(changes, [&](const Recording& recording) { remove.with(recording.id).step(); });
    Statement removeFields(database, "DELETE FROM field WHERE recording = ?");
    Statement removeLabels(database, "DELETE FROM other_label WHERE recording = ?");
    for (const Recording& recording : changes.before) {
        removeFields.with(recording.id).step();
        removeLabels.with(recording.id).step();
    }

    Statement put(database,
                  "REPLACE INTO recording VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Statement putField(database, "REPLACE INTO field VALUES(?, ?, ?)");
    Statement putLabel(database, "REPLACE INTO other_label VALUES(?, ?, ?)");
    for (const Recording& recording : changes.after) {
        const auto& [sampleRate, channels, frames] = recording.format;
        const RecorderNotes& notes = recording.notes;
        put.with(recording.id, pathFrom(folder.absolutePath(), recording.path), recording.path, sampleRate, channels,
                 frames, notes.timestamp, notes.temperatureC, notes.temperatureSource, recording.group, recording.label,
                 recording.fullyLabelled, recording.synthetic, recording.cutFrom, notes.device, notes.latitude,
                 notes.longitude, notes.timeExpansion, recording.stamp.bytes, recording.stamp.modifiedMs,
                 recording.stamp.digest, recording.cutShort)
            .step();
        for (const auto& [name, value] : recording.fields)
            putField.with(recording.id, name, value).step();
        for (std::size_t place = 0; place < recording.otherLabels.size(); ++place)
            putLabel.with(recording.id, place, recording.otherLabels[place]).step();
    }
}

void write(const Database& database, const Changes<Segment>& changes)
{
    Statement remove(database, "DELETE FROM segment WHERE recording = ? AND id = ?");
    forEachRemoved(changes, [&](const Segment& segment) { remove.with(segment.recording, segment.id).step(); });
    Statement put(database,
                  "REPLACE INTO segment VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS TEXT), ?)");
    for (const Segment& segment : changes.after) {
        const auto& [range, channel, band] = segment.span;
        put.with(segment.recording, segment.id, range.start, range.end, channel,
                 band ? std::optional(band->lowHz) : std::nullopt, band ? std::optional(band->highHz) : std::nullopt,
                 segment.tier, segment.label, segment.note, segment.status, segment.source.name, segment.confidence,
                 segment.songType, segment.certainty, packed(segment.otherColumns), segment.source.kind)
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
