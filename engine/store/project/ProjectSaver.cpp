#include "engine/store/project/ProjectSaver.h"

#include <QDataStream>
#include <QFileInfo>

namespace tymbal {
namespace {

using namespace std::chrono_literals;

constexpr auto betweenLooks = 1s;
/// Edits that come faster share a transaction.
constexpr auto betweenSaves = 200ms;

/// The file holds a version that the saver did not write.
struct Foreign : std::exception {};

QString notePath(const QString& workingPath)
{
    return workingPath + ".saved";
}

} // namespace

std::vector<ProjectSaver::Version> ProjectSaver::notedVersions(const QString& workingPath)
{
    QFile file(notePath(workingPath));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<Version> versions(2);
    QDataStream in(&file);
    for (Version& version : versions)
        in >> version.edits >> version.mark >> version.changeCounter;
    return versions;
}

void ProjectSaver::forgetVersions(const QString& workingPath)
{
    QFile::remove(notePath(workingPath));
}

void ProjectSaver::note(std::vector<Version> versions)
{
    m_versions = std::move(versions);
    // One small write over the last, which a crash cannot tear and which needs no more room.
    QFile file(notePath(m_workingPath));
    if (file.open(QIODevice::ReadWrite)) {
        QDataStream out(&file);
        for (const Version& version : {m_versions.front(), m_versions.back()})
            out << version.edits << version.mark << version.changeCounter;
    }
    if (!file.isOpen() || !file.flush())
        throw FileError(file.fileName(), QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

ProjectSaver::ProjectSaver(QString path, QString workingPath, const Version& version, bool isBehind)
    : m_path(std::move(path)),
      m_workingPath(std::move(workingPath)),
      m_permissions(QFile::permissions(m_path)),
      m_needsWhole(isBehind)
{
    note({version});
    m_thread = std::jthread([this](const std::stop_token& stop) { keepSaving(stop); });
}

void ProjectSaver::add(Edit edit, const Version& version)
{
    const std::scoped_lock lock(m_mutex);
    m_pending.push_back({std::move(edit), version});
    m_added.notify_one();
}

bool ProjectSaver::isBehind()
{
    const std::scoped_lock lock(m_saving, m_mutex);
    return m_needsWhole || !m_pending.empty();
}

void ProjectSaver::watch(std::function<void(const SaveState&)> tell)
{
    const std::scoped_lock lock(m_mutex);
    m_tell = std::move(tell);
}

void ProjectSaver::keepSaving(const std::stop_token& stop)
{
    SaveState::Kind previous = SaveState::Saved;
    SaveState::Kind told = SaveState::Saved;
    std::unique_lock lock(m_mutex);
    while (true) {
        m_added.wait_for(lock, stop, betweenLooks, [this] { return !m_pending.empty(); });
        if (stop.stop_requested())
            return;
        lock.unlock();
        const SaveState state = save();
        lock.lock();
        // Trouble counts once it is seen twice, since another program may be half way through copying the file.
        const bool isTrouble = state.kind == SaveState::Replaced || state.kind == SaveState::Failed;
        const bool isSettled = std::exchange(previous, state.kind) == state.kind || !isTrouble;
        if (m_tell && isSettled && std::exchange(told, state.kind) != state.kind)
            m_tell(state);
        m_added.wait_for(lock, stop, betweenSaves, [] { return false; });
    }
}

SaveState ProjectSaver::save()
{
    const std::scoped_lock saving(m_saving);
    std::vector<Pending> edits;
    {
        const std::scoped_lock lock(m_mutex);
        edits.swap(m_pending);
    }
    std::erase_if(edits, [this](const Pending& edit) { return edit.version.edits <= m_versions.front().edits; });
    SaveState state;
    try {
        return {write(edits)};
    } catch (const Foreign&) {
        state = {SaveState::Replaced};
    } catch (const DatabaseError& error) {
        state = {error.kind() == DatabaseError::Kind::Content ? SaveState::Replaced : SaveState::Failed,
                 error.message()};
    } catch (const std::exception& error) {
        state = {SaveState::Failed, QString::fromUtf8(error.what())};
    }
    m_needsWhole = m_needsWhole || !edits.empty();
    return state;
}

SaveState::Kind ProjectSaver::write(const std::vector<Pending>& edits)
{
    if (!QFileInfo::exists(m_path)) {
        writeWhole();
        return SaveState::Rewritten;
    }
    {
        const Database file = projectFile::open(m_path);
        if (edits.empty() && !m_needsWhole) {
            checkIsOurs(file);
            return SaveState::Saved;
        }
        // The file changes only in the moment of the commit, which is all that a reader or a copy can run into.
        file.run("PRAGMA busy_timeout = 500; PRAGMA cache_spill = OFF");
        Transaction transaction(file);
        checkIsOurs(file);
        if (!m_needsWhole && repeat(edits, file, transaction))
            return SaveState::Saved;
    }
    writeWhole();
    return SaveState::Saved;
}

bool ProjectSaver::repeat(const std::vector<Pending>& edits, const Database& file, Transaction& transaction)
{
    for (const Pending& pending : edits)
        pending.edit(file);
    Version next = edits.back().version;
    next.changeCounter = file.changeCounter() + 1;
    next.writeTo(file);
    note({m_versions.front(), next});
    try {
        transaction.commit();
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Busy)
            throw;
        return false;
    }
    note({next});
    return true;
}

void ProjectSaver::writeWhole()
{
    writeDatabase(m_path, [this](const QString& draft) {
        projectFile::copyInto(draft, Database(m_workingPath), m_permissions);
        Version present = m_versions.front();
        if (QFileInfo::exists(m_path)) {
            const Database file = projectFile::open(m_path);
            checkIsOurs(file);
            present = Version::of(file);
        }
        note({present, Version::of(Database(draft))});
    });
    note({m_versions.back()});
    m_needsWhole = false;
}

void ProjectSaver::checkIsOurs(const Database& file) const
{
    if (std::ranges::count(m_versions, Version::of(file)) == 0)
        throw Foreign();
}

} // namespace tymbal
