#pragma once

#include "engine/store/project/ProjectSaver.h"

namespace tymbal {

/// The copy of a project in which it is edited, in the user's data folder. It has a write-ahead log, so an edit
/// survives a crash without waiting for the disk, and readers hold up no one. The project's own file follows a moment
/// later, so that a slow disk delays no edit, and whatever happens to that file, the user's work is still here.
/// The copy goes on closing, unless it has edits that the file lacks; the next opening takes those up.
/// Every member throws FileError.
class WorkingCopy {
public:
    /// The project at `path` as it is now, in the current format, with every edit that this computer knows of.
    static std::unique_ptr<Database> snapshotOf(const QString& path);

    /// Locks the project at `path`, which is canonical. With `create`, it makes the project first.
    WorkingCopy(const QString& path, bool create);
    ~WorkingCopy();
    Q_DISABLE_COPY_MOVE(WorkingCopy)

    const Database& database() const { return *m_database; }
    ProjectSaver& saver() { return *m_saver; }
    const QString& rescuedCopy() const { return m_rescuedCopy; }
    /// In one transaction.
    void write(ProjectSaver::Edit edit);
    /// Notes that all of it is safe in another project, so that closing need keep nothing.
    void handOver() { m_handedOver = true; }

private:
    void open();
    /// Whether a copy was left that carries on from the file at `version`. One that does not is put beside the file.
    bool takeUpLeftCopy(const projectFile::Version& version);
    QString saveBeside(const Database& database) const;
    void remove();

    QString m_path;
    QString m_workingPath;
    std::unique_ptr<QLockFile> m_fileLock;
    std::unique_ptr<QLockFile> m_copyLock;
    std::unique_ptr<Database> m_database;
    std::unique_ptr<ProjectSaver> m_saver;
    projectFile::Version m_version;
    QString m_rescuedCopy;
    bool m_handedOver = false;
};

} // namespace tymbal
