#pragma once

#include "engine/core/data/Collection.h"
#include "engine/store/project/SaveState.h"
#include "engine/store/project/SegmentTally.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

namespace tymbal {

class Database;
class WorkingCopy;

inline constexpr QLatin1StringView projectSuffix(".tymbal");

bool isProjectFileName(const QString& path);

enum class RunId : long long { None = 0 };

/// A comparison that a project keeps. Its summary and content are bytes whose meaning is up to their writer.
struct KeptRun {
    RunId id = RunId::None; ///< never used twice in a project
    qint64 timeMs = 0;      ///< when it was added, since 1970
    QByteArray summary;
};

/// An open `.tymbal` file. Labels, recordings and counts are in memory; segments are read a recording at a time.
/// An edit goes into a working copy on this computer at once, and from there into the file (WorkingCopy.h).
/// Every member throws FileError. Threads take turns with the file, so a job opens a Project of its own, to read.
class Project {
public:
    enum class Access {
        Read,  ///< sees the project as it was when opened, whatever is committed later; holds up no one
        Edit,  ///< refused while another program edits it; brings an older format up to date
        Create ///< as Edit, of a new file
    };

    Project(const QString& path, Access access);
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    const QString& path() const { return m_path; }
    /// Whether `path` leads to its file, or to where that was.
    bool isAt(const QString& path) const;
    const Collection& collection() const { return m_collection; }
    const SegmentTally& tally() const { return m_tally; }
    /// In the order in which they were made.
    std::vector<Segment> segments(RecordingId recording) const;

    /// An id that no recording or segment of this project has had.
    template <class Id>
    Id newId()
    {
        return Id(++m_highestId);
    }

    /// Writes the whole of `delta`, so that it survives a crash, or throws and changes nothing.
    void commit(const Delta& delta);
    /// The two halves of commit(). write() changes only the file, so collection() and tally() can be read meanwhile.
    /// adopt() then takes the delta into memory, with the counts that write() gave.
    SegmentTally::Counts write(const Delta& delta);
    void adopt(const Delta& delta, const SegmentTally::Counts& difference);

    /// Oldest first. No run's content is read.
    std::vector<KeptRun> runs() const;
    QByteArray runContent(RunId id) const;
    /// The summary should be short; the two together may hold up to 1 GB.
    RunId addRun(const QByteArray& summary, const QByteArray& content);
    void removeRun(RunId id);

    /// A small fact about the project as a whole, such as the path of its model. Empty where none is set.
    QString value(const QString& name) const;
    void setValue(const QString& name, const QString& value);

    /// Writes a complete copy, which replaces any file at `path` that is not being edited.
    void saveCopy(const QString& path) const;

    /// The rest are for a project that is being edited. This saves a copy and opens it, to carry on in.
    std::unique_ptr<Project> saveAs(const QString& path);
    /// Waits until the file has every edit, or cannot.
    SaveState save();
    /// `tell` is called on another thread whenever the file's state changes, until the project goes.
    void watchFile(std::function<void(const SaveState&)> tell);
    /// Where edits that a crash kept from the file were put, the file having changed since; else empty.
    QString rescuedCopy() const;

private:
    const Database& database() const;
    /// Throws FileError where the project is only being read.
    WorkingCopy& workingCopy() const;

    QString m_path;
    std::unique_ptr<WorkingCopy> m_workingCopy; ///< null where it is only being read
    std::unique_ptr<Database> m_snapshot;       ///< null where it is being edited
    mutable std::mutex m_databaseMutex;
    Collection m_collection;
    SegmentTally m_tally;
    std::atomic<qint64> m_highestId = 0;
};

} // namespace tymbal
