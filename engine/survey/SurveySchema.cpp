#include "engine/survey/SurveySchema.h"

#include "engine/audio/metadata/Rereading.h"
#include "engine/core/system/Paths.h"
#include "engine/store/project/ProjectRereading.h"

#include <QDir>
#include <QObject>

#include <array>

namespace tymbal::surveySchema {
namespace {

constexpr qint64 applicationId = 0x54796d53; // "TymS"

// `listing` is a digest of the list of files, and empty until that is complete. `review` is the label that the user
// gave, or empty. A survey that was given a time expansion has it in a further table, `expansion`.
constexpr const char* version1 = R"(
CREATE TABLE survey(model_digest TEXT NOT NULL, version TEXT NOT NULL, threshold REAL NOT NULL, shard INTEGER NOT NULL,
    shards INTEGER NOT NULL, root TEXT NOT NULL, relative_root TEXT NOT NULL, listing TEXT NOT NULL) STRICT;
INSERT INTO survey VALUES('', '', 0, 1, 1, '', '', '');
CREATE TABLE source(path TEXT NOT NULL) STRICT;
CREATE TABLE label(name TEXT NOT NULL UNIQUE, parent TEXT NOT NULL) STRICT;
CREATE TABLE file(id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, site TEXT NOT NULL, bytes INTEGER NOT NULL,
    modified_ms INTEGER NOT NULL, sample_rate INTEGER NOT NULL DEFAULT 1 CHECK(sample_rate > 0),
    channels INTEGER NOT NULL DEFAULT 0, frames INTEGER NOT NULL DEFAULT 0, timestamp TEXT NOT NULL DEFAULT '',
    time_expansion REAL NOT NULL DEFAULT 1, shard INTEGER NOT NULL DEFAULT 1, state INTEGER NOT NULL DEFAULT 0,
    problem TEXT NOT NULL DEFAULT '') STRICT;
CREATE TABLE detection(id INTEGER PRIMARY KEY AUTOINCREMENT, file INTEGER NOT NULL, start_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL, low_hz REAL, high_hz REAL, excerpt_start INTEGER NOT NULL, excerpt_end INTEGER NOT NULL,
    box_low_hz REAL, box_high_hz REAL, label TEXT NOT NULL, confidence REAL NOT NULL, label_1 TEXT NOT NULL,
    confidence_1 REAL NOT NULL, label_2 TEXT NOT NULL, confidence_2 REAL NOT NULL, label_3 TEXT NOT NULL,
    confidence_3 REAL NOT NULL, interest REAL NOT NULL, review TEXT NOT NULL) STRICT;
CREATE INDEX detection_by_file ON detection(file, start_frame);
)";

// `class` has the lowest sample rate at which each class was listened for; without rows, all were in every file.
//
// `verdict` holds what people said of sounds, as SoundVerdict describes it, and outlives the files and detections.
// A detection's `review`, `verdict` and `judgement` are worked out from it. One row stands for each verdict, and has
// its id; further detections that it settles have minus that id. Where no detection is left to stand for a verdict, a
// row is added, whose own id is minus the verdict's.
//
// `trained` has the digests of the model's card. `sample` has a row for each label that a sample was drawn of, with
// the lowest score and the size of each stratum in `scores`, as JSON. `sampled` is a detection's place in the order of
// review, or 0.
constexpr const char* version2 = R"(
CREATE TABLE IF NOT EXISTS class(name TEXT NOT NULL, lowest_rate INTEGER NOT NULL) STRICT;
ALTER TABLE survey ADD wanted_precision REAL;
ALTER TABLE file ADD digest INTEGER NOT NULL DEFAULT 0;
CREATE INDEX file_by_digest ON file(digest);
ALTER TABLE detection ADD verdict INTEGER NOT NULL DEFAULT 0;
ALTER TABLE detection ADD judgement INTEGER NOT NULL DEFAULT 0;
ALTER TABLE detection ADD sampled INTEGER NOT NULL DEFAULT 0;
CREATE INDEX detection_in_sample ON detection(label) WHERE sampled > 0;
CREATE TABLE verdict(id INTEGER PRIMARY KEY AUTOINCREMENT, file INTEGER NOT NULL, path TEXT NOT NULL,
    digest INTEGER NOT NULL, project TEXT NOT NULL, segment INTEGER NOT NULL, start_frame INTEGER NOT NULL,
    end_frame INTEGER NOT NULL, low_hz REAL, high_hz REAL, excerpt_start INTEGER NOT NULL, excerpt_end INTEGER NOT NULL,
    label TEXT NOT NULL, ancestors TEXT NOT NULL, set_aside INTEGER NOT NULL, held_out INTEGER NOT NULL,
    answer TEXT NOT NULL, beside TEXT NOT NULL, person TEXT NOT NULL, time TEXT NOT NULL, record_start INTEGER NOT NULL,
    record_end INTEGER NOT NULL) STRICT;
CREATE INDEX verdict_by_file ON verdict(file, excerpt_start);
CREATE INDEX verdict_by_segment ON verdict(segment, project);
CREATE INDEX verdict_by_label ON verdict(label);
CREATE TRIGGER file_leaves BEFORE DELETE ON file BEGIN
    UPDATE verdict SET file = 0, path = old.path, digest = iif(old.digest = 0, digest, old.digest) WHERE file = old.id;
    DELETE FROM detection WHERE file = old.id;
END;
INSERT INTO verdict SELECT detection.id, file, path, 0, '', 0, start_frame, end_frame, low_hz / time_expansion,
    high_hz / time_expansion, excerpt_start, excerpt_end, review, '', 0, 0, label, '', '', '', start_frame, end_frame
    FROM detection JOIN file ON file.id = detection.file WHERE review != '';
CREATE TABLE trained(digest INTEGER PRIMARY KEY) STRICT;
CREATE TABLE sample(label TEXT PRIMARY KEY, detections INTEGER NOT NULL, trained INTEGER NOT NULL,
    last_detection INTEGER NOT NULL, scores TEXT NOT NULL) STRICT;
CREATE TABLE threshold(label TEXT PRIMARY KEY, threshold REAL NOT NULL, wanted REAL NOT NULL, precision REAL NOT NULL,
    low REAL NOT NULL, high REAL NOT NULL, sampled INTEGER NOT NULL) STRICT;
WITH RECURSIVE within(name, ancestor) AS (SELECT name, parent FROM label
    UNION SELECT within.name, parent FROM within JOIN label ON label.name = ancestor)
UPDATE detection SET verdict = id, judgement = CASE WHEN review = 'background' THEN 5 WHEN review = label THEN 1
    WHEN (review, label) IN within THEN 2 ELSE 3 END WHERE review != '';
)";

