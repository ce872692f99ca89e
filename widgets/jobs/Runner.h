#pragma once

#include "engine/core/Progress.h"

#include <functional>
#include <list>

namespace tymbal {

/// Each has threads of its own, so that none can starve another.
enum class WorkQueue {
    Display,      ///< what views draw: a thread for each core, the most urgent first
    Edits,        ///< the slow parts of edits, one at a time
    Jobs,         ///< long work: all at once, at low priority
    SurveyWrites, ///< one at a time, in order
    SurveyScans,  ///< one at a time
    Figures       ///< previews and files of figures, one at a time
};

/// Runs its owner's work on one of the program's queues, and hands results back on the GUI thread, where all its
/// members must be called. Nothing is handed back once work is cancelled, and destruction cancels it all without
/// waiting, so work must own all that it uses unless its owner calls wait(). Only Figures are waited for, since the
/// painting of text must end before the application does.
class Runner {
public:
    enum Priority { Background, Ahead, Visible, Urgent };
    using Failure = std::function<void(const QString& message)>;
    /// Is called on the GUI thread.
    using Delivery = std::function<void()>;

    explicit Runner(WorkQueue queue);
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// Calls `work` with a Progress, then `done` with its result or `failed` with what it threw. Cancelling the
    /// Progress that is returned cancels the work.
    template <class Work, class Done>
    Progress start(Priority priority, Work work, Done done, Failure failed)
    {
        return start(delivering(std::move(work), std::move(done)), std::move(failed), priority);
    }
    Progress start(std::function<Delivery(const Progress&)> task, Failure failed, Priority priority = Background);
    void cancelAll();
    /// Blocks until none of its work is waiting or running. Results still come by way of the event loop.
    void wait() const;
    /// Whether every result has been handed back or dropped.
    bool isIdle() const { return m_unfinished.empty(); }

    /// A task that calls `work`, and whose delivery gives the result to `done`.
    template <class Work, class Done>
    static auto delivering(Work work, Done done)
    {
        return [work = std::move(work), done = std::move(done)](const auto&... progress) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(progress...))>(work(progress...));
            return [done, result]() mutable { done(std::move(*result)); };
        };
    }
    /// What `task` gives, or else a call of `failed` with what it throws.
    static Delivery outcomeOf(const std::function<Delivery()>& task, const Failure& failed);

private:
    struct Count;

    WorkQueue m_queue;
    std::shared_ptr<Count> m_running;
    std::list<Progress> m_unfinished;
    std::shared_ptr<bool> m_current = std::make_shared<bool>(); ///< replaced whenever m_unfinished is emptied
};

} // namespace tymbal
