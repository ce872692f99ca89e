#include "engine/store/project/ProjectRereading.h"

#include "engine/audio/decode/TriggerGaps.h"
#include "engine/audio/metadata/Rereading.h"
#include "engine/store/project/ProjectTables.h"

#include <QDir>

namespace tymbal {

void rereadRecordings(const Database& project, const QDir& folder)
{
    Statement put(project, "UPDATE recording SET (frames, timestamp, temperature_c, temperature_source, device, "
                           "latitude, longitude) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?");
    std::vector<Recording> moved;
    for (const Recording& recording : tables::readRecordings(project, folder, moved)) {
        const auto [notes, frames, gaps] = reread(recording);
        put.with(frames, notes.timestamp, notes.temperatureC, notes.temperatureSource, notes.device, notes.latitude,
                 notes.longitude, recording.id)
            .step();
        if (gaps)
            restoreRanges(project, "segment", "recording", qToUnderlying(recording.id), "start_frame, end_frame",
                          *gaps);
    }
}

void restoreRanges(const Database& database, const QByteArray& table, const QByteArray& owner, qint64 id,
                   const QByteArray& columns, const TriggerGaps& gaps)
{
    const QByteArray owned = " WHERE " + owner + " = ?";
    std::map<qint64, FrameRange> ranges;
    Statement row(database, QByteArray("SELECT id, " + columns + " FROM " + table + owned).constData());
    for (row.with(id); row.step();)
        ranges[row.integer(0)] = gaps.restored({row.integer(1), row.integer(2)});
    Statement put(
        database,
        QByteArray("UPDATE " + table + " SET (" + columns + ") = (?, ?)" + owned + " AND id = ?").constData());
    for (const auto& [each, range] : ranges)
        put.with(range.start, range.end, id, each).step();
}

} // namespace tymbal
