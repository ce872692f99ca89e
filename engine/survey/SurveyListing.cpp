#include "engine/survey/SurveyListing.h"

#include "engine/audio/AudioFiles.h"
#include "engine/audio/AudioOpening.h"
#include "engine/audio/metadata/RecorderNotes.h"
#include "engine/core/Parallel.h"
#include "engine/core/system/Paths.h"
#include "engine/import/FolderListing.h"
#include "engine/import/sites/SiteTable.h"
#include "engine/survey/SurveyMoves.h"
#include "engine/survey/review/VerdictMirror.h"
#include "engine/survey/sites/SiteNames.h"
#include "engine/survey/sites/SurveySites.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <queue>

namespace tymbal {
namespace {

constexpr int batchFiles = 256;

void walk(const QString& source, const SoundVisitor& visit, const Progress& progress = {})
{
    if (QFileInfo(source).isDir())
        walkSounds(source, visit, progress);
    else
        visit(source, true);
}

QString commonFolder(const QStringList& sources)
{
    QString root = QFileInfo(sources.first()).isFile() ? QFileInfo(sources.first()).path() : sources.first();
    for (const QString& source : sources) {
        while (!folderPrefix(source).startsWith(folderPrefix(root)) && QFileInfo(root).path() != root)
            root = QFileInfo(root).path();
    }
    return root;
}

bool holdsAudio(const QString& source)
{
    bool found = false;
    if (QFileInfo::exists(source))
        walk(source, [&](const QString&, bool) { return !(found = true); });
    return found;
}

/// Puts into the table `temp.away` the recordings that were not found, but may only be out of reach. A deleted file is
/// told by its folder, which still holds other recordings; one with a verdict stays even then.
void noteFilesAway(const Database& database, const Progress& progress)
{
    QHash<QString, bool> stillUsed;
    const auto wasDeleted = [&](const QFileInfo& file) {
        const QString folder = file.path();
        if (!stillUsed.contains(folder))
            stillUsed[folder] = std::ranges::any_of(QDir(folder).entryList(QDir::Files, QDir::NoSort), isAudioFileName);
        return !file.isSymLink() && stillUsed[folder];
    };
    Statement put(database, "INSERT INTO away VALUES(?)");
    Statement row(database, "SELECT path, id IN (SELECT file FROM verdict) FROM file WHERE state IN (?, ?) AND "
                            "path NOT IN (SELECT path FROM found WHERE modified_ms != 0)");
    for (row.with(FileState::Waiting, FileState::Done); row.step(); progress.check()) {
        const QString path = row.text(0);
        if (const QFileInfo file(path); !file.exists() && (row.integer<bool>(1) || !wasDeleted(file)))
            put.with(path).step();
    }
}

/// `sources`, and those earlier ones in which recordings are out of reach.
QStringList withSourcesAway(const SurveyFile& survey, QStringList sources)
{
    Statement holds(survey.database(), "SELECT 1 FROM away WHERE path = ?1 OR substr(path, 1, length(?2)) = ?2");
    for (const QString& earlier : survey.sources()) {
        const QString prefix = folderPrefix(earlier);
        const auto covers = [&](const QString& source) { return prefix.startsWith(folderPrefix(source)); };
        if (std::ranges::none_of(sources, covers) && holds.with(earlier, prefix).step())
            sources << earlier;
    }
    return sources;
}

ListingChanges takeFoundFiles(const SurveyFile& survey, const QStringList& wanted,
                              const QHash<QString, QString>& places)
{
    const Database& database = survey.database();
    const QStringList sources = withSourcesAway(survey, wanted);
    const QString root = commonFolder(sources);
    ListingChanges changes{.away = database.number("SELECT count(*) FROM away")};
    Transaction transaction(database);
    Statement(database, "DELETE FROM file WHERE state = ?").with(FileState::Failed).step();
    database.run("UPDATE survey SET listing = ''; DELETE FROM found WHERE path IN away; "
                 "DELETE FROM file WHERE path NOT IN (SELECT path FROM found) AND path NOT IN away");
    changes.gone = database.number("SELECT changes()");
    const qint64 done = survey.status().done;
    database.run("DELETE FROM file WHERE (bytes, modified_ms) != "
                 "(SELECT bytes, modified_ms FROM found WHERE found.path = file.path)");
    changes.changed = done - survey.status().done;
    Statement put(database, "INSERT INTO file(path, site, bytes, modified_ms) VALUES(?, ?, ?, ?) "
                            "ON CONFLICT DO UPDATE SET site = excluded.site WHERE site != excluded.site");
    for (Statement row(database, "SELECT path, bytes, modified_ms FROM found"); row.step();) {
        const QString path = row.text(0);
        put.with(path, places.value(path, siteOf(path, root)), row.integer(1), row.integer(2)).step();
    }
    survey.setSources(sources, root);
    transaction.commit();
    return changes;
}

struct Opening {
    qint64 id = 0;
    QString path;
    AudioFormat format{1};
    RecorderNotes notes;
    qint64 digest = 0;
    QString problem;
};

void open(Opening& file, int timeExpansion, const Identifier& model, const Progress& progress)
{
    try {
        const AudioReader audio = openAudio(file.path, timeExpansion, progress);
        model.checkBand(audio);
        file.format = audio.format();
        const Recording recording = readRecording(audio);
        file.notes = recording.notes;
        file.digest = recording.stamp.digest;
    } catch (const FileError& error) {
        file.problem = error.cause();
    }
}

void openFiles(const SurveyFile& survey, const Identifier& model, const Progress& progress)
{
    const Database& database = survey.database();
    const int timeExpansion = survey.terms().timeExpansion;
    const double share = 1.0 / std::max<qint64>(1, database.number("SELECT count(*) FROM file"));
    Statement next(database, "SELECT id, path FROM file WHERE state = ? AND id > ? ORDER BY id LIMIT ?");
    Statement put(database, "UPDATE file SET sample_rate = ?, channels = ?, frames = ?, timestamp = ?, "
                            "time_expansion = ?, state = ?, "
                            "problem = ?, digest = ? WHERE id = ?");
    for (qint64 last = 0;;) {
        std::vector<Opening> batch;
        for (next.with(FileState::Unopened, last, batchFiles); next.step();)
            batch.push_back({next.integer(0), next.text(1)});
        if (batch.empty())
            return;
        last = batch.back().id;
        parallelFor(batch.size(), [&](std::size_t i) {
            open(batch[i], timeExpansion, model, progress);
            progress.advance(share);
        });
        Transaction transaction(database);
        for (const Opening& file : batch) {
            put.with(file.format.sampleRate, file.format.channels, file.format.frames, file.notes.timestamp,
                     file.notes.timeExpansion, file.problem.isEmpty() ? FileState::Waiting : FileState::Failed,
                     file.problem, file.digest, file.id)
                .step();
            keepNotedPosition(survey, file.id, file.notes);
        }
        transaction.commit();
    }
}

/// The longest file first, each to the shard that has least so far (Graham, 1969). Every shard works this out for
/// itself, and the digest of what it was worked out from shows later whether they all saw the same files.
void dealFiles(const SurveyFile& survey, const Progress& progress)
{
    const Database& database = survey.database();
    const Shard own = survey.terms().shard;
    const QString root = survey.root();
    using Load = std::pair<double, int>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
    for (int index = 1; index <= own.count; ++index)
        loads.emplace(0, index);
    QCryptographicHash digest(QCryptographicHash::Sha256);

    Transaction transaction(database);
    Statement put(database, "UPDATE file SET shard = ?1 WHERE id = ?2 AND shard != ?1");
    for (Statement row(database, "SELECT id, path, bytes, 1.0 * frames / sample_rate AS seconds FROM file "
                                 "ORDER BY seconds DESC, path");
         row.step(); loads.pop()) {
        progress.check();
        const auto [load, index] = loads.top();
        put.with(index, row.integer(0)).step();
        loads.emplace(std::nextafter(load + row.real(3).value_or(0), HUGE_VAL), index);
        digest.addData(
            QString("%1/%2/%3\n").arg(pathFrom(root, row.text(1)), row.text(2), QString::number(index)).toUtf8());
    }
    Statement(database, "DELETE FROM detection WHERE file IN (SELECT id FROM file WHERE shard != ?)")
        .with(own.index)
        .step();
    Statement(database, "UPDATE file SET state = ? WHERE state = ? AND shard != ?")
        .with(FileState::Waiting, FileState::Done, own.index)
        .step();
    Statement(database, "UPDATE survey SET listing = ?").with(QString::fromLatin1(digest.result().toHex())).step();
    transaction.commit();
}

} // namespace

QStringList checkedSources(const QStringList& sources, const QStringList& surveyed)
{
    QStringList paths;
    QStringList away;
    for (const QString& source : sources) {
        paths << QDir::cleanPath(QFileInfo(source).absoluteFilePath());
        if (holdsAudio(paths.last()))
            continue;
        away << source;
        if (!surveyed.contains(paths.last()) || away.size() == sources.size())
            throw FileError(source, QFileInfo::exists(source) ? QObject::tr("holds no audio files")
                                                              : QObject::tr("does not exist"));
    }
    paths.removeDuplicates();
    return paths;
}

qint64 findFiles(const SurveyFile& survey, const QStringList& sources, const Progress& progress)
{
    // The walk goes into a temporary table, so that however long it takes, it keeps no one else from writing.
    const Database& database = survey.database();
    progress.setStage(QObject::tr("Finding recordings"));
    database.run("DROP TABLE IF EXISTS temp.found; DROP TABLE IF EXISTS temp.away; "
                 "CREATE TEMP TABLE found(path TEXT PRIMARY KEY, bytes, modified_ms) WITHOUT ROWID; "
                 "CREATE TEMP TABLE away(path TEXT PRIMARY KEY) WITHOUT ROWID");
    Statement put(database, "INSERT OR IGNORE INTO found VALUES(?, ?, ?)");
    const auto add = [&](const QString& path, bool) {
        const QFileInfo file(path);
        put.with(path, file.size(), file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0).step();
        return true;
    };
    for (const QString& source : sources) {
        if (QFileInfo::exists(source))
            walk(source, add, progress);
    }
    const qint64 moved = followMovedFiles(survey, progress);
    fillDigests(survey, Digests::OfAllFiles, progress);
    return moved;
}

ListingChanges listFiles(const SurveyFile& survey, const QStringList& sources, QHash<QString, QString> places,
                         const Identifier& model, bool dropMissing, const Progress& progress)
{
    FolderSites folders{.places = std::move(places)};
    for (const QString& source : sources)
        folders.add(source);
    if (!dropMissing)
        noteFilesAway(survey.database(), progress);
    const ListingChanges changes = takeFoundFiles(survey, sources, folders.places);
    keepFolderSites(survey, folders, changes.away > 0);
    progress.setStage(QObject::tr("Opening recordings"));
    openFiles(survey, model, progress);
    relinkVerdicts(survey);
    dealFiles(survey, progress);
    return changes;
}

} // namespace tymbal
