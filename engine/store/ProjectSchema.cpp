#include "ProjectSchema.h"

#include "Error.h"

#include <QObject>

#include <array>

namespace tymbal::schema {
namespace {

constexpr qint64 applicationId = 0x54796d62; // "Tymb"

// Segments are stored in order of recording, so that one recording's are read in one sweep and need no other index.
constexpr const char* version1 = R"(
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

// A run's content comes last in its row, so that listing runs never reads it.
constexpr const char* version2 = R"(
ALTER TABLE recording ADD device TEXT NOT NULL DEFAULT '';
ALTER TABLE recording ADD latitude REAL;
ALTER TABLE recording ADD longitude REAL;
ALTER TABLE recording ADD time_expansion REAL NOT NULL DEFAULT 1;
ALTER TABLE recording ADD file_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recording ADD file_modified_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recording ADD audio_digest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recording ADD cut_short INTEGER NOT NULL DEFAULT 0;
ALTER TABLE segment ADD other_columns TEXT NOT NULL DEFAULT '';
CREATE TABLE run(id INTEGER PRIMARY KEY AUTOINCREMENT, time_ms INTEGER NOT NULL, summary BLOB NOT NULL,
    content BLOB NOT NULL) STRICT;
CREATE TABLE setting(name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
)";

/// Each makes its version of the one before. A step that has been released never changes.
constexpr std::array steps = {version1, version2};

std::size_t versionOf(const Database& database)
{
    return static_cast<std::size_t>(database.number("PRAGMA user_version"));
}

} // namespace

void check(const Database& database, const QString& path)
{
    if (database.number("PRAGMA application_id") != applicationId || versionOf(database) == 0)
        throw FileError(path, QObject::tr("is not a Tymbal project"));
    if (versionOf(database) > steps.size())
        throw FileError(path, QObject::tr("was saved by a newer Tymbal; update this one to open it"));
}

bool isCurrent(const Database& database)
{
    return versionOf(database) == steps.size();
}

void upgrade(const Database& database)
{
    Transaction transaction(database);
    for (std::size_t version = versionOf(database); version < steps.size(); ++version)
        database.run(steps.at(version));
    database.run(qPrintable(
        QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(steps.size())));
    transaction.commit();
}

} // namespace tymbal::schema
