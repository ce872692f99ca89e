#pragma once

#include "Collection.h"
#include "SegmentTally.h"

#include <memory>
#include <mutex>

class QLockFile;

namespace tymbal {

class Database;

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
/// Every member throws FileError. Threads take turns with the file, so a job opens a Project of its own, to read.
class Project {
public:
    enum class Access {
        Read,  ///< sees the project as it was when opened, whatever is committed later; never changes the file
        Edit,  ///< refused while another program edits it; brings an older format up to date
        Create ///< as Edit, of a new file
    };

    Project(const QString& path, Access access);
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    const QString& path() const { return m_path; }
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

    /// Writes the whole of `delta` to the file, or throws and changes nothing.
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

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    mutable std::mutex m_databaseMutex;
    Collection m_collection;
    SegmentTally m_tally;
    qint64 m_highestId = 0;
};

} // namespace tymbal
