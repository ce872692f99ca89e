#pragma once

#include "Collection.h"
#include "SegmentTally.h"

#include <memory>

class QLockFile;

namespace tymbal {

class Database;

inline constexpr QLatin1StringView projectSuffix(".tymbal");

bool isProjectFileName(const QString& path);

/// An open `.tymbal` file. Labels, recordings and counts are in memory; segments are read a recording at a time.
/// Every member throws FileError. One thread at a time may use a Project: a job opens its own, to read.
class Project {
public:
    enum class Access {
        Read,  ///< sees the project as it was when opened, whatever is committed later
        Edit,  ///< refused while another program edits it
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
    /// Writes a complete copy, which replaces any file at `path` that is not being edited.
    void saveCopy(const QString& path) const;

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    Collection m_collection;
    SegmentTally m_tally;
    qint64 m_highestId = 0;
};

} // namespace tymbal
