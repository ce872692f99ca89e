#pragma once

#include <QDir>

#include <map>

namespace tymbal {

/// A folder of exported files, from which a later export removes those that are out of date. A hidden list in it,
/// `.tymbal-exports`, has a digest of each, so that a file which the user made or changed is never removed.
class ExportFolder {
public:
    explicit ExportFolder(const QString& path);
    /// Saves the list. Where that fails, the files count as the user's.
    ~ExportFolder();
    Q_DISABLE_COPY_MOVE(ExportFolder)

    /// Paths are absolute, or relative to the folder.
    void noteWritten(const QString& path);
    /// False where a file is left there.
    bool removeIfWritten(const QString& path);

private:
    QDir m_folder;
    std::map<QString, QString> m_digests;
    bool m_changed = false;
};

} // namespace tymbal
