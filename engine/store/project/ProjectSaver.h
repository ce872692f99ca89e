#pragma once

#include "engine/store/project/ProjectFile.h"
#include "engine/store/project/SaveState.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tymbal {

/// Keeps a project's file up to date with its working copy, on a thread of its own. It repeats each edit there, in a
/// transaction that waits for the disk, and between edits it looks at the file once a second. It opens the file by its
/// path each time, and never writes over a version that it did not write.
class ProjectSaver {
public:
    using Version = projectFile::Version;
    /// Writes one edit. It owns all that it writes.
    using Edit = std::function<void(const Database&)>;

    /// The versions that the file may have while it belongs to the working copy at `workingPath`: the one last saved,
    /// then any that was being saved. Empty where there is no such copy.
    static std::vector<Version> notedVersions(const QString& workingPath);
    static void forgetVersions(const QString& workingPath);

    /// The file is at `version`. With `isBehind`, the working copy has more than that. Throws FileError.
    ProjectSaver(QString path, QString workingPath, const Version& version, bool isBehind);

    /// `edit` has brought the working copy to `version`.
    void add(Edit edit, const Version& version);
    /// Saves on this thread.
    SaveState save();
    /// Whether some edit is only in the working copy.
    bool isBehind();
    void watch(std::function<void(const SaveState&)> tell);

private:
    struct Pending {
        Edit edit;
        Version version;
    };

    void keepSaving(const std::stop_token& stop);
    SaveState::Kind write(const std::vector<Pending>& edits);
    /// False where a reader kept them out.
    bool repeat(const std::vector<Pending>& edits, const Database& file, Transaction& transaction);
    void writeWhole();
    void checkIsOurs(const Database& file) const;
    void note(std::vector<Version> versions);

    const QString m_path;
    const QString m_workingPath;
    const QFile::Permissions m_permissions;

    std::mutex m_saving; ///< guards the file, and the next two
    std::vector<Version> m_versions;
    bool m_needsWhole;

    std::mutex m_mutex; ///< guards the next two, and is never held while the disk is used
    std::vector<Pending> m_pending;
    std::function<void(const SaveState&)> m_tell;
    std::condition_variable_any m_added;
    std::jthread m_thread;
};

} // namespace tymbal
