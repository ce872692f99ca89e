#pragma once

#include "app/gui/document/EditQueue.h"

#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <list>

namespace tymbal {

/// The long work that the status bar shows. Each result is a turn of the edit queue.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString title;
        Progress progress;
        QElapsedTimer clock;
    };

    explicit Jobs(EditQueue& edits) : m_edits(edits) {}
    /// Cancels every job, and waits for it.
    ~Jobs() override;

    /// Calls `work(progress)` on another thread, so it must own copies of all that it reads. Then, on this thread,
    /// calls `done(result)`, or `stopped(message)` where the work threw: the message is empty after Cancel. Without
    /// `stopped`, a message goes to failed(). The result cancels the job, and tells how far it is.
    template <class Work, class Done>
    Progress start(const QString& title, Work work, Done done, const Runner::Failure& stopped = {})
    {
        return launch(title, Runner::delivering(std::move(work), std::move(done)), stopped);
    }

    /// Oldest first.
    const std::list<Job>& running() const { return m_running; }
    /// No result of a cancelled job is delivered, even if its work has ended.
    void cancelAll();

signals:
    /// A job has started or ended.
    void changed();
    void failed(const QString& message);

private:
    using Task = std::function<Runner::Delivery(const Progress&)>;
    Progress launch(const QString& title, Task task, const Runner::Failure& stopped);

    EditQueue& m_edits;
    std::list<Job> m_running;
    Runner m_runner{WorkQueue::Jobs};
};

} // namespace tymbal
