#include "Project.h"

#include "Error.h"
#include "ProjectSchema.h"
#include "ProjectTables.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSysInfo>

namespace tymbal {
namespace {

std::unique_ptr<QLockFile> lockForEditing(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // a lock is stale only when its program has ended
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw FileError(path, QObject::tr("cannot be written, because its folder is missing, read-only or full"));
    if (QString host; lock->getLockInfo(nullptr, &host, nullptr) && host != QSysInfo::machineHostName()) {
        throw FileError(path, QObject::tr("is open on the computer %1; close it there, or if it is not, delete %2")
                                  .arg(host, lock->fileName()));
    }
    // A lock that was left half written, or was copied with the folder, is held by no program, and only then can it go.
    if (lock->removeStaleLockFile() && lock->tryLock())
        return lock;
    throw FileError(path, QObject::tr("is open in another Tymbal window; close it there first"));
}

/// One name for a file however it is reached, so that there is one lock and relative paths hold.
QString truePath(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    return file.dir().exists() ? QDir(file.dir().canonicalPath()).filePath(file.fileName()) : file.absoluteFilePath();
}

} // namespace

bool isProjectFileName(const QString& path)
{
    return path.endsWith(projectSuffix, Qt::CaseInsensitive);
}

Project::Project(const QString& path, Access access) : m_path(truePath(path))
{
    if (access != Access::Create && !QFileInfo(m_path).isFile())
        throw FileError(path, QObject::tr("does not exist"));
    if (access != Access::Read)
        m_lock = lockForEditing(m_path);
    if (access == Access::Create) {
        if (QFileInfo::exists(m_path))
            throw FileError(path, QObject::tr("cannot be made, because it exists"));
        writeDatabase(m_path, [](const QString& draft) { schema::upgrade(Database(draft)); });
    }

    m_database = std::make_unique<Database>(m_path);
    schema::check(*m_database, path);
    // Writing to a damaged file could spoil what can still be rescued from it.
    if (access == Access::Edit && m_database->number("SELECT quick_check = 'ok' FROM pragma_quick_check(1)") == 0)
        throw FileError(path, QObject::tr("is damaged"));
    if (access == Access::Read && !schema::isCurrent(*m_database)) {
        m_database->switchToCopy();
        schema::upgrade(*m_database);
    }
    // With a write-ahead log, a commit survives the death of the program without waiting for the disk, and jobs can
    // read while the user edits.
    m_database->run(m_lock ? "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL"
                           : "PRAGMA query_only = ON; BEGIN");
    if (!schema::isCurrent(*m_database))
        schema::upgrade(*m_database);

    Delta content;
    Delta moved;
    content.labels.after = tables::readLabels(*m_database);
    content.recordings.after = tables::readRecordings(*m_database, QFileInfo(m_path).dir(), moved.recordings.after);
    m_collection.apply(content);
    m_tally.add(tables::readTally(*m_database));
    m_highestId = tables::readHighestId(*m_database);
    if (m_lock && !moved.empty())
        commit(moved);
}

Project::~Project()
{
    // At rest a project is a single file, which can be read from a read-only disk.
    if (m_lock)
        m_database->attempt("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
}

std::vector<Segment> Project::segments(RecordingId recording) const
{
    const std::scoped_lock turn(m_databaseMutex);
    return tables::readSegments(*m_database, recording);
}

void Project::commit(const Delta& delta)
{
    adopt(delta, write(delta));
}

SegmentTally::Counts Project::write(const Delta& delta)
{
    const std::scoped_lock turn(m_databaseMutex);
    SegmentTally::Counts difference = SegmentTally::difference(delta.segments);
    Transaction transaction(*m_database);
    if (!delta.labels.empty())
        tables::write(*m_database, delta.labels);
    if (!delta.recordings.empty())
        tables::write(*m_database, delta.recordings, QFileInfo(m_path).dir());
    tables::write(*m_database, delta.segments);
    tables::addToTally(*m_database, difference);
    tables::writeHighestId(*m_database, m_highestId);
    transaction.commit();
    return difference;
}

void Project::adopt(const Delta& delta, const SegmentTally::Counts& difference)
{
    m_collection.apply(delta);
    m_tally.add(difference);
}

std::vector<KeptRun> Project::runs() const
{
    const std::scoped_lock turn(m_databaseMutex);
    std::vector<KeptRun> runs;
    for (Statement row(*m_database, "SELECT id, time_ms, summary FROM run ORDER BY id"); row.step();)
        runs.push_back({row.integer<RunId>(0), row.integer(1), row.bytes(2)});
    return runs;
}

QByteArray Project::runContent(RunId id) const
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement row(*m_database, "SELECT content FROM run WHERE id = ?");
    if (!row.with(id).step())
        throw FileError(m_path, QObject::tr("no longer holds that comparison"));
    return row.bytes(0);
}

RunId Project::addRun(const QByteArray& summary, const QByteArray& content)
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement(*m_database, "INSERT INTO run VALUES(NULL, ?, ?, ?)")
        .with(QDateTime::currentMSecsSinceEpoch(), summary, content)
        .step();
    return RunId(m_database->number("SELECT last_insert_rowid()"));
}

void Project::removeRun(RunId id)
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement(*m_database, "DELETE FROM run WHERE id = ?").with(id).step();
}

QString Project::value(const QString& name) const
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement row(*m_database, "SELECT value FROM setting WHERE name = ?");
    return row.with(name).step() ? row.text(0) : QString();
}

void Project::setValue(const QString& name, const QString& value)
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement(*m_database, "REPLACE INTO setting VALUES(?, ?)").with(name, value).step();
}

void Project::saveCopy(const QString& path) const
{
    const std::scoped_lock turn(m_databaseMutex);
    const QString target = truePath(path);
    const auto lock = lockForEditing(target);
    writeDatabase(target, [&](const QString& copy) {
        QFile::setPermissions(copy, QFile::permissions(m_path) | QFile::WriteOwner);
        Statement(*m_database, "VACUUM INTO ?").with(copy).step();
        Changes<Recording> everyRecording;
        for (const auto& [id, recording] : m_collection.recordings)
            everyRecording.add(recording);
        const Database database(copy);
        Transaction transaction(database);
        tables::write(database, everyRecording, QFileInfo(target).dir());
        transaction.commit();
    });
}

} // namespace tymbal
