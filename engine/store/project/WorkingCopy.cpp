#include "engine/store/project/WorkingCopy.h"

#include "engine/core/system/Paths.h"
#include "engine/core/system/UserFolders.h"
#include "engine/store/project/ProjectSchema.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSysInfo>

#include <map>

namespace tymbal {
namespace {

using projectFile::Version;

/// The computer's name is part of it, since several may share a home folder and cannot share a write-ahead log.
QString workingPathFor(const QString& path)
{
    const QByteArray place = (QSysInfo::machineHostName() + ':' + pathKey(path)).toUtf8();
    return userDataFolder() + "/Working/" +
           QCryptographicHash::hash(place, QCryptographicHash::Sha256).toHex().left(24) + ".sqlite";
}

/// The working copies that this program has open, by their projects' paths. Its jobs read those, even while the
/// project's file is out of reach.
struct OpenCopies {
    std::mutex mutex;
    std::map<QString, QString> paths;
};

OpenCopies& openCopies()
{
    static OpenCopies copies;
    return copies;
}

std::unique_ptr<Database> beginReading(const QString& workingPath)
{
    auto database = std::make_unique<Database>(workingPath);
    database->run("PRAGMA query_only = ON; BEGIN; SELECT * FROM project");
    return database;
}

/// Null unless another program's working copy, or one left by a crash, has carried on from the file at `version`.
std::unique_ptr<Database> laterCopyOf(const QString& path, const Version& version)
{
    const QString workingPath = workingPathFor(path);
    if (std::ranges::count(ProjectSaver::notedVersions(workingPath), version) == 0)
        return nullptr;
    try {
        auto copy = beginReading(workingPath);
        return schema::isCurrent(*copy) && Version::of(*copy).edits > version.edits ? std::move(copy) : nullptr;
    } catch (const DatabaseError&) {
        return nullptr; // it has just been closed
    }
}

bool isIntact(const Database& database)
{
    return database.number("SELECT quick_check = 'ok' FROM pragma_quick_check") != 0;
}

} // namespace

std::unique_ptr<Database> WorkingCopy::snapshotOf(const QString& path)
{
    {
        const std::scoped_lock lock(openCopies().mutex);
        if (const auto found = openCopies().paths.find(pathKey(path)); found != openCopies().paths.end())
            return beginReading(found->second);
    }
    auto file = std::make_unique<Database>(projectFile::open(path));
    schema::check(*file, path);
    if (auto later = laterCopyOf(path, Version::of(*file)))
        return later;
    file->switchToCopy();
    if (!schema::isCurrent(*file))
        schema::upgrade(*file, path);
    return file;
}

WorkingCopy::WorkingCopy(const QString& path, bool create) : m_path(path), m_workingPath(workingPathFor(path))
{
    if (!create && !QFileInfo(path).isFile())
        throw FileError(path, QObject::tr("does not exist"));
    m_fileLock = projectFile::lockForEditing(path);
    if (create && QFileInfo::exists(path))
        throw FileError(path, QObject::tr("cannot be made, because it exists"));
    const QString folder = QFileInfo(m_workingPath).path();
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        throw FileError(folder, QObject::tr("cannot be written, and Tymbal keeps a copy of the open project there"));
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_copyLock = projectFile::lockForEditing(path, m_workingPath + ".lock");
    if (create) {
        writeDatabase(path, [](const QString& draft) {
            const Database database(draft);
            schema::upgrade(database, draft);
            Version().next().writeTo(database);
        });
    }
    open();
    const std::scoped_lock lock(openCopies().mutex);
    openCopies().paths[pathKey(m_path)] = m_workingPath;
}

void WorkingCopy::open()
{
    Version saved;
    bool isBehind = false;
    {
        const Database file = projectFile::open(m_path);
        file.run("BEGIN");
        schema::check(file, m_path);
        // Writing to a damaged file could spoil what can still be rescued from it.
        if (!isIntact(file))
            throw FileError(m_path, QObject::tr("is damaged"));
        if (!QFileInfo(m_path).isWritable())
            throw FileError(m_path, QObject::tr("cannot be written, because it or its folder is read-only"));
        saved = Version::of(file);
        isBehind = takeUpLeftCopy(saved);
        if (!isBehind) {
            remove();
            const auto fill = [&](const QString& copy) { Database(copy).copyFrom(file); };
            // On Windows, the last copy stays for as long as a job or another program reads it.
            QFileInfo::exists(m_workingPath) ? fill(m_workingPath) : writeDatabase(m_workingPath, fill);
        }
        if (file.usesWriteAheadLog()) {
            file.run("COMMIT; PRAGMA wal_checkpoint");
            saved = Version::of(file);
            isBehind = true;
        }
    }
    m_database = std::make_unique<Database>(m_workingPath);
    m_database->run("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL");
    m_version = Version::of(*m_database);
    if (m_version.edits == 0 || !schema::isCurrent(*m_database)) {
        schema::upgrade(*m_database, m_path);
        m_version = m_version.next();
        m_version.writeTo(*m_database);
        isBehind = true;
    }
    m_saver = std::make_unique<ProjectSaver>(m_path, m_workingPath, saved, isBehind);
    if (isBehind)
        m_saver->save(); // if it fails, the saver goes on trying, and says so
}

bool WorkingCopy::takeUpLeftCopy(const Version& version)
{
    const std::vector<Version> noted = ProjectSaver::notedVersions(m_workingPath);
    if (noted.empty() || !QFileInfo::exists(m_workingPath))
        return false;
    const bool fileIsSame = std::ranges::count(noted, version) > 0;
    try {
        const Database left(m_workingPath);
        if (Version::of(left).edits <= (fileIsSame ? version : noted.front()).edits || !isIntact(left))
            return false;
        schema::check(left, m_path);
        if (!fileIsSame)
            m_rescuedCopy = saveBeside(left);
        return fileIsSame;
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Content)
            throw;
        return false;
    }
}

WorkingCopy::~WorkingCopy()
{
    {
        const std::scoped_lock lock(openCopies().mutex);
        openCopies().paths.erase(pathKey(m_path));
    }
    const bool replaced = m_saver->save().kind == SaveState::Replaced;
    const bool isBehind = m_saver->isBehind();
    m_saver.reset();
    try {
        if (replaced && !m_handedOver)
            saveBeside(*m_database);
    } catch (const FileError&) {
        return;
    }
    if (replaced || m_handedOver || !isBehind)
        remove();
}

void WorkingCopy::write(ProjectSaver::Edit edit)
{
    const Version next = m_version.next();
    try {
        Transaction transaction(*m_database);
        edit(*m_database);
        next.writeTo(*m_database);
        transaction.commit();
    } catch (const FileError& error) {
        throw FileError(m_path, QObject::tr("cannot be edited (%1)").arg(error.message()));
    }
    m_version = next;
    m_saver->add(std::move(edit), next);
}

QString WorkingCopy::saveBeside(const Database& database) const
{
    const QString path = projectFile::pathForOwnVersion(m_path);
    writeDatabase(path,
                  [&](const QString& draft) { projectFile::copyInto(draft, database, QFile::permissions(m_path)); });
    return path;
}

void WorkingCopy::remove()
{
    ProjectSaver::forgetVersions(m_workingPath);
    // Windows removes no file that is open.
    if (m_database)
        m_database->abandonLog();
    m_database.reset();
    removeDatabase(m_workingPath);
}

} // namespace tymbal
