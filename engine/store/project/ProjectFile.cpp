#include "engine/store/project/ProjectFile.h"

#include "engine/core/system/Paths.h"
#include "engine/store/ForeignLogs.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QSysInfo>

namespace tymbal::projectFile {
namespace {

constexpr const char* tallyAgrees = R"(
WITH counted AS (SELECT recording, label, count(*) FROM segment GROUP BY 1, 2),
     tallied AS (SELECT recording, label, proposed + confirmed AS n FROM tally WHERE n != 0)
SELECT NOT EXISTS(SELECT * FROM counted EXCEPT SELECT * FROM tallied)
   AND NOT EXISTS(SELECT * FROM tallied EXCEPT SELECT * FROM counted)
)";

QString hostInLocks()
{
#ifdef Q_OS_WIN
    return qEnvironmentVariable("COMPUTERNAME");
#else
    return QSysInfo::machineHostName();
#endif
}

} // namespace

std::unique_ptr<QLockFile> lockForEditing(const QString& path, const QString& lockPath)
{
    auto lock = std::make_unique<QLockFile>(lockPath.isEmpty() ? path + ".lock" : lockPath);
    lock->setStaleLockTime(0); // a lock is stale only when its program has ended
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw FileError(path, QObject::tr("cannot be written, because its folder is missing, read-only or full"));
    if (QString host; lock->getLockInfo(nullptr, &host, nullptr) && host != hostInLocks()) {
        throw FileError(path, QObject::tr("is open on the computer %1; close it there, or if it is not, delete %2")
                                  .arg(host, lock->fileName()));
    }
    // A lock that was left half written, or was copied with the folder, is held by no program, and only then can it go.
    if (lock->removeStaleLockFile() && lock->tryLock())
        return lock;
    throw FileError(path, QObject::tr("is open in another Tymbal window; close it there first"));
}

Database open(const QString& path)
{
    if (!QFileInfo(path).isFile())
        throw FileError(path, QObject::tr("does not exist"));
    setAsideForeignLogs(path, tallyAgrees);
    return Database(path);
}

void copyInto(const QString& emptyFile, const Database& source, QFile::Permissions permissions)
{
    if (permissions)
        QFile::setPermissions(emptyFile, permissions | QFile::WriteOwner);
    Statement(source, "VACUUM INTO ?").with(pathForLibrary(emptyFile)).step();
}

QString pathForOwnVersion(const QString& path)
{
    const QFileInfo file(path);
    const QString time = QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm");
    for (int number = 1;; ++number) {
        const QString name = QObject::tr("%1 (my version, %2)")
                                 .arg(file.completeBaseName(), number == 1 ? time : time + QString(" %1").arg(number));
        if (QString free = file.dir().filePath(name + '.' + file.suffix()); !QFileInfo::exists(free))
            return free;
    }
}

Version Version::of(const Database& database)
{
    Statement row(database, "SELECT value FROM setting WHERE name = 'revision'");
    // The row is still being read, so no one can write between the two.
    const QString revision = row.step() ? row.text(0) : QString();
    return {revision.section(' ', 0, 0).toLongLong(), revision.section(' ', 1, 1).toULongLong(),
            database.changeCounter()};
}

Version Version::next() const
{
    return {edits + 1, QRandomGenerator::global()->generate64(), changeCounter};
}

void Version::writeTo(const Database& database) const
{
    Statement(database, "REPLACE INTO setting VALUES('revision', ?)")
        .with(QString("%1 %2").arg(edits).arg(mark))
        .step();
}

} // namespace tymbal::projectFile
