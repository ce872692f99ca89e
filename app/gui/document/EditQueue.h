#pragma once

#include "widgets/jobs/Runner.h"

#include <QObject>

#include <deque>

namespace tymbal {

/// From this many segments or rows on, a pass over them can take longer than a frame.
inline constexpr std::size_t manyItems = 2000;

/// Puts everything that reads the open project in order to change it into one order. A step runs on the GUI thread, and
/// may hand its slow part to another thread. The steps that a step adds are part of its turn, and come before any that
/// are waiting. No other turn starts meanwhile, even while a step shows a dialog. So what a turn has read stays true
/// until the turn itself changes it, and nothing waits in an event loop of its own. It belongs to the GUI thread.
class EditQueue : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    EditQueue() = default;
    ~EditQueue() override { stop(); }

    /// Runs `step` at once if nothing is ahead of it, and else later, so it must own what it uses. An Error that it
    /// throws goes to refused().
    void run(Step step);
    /// As run(), but never as part of the present turn: for what other threads send.
    void post(Step step);
    /// A step that calls `slow`, on another thread if it has `manyItems` to go through, and then `then` with its
    /// result, or `failed` with what it threw. Without `failed` that goes to refused(). Besides what it owns, `slow`
    /// may read the Document, which changes only in steps.
    template <class Slow, class Then>
    void work(std::size_t items, Slow slow, Then then, Runner::Failure failed = {})
    {
        startWork(items, Runner::delivering(std::move(slow), std::move(then)), std::move(failed));
    }

    /// Whether a slow part is running, so that a new step would wait.
    bool isBusy() const { return m_outcome && !m_workIsDone; }
    /// Blocks until every step has run. Within a step it does nothing.
    void finish();
    /// Blocks until any slow part has ended, and drops every step that is left.
    void stop();

signals:
    void busyChanged(bool busy);
    void refused(const QString& message);

private:
    void startWork(std::size_t items, std::function<Step()> task, Runner::Failure failed);
    void endWork();
    void execute(const Step& step);
    void goOn();
    void announce();

    std::deque<Step> m_waiting;
    std::deque<Step> m_restOfTurn;   ///< added by the running step after its slow part
    int m_depth = 0;                 ///< of steps that are running, one within another
    std::shared_ptr<Step> m_outcome; ///< from the start of a slow part until its result is taken up
    bool m_workIsDone = false;
    bool m_wasBusy = false;
    Runner m_runner{WorkQueue::Edits};
};

} // namespace tymbal
