#pragma once

#include "Progress.h"

#include <functional>
#include <list>

namespace tymbal {

/// Runs a view's work on threads kept for display, which training cannot starve, and hands results back on the GUI
/// thread, where all its members must be called. Nothing is handed back once a job is cancelled, and destruction
/// cancels every job without waiting, so work must own all that it uses.
class DisplayJobs {
public:
    /// Only a Background result may lead to an edit, since it alone is held back during a wait (Waiting.h).
    enum Priority { Background, Ahead, Visible, Urgent };
    using Failure = std::function<void(const QString& message)>;

    DisplayJobs() = default;
    ~DisplayJobs() { cancelAll(); }
    Q_DISABLE_COPY_MOVE(DisplayJobs)

    /// Calls `work` with a Progress, then `done` with its result or `failed` with what it threw. Cancelling the
    /// Progress that is returned cancels the job.
    template <class Work, class Done>
    Progress start(Priority priority, Work work, Done done, Failure failed)
    {
        return enqueue(
            priority,
            [work = std::move(work), done = std::move(done)](const Progress& progress) mutable -> Delivery {
                return [done, result = work(progress)]() mutable { done(std::move(result)); };
            },
            std::move(failed));
    }
    void cancelAll();

private:
    using Delivery = std::function<void()>;

    Progress enqueue(Priority priority, std::function<Delivery(const Progress&)> work, Failure failed);

    std::list<Progress> m_unfinished;
    std::shared_ptr<bool> m_current = std::make_shared<bool>(); ///< replaced whenever m_unfinished is emptied
};

} // namespace tymbal