// No table changes, but the recordings are read again.
constexpr const char* version3 = "";
constexpr std::size_t rereadVersion = 3;

/// Each makes its format of the one before. A step that has been released never changes.
constexpr std::array steps = {version1, version2, version3};

std::size_t versionOf(const Database& database)
{
    return static_cast<std::size_t>(database.number("PRAGMA user_version"));
}

void rereadFiles(const Database& database, const QDir& folder)
{
    Statement roots(database, "SELECT root, relative_root FROM survey");
    roots.step();
    const QString root = roots.text(0);
    // The survey may have moved together with its recordings.
    const QString present = QDir(root).exists() ? root : pathIn(folder.absolutePath(), roots.text(1));
    Statement put(database, "UPDATE file SET timestamp = ?, frames = ? WHERE id = ?");
    for (Statement row(database, "SELECT id, path, frames, timestamp FROM file WHERE frames > 0"); row.step();) {
        const qint64 id = row.integer(0);
        const auto [notes, frames, gaps] = reread({.path = pathIn(present, pathFrom(root, row.text(1))),
                                                   .format = {.frames = row.integer(2)},
                                                   .notes = {.timestamp = row.text(3)}});
        put.with(notes.timestamp, frames, id).step();
        if (!gaps)
            continue;
        for (const char* columns : {"start_frame, end_frame", "excerpt_start, excerpt_end"}) {
            restoreRanges(database, "detection", "file", id, columns, *gaps);
            restoreRanges(database, "verdict", "file", id, columns, *gaps);
        }
        restoreRanges(database, "verdict", "file", id, "record_start, record_end", *gaps);
    }
}

} // namespace

void check(const Database& database, const QString& path)
{
    if (database.number("PRAGMA application_id") != applicationId || versionOf(database) == 0)
        throw FileError(path, QObject::tr("is not a Tymbal survey"));
    if (versionOf(database) > steps.size())
        throw FileError(path, QObject::tr("was saved by a newer Tymbal; update this one to open it"));
}

bool isCurrent(const Database& database)
{
    return versionOf(database) == steps.size();
}

void upgrade(const Database& database, const QString& path)
{
    Transaction transaction(database);
    for (std::size_t next = versionOf(database); next < steps.size(); ++next)
        database.run(steps.at(next));
    if (versionOf(database) < rereadVersion)
        rereadFiles(database, QFileInfo(path).dir());
    database.run(qPrintable(
        QString("PRAGMA application_id = %1; PRAGMA user_version = %2").arg(applicationId).arg(steps.size())));
    transaction.commit();
}

} // namespace tymbal::surveySchema
