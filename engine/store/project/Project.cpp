#include "engine/store/project/Project.h"

#include "engine/core/system/Paths.h"
#include "engine/store/project/ProjectFile.h"
#include "engine/store/project/ProjectTables.h"
#include "engine/store/project/WorkingCopy.h"

#include <QDateTime>
#include <QDir>

namespace tymbal {
namespace {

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
    if (access == Access::Read)
        m_snapshot = WorkingCopy::snapshotOf(m_path);
    else
        m_workingCopy = std::make_unique<WorkingCopy>(m_path, access == Access::Create);

    Delta content;
    Delta moved;
    content.labels.after = tables::readLabels(database());
    content.recordings.after = tables::readRecordings(database(), QFileInfo(m_path).dir(), moved.recordings.after);
    m_collection.apply(content);
    m_tally.add(tables::readTally(database()));
    m_highestId = tables::readHighestId(database());
    if (m_workingCopy && !moved.empty())
        commit(moved);
}

Project::~Project() = default;

bool Project::isAt(const QString& path) const
{
    return pathKey(truePath(path)) == pathKey(m_path);
}

const Database& Project::database() const
{
    return m_workingCopy ? m_workingCopy->database() : *m_snapshot;
}

WorkingCopy& Project::workingCopy() const
{
    if (!m_workingCopy)
        throw FileError(m_path, QObject::tr("is open read-only"));
    return *m_workingCopy;
}

std::vector<Segment> Project::segments(RecordingId recording) const
{
    const std::scoped_lock turn(m_databaseMutex);
    return tables::readSegments(database(), recording);
}

void Project::commit(const Delta& delta)
{
    adopt(delta, write(delta));
}

SegmentTally::Counts Project::write(const Delta& delta)
{
    const std::scoped_lock turn(m_databaseMutex);
    SegmentTally::Counts difference = SegmentTally::difference(delta.segments);
    workingCopy().write([delta, difference, highestId = m_highestId.load(),
                         folder = QFileInfo(m_path).path()](const Database& database) {
        if (!delta.labels.empty())
            tables::write(database, delta.labels);
        if (!delta.recordings.empty())
            tables::write(database, delta.recordings, folder);
        tables::write(database, delta.segments);
        tables::addToTally(database, difference);
        tables::writeHighestId(database, highestId);
    });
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
    for (Statement row(database(), "SELECT id, time_ms, summary FROM run ORDER BY id"); row.step();)
        runs.push_back({row.integer<RunId>(0), row.integer(1), row.bytes(2)});
    return runs;
}

QByteArray Project::runContent(RunId id) const
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement row(database(), "SELECT content FROM run WHERE id = ?");
    if (!row.with(id).step())
        throw FileError(m_path, QObject::tr("no longer holds that comparison"));
    return row.bytes(0);
}

RunId Project::addRun(const QByteArray& summary, const QByteArray& content)
{
    const std::scoped_lock turn(m_databaseMutex);
    workingCopy().write([summary, content, timeMs = QDateTime::currentMSecsSinceEpoch()](const Database& database) {
        Statement(database, "INSERT INTO run VALUES(NULL, ?, ?, ?)").with(timeMs, summary, content).step();
    });
    return RunId(database().number("SELECT max(id) FROM run"));
}

void Project::removeRun(RunId id)
{
    const std::scoped_lock turn(m_databaseMutex);
    workingCopy().write(
        [id](const Database& database) { Statement(database, "DELETE FROM run WHERE id = ?").with(id).step(); });
}

QString Project::value(const QString& name) const
{
    const std::scoped_lock turn(m_databaseMutex);
    Statement row(database(), "SELECT value FROM setting WHERE name = ?");
    return row.with(name).step() ? row.text(0) : QString();
}

void Project::setValue(const QString& name, const QString& value)
{
    const std::scoped_lock turn(m_databaseMutex);
    workingCopy().write([name, value](const Database& database) {
        Statement(database, "REPLACE INTO setting VALUES(?, ?)").with(name, value).step();
    });
}

void Project::saveCopy(const QString& path) const
{
    const std::scoped_lock turn(m_databaseMutex);
    const QString target = truePath(path);
    const auto lock = projectFile::lockForEditing(target);
    writeDatabase(target, [&](const QString& copy) {
        if (m_snapshot) {
            // It is within a transaction, where SQLite has no other way to copy.
            const Database draft(copy);
            draft.copyFrom(*m_snapshot);
            draft.run("PRAGMA journal_mode = DELETE");
        } else {
            projectFile::copyInto(copy, database(), QFile::permissions(m_path));
        }
        Changes<Recording> everyRecording;
        for (const auto& [id, recording] : m_collection.recordings)
            everyRecording.add(recording);
        const Database copied(copy);
        Transaction transaction(copied);
        tables::write(copied, everyRecording, QFileInfo(target).dir());
        transaction.commit();
    });
}

std::unique_ptr<Project> Project::saveAs(const QString& path)
{
    saveCopy(path);
    auto copy = std::make_unique<Project>(path, Access::Edit);
    workingCopy().handOver();
    return copy;
}

SaveState Project::save()
{
    return workingCopy().saver().save();
}

void Project::watchFile(std::function<void(const SaveState&)> tell)
{
    workingCopy().saver().watch(std::move(tell));
}

QString Project::rescuedCopy() const
{
    return workingCopy().rescuedCopy();
}

} // namespace tymbal
