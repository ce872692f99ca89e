#pragma once

#include "widgets/jobs/Runner.h"
#include "widgets/tiles/Thumbnail.h"

#include <QCache>

namespace tymbal {

std::size_t qHash(const ThumbnailRequest& request, std::size_t seed = 0);

/// Has thumbnails made on the display's workers, and keeps those last used. It belongs to the GUI thread.
class ThumbnailStore {
public:
    static constexpr qsizetype usualBytes = qsizetype{48} << 20;

    /// `arrived` is called whenever a thumbnail that was asked for has been made, or has failed.
    explicit ThumbnailStore(std::function<void()> arrived, qsizetype mostBytes = usualBytes);

    /// Null until it has been made, which this sets going. The pointer holds until the event loop next runs.
    const Thumbnail* find(const ThumbnailRequest& request);
    /// Cancels the making of those that find() was not asked for since the last call.
    void dropStale();
    void clear();

    qsizetype bytes() const { return m_made.totalCost(); }
    qsizetype waiting() const { return m_waiting.size(); }

private:
    struct Job {
        Progress progress;
        bool wanted = true;
    };

    void keep(const ThumbnailRequest& request, Thumbnail thumbnail);

    std::function<void()> m_arrived;
    QCache<ThumbnailRequest, Thumbnail> m_made;
    QHash<ThumbnailRequest, Job> m_waiting;
    Runner m_jobs{WorkQueue::Display};
};

} // namespace tymbal
