#include "engine/store/project/ProjectSchema.h"

#include "engine/core/Error.h"
#include "engine/store/project/ProjectRereading.h"

#include <QDir>
#include <QObject>

#include <array>

namespace tymbal::schema {
namespace {

constexpr qint64 applicationId = 0x54796d62; // "Tymb"

/// The first that was released.
constexpr std::size_t oldestVersion = 2;

// Segments are stored in order of recording, so that one recording's are read in one sweep and need no other index. A
// run's content comes last in its row, so that listing runs never reads it.
constexpr const char* version2 = R"(
CREATE TABLE project(highest_id INTEGER NOT NULL) STRICT;
INSERT INTO project VALUES(0);
CREATE TABLE label(id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, name TEXT NOT NULL, rank TEXT NOT NULL,
    colour INTEGER NOT NULL, key INTEGER NOT NULL CHECK(key BETWEEN 0 AND 9)) STRICT;
CREATE TABLE recording(id INTEGER PRIMARY KEY, path TEXT NOT NULL, last_path TEXT NOT NULL,
    sample_rate INTEGER NOT NULL CHECK(sample_rate > 0), channels INTEGER NOT NULL, frames INTEGER NOT NULL,
    timestamp TEXT NOT NULL, temperature_c REAL, temperature_source TEXT NOT NULL, group_name TEXT NOT NULL,
    label INTEGER NOT NULL, fully_labelled INTEGER NOT NULL, synthetic INTEGER NOT NULL, cut_from TEXT NOT NULL,
    device TEXT NOT NULL DEFAULT '', latitude REAL, longitude REAL, time_expansion REAL NOT NULL DEFAULT 1,
    file_bytes INTEGER NOT NULL DEFAULT 0, file_modified_ms INTEGER NOT NULL DEFAULT 0,
    audio_digest INTEGER NOT NULL DEFAULT 0, cut_short INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE field(recording INTEGER, name TEXT, value TEXT NOT NULL,
    PRIMARY KEY(recording, name)) STRICT, WITHOUT ROWID;
CREATE TABLE segment(recording INTEGER, id INTEGER, start_frame INTEGER NOT NULL, end_frame INTEGER NOT NULL,
    channel INTEGER NOT NULL, low_hz REAL, high_hz REAL, tier TEXT NOT NULL, label INTEGER NOT NULL, note TEXT NOT NULL,
    status INTEGER NOT NULL, source TEXT NOT NULL, confidence REAL, song_type TEXT NOT NULL, certainty INTEGER NOT NULL,
    other_columns TEXT NOT NULL DEFAULT '', PRIMARY KEY(recording, id)) STRICT, WITHOUT ROWID;
CREATE TABLE tally(recording INTEGER, label INTEGER, proposed INTEGER NOT NULL, confirmed INTEGER NOT NULL,
    PRIMARY KEY(recording, label)) STRICT, WITHOUT ROWID;
CREATE TABLE run(id INTEGER PRIMARY KEY AUTOINCREMENT, time_ms INTEGER NOT NULL, summary BLOB NOT NULL,
    content BLOB NOT NULL) STRICT;
CREATE TABLE setting(name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
)";

// Version 2 knew background by its name, and a segment's maker by a word. The numbers are LabelRole's and Provenance's.
constexpr const char* version3 = R"(
ALTER TABLE label ADD role INTEGER NOT NULL DEFAULT 0 CHECK(role IN (0, 1));
UPDATE label SET role = 1 WHERE lower(trim(name)) = 'background';
ALTER TABLE segment ADD source_kind INTEGER NOT NULL DEFAULT 0;
UPDATE segment SET
    source_kind = CASE WHEN source = 'user' THEN 1 WHEN source IN ('adaptive', 'energy') THEN 2
        WHEN source = 'similar' THEN 3 WHEN source GLOB 'model: *' THEN 4 WHEN source = 'synthesiser' THEN 6 ELSE 5 END,
    source = CASE WHEN source IN ('user', 'similar', 'import', 'synthesiser') THEN ''
        WHEN source GLOB 'model: *' THEN substr(source, 8) ELSE source END
    WHERE source != '';
)";

// A recording's first label stays in its own row.
constexpr const char* version4 = R"(
CREATE TABLE other_label(recording INTEGER, place INTEGER, label INTEGER NOT NULL,
    PRIMARY KEY(recording, place)) STRICT, WITHOUT ROWID;
)";

// No table changes, but the recordings are read again.
constexpr const char* version5 = "";
constexpr std::size_t rereadVersion = 5;

/// The first makes the oldest version of an empty database, and each other its version of the one before. A step that
/// has been released never changes.
constexpr std::array steps = {version2, version3, version4, version5};
constexpr std::size_t currentVersion = oldestVersion + steps.size() - 1;

std::size_t versionOf(const Database& database)
{
    return static_cast<std::size_t>(database.number("PRAGMA user_version"));
}

} // namespace

void check(const Database& database, const QString& path)
{
    if (database.number("PRAGMA application_id") != applicationId || versionOf(database) == 0)
        throw FileError(path, QObject::tr("is not a Tymbal project"));
    if (versionOf(database) < oldestVersion)
        throw FileError(path, QObject::tr("was saved by a trial build from before Tymbal 0.1.0; open it once in Tymbal "
                                          "0.1.0 to bring it up to date"));
    if (versionOf(database) > currentVersion)
        throw FileError(path, QObject::tr("was saved by a newer Tymbal; update this one to open it"));
}

bool isCurrent(const Database& database)
{
    return versionOf(database) == currentVersion;
}

void upgrade(const Database& database, const QString& path)
{
    Transaction transaction(database);
    for (std::size_t next = std::max(versionOf(database) + 1, oldestVersion); next <= currentVersion; ++next)
        database.run(steps.at(next - oldestVersion));
    if (versionOf(database) < rereadVersion)
        rereadRecordings(database, QFileInfo(path).dir());
    database.run(qPrintable(
        QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(currentVersion)));
    transaction.commit();
}

} // namespace tymbal::schema
