#pragma once

#include "Progress.h"

#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <list>

class QThread;

namespace tymbal {

/// Runs long work on threads of its own, and hands results back on the GUI thread.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString title;
        Progress progress;
        QElapsedTimer clock;
        QThread* thread = nullptr;
    };

    explicit Jobs(QObject* parent = nullptr);
    /// Cancels every job, and waits for it.
    ~Jobs() override;

    /// Calls `work(progress)` on another thread, so it must own copies of all that it reads. Then, on this thread,
    /// calls `done(result)`, or `stopped(message)` where the work threw: the message is empty after Cancel. Without
    /// `stopped`, a message goes to failed(). The result cancels the job, and tells how far it is.
    template <class Work, class Done>
    Progress start(const QString& title, Work work, Done done, std::function<void(const QString&)> stopped = {})
    {
        const auto workThenDeliver = [work = std::move(work),
                                      done = std::move(done)](const Progress& progress) mutable {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return std::function<void()>([done, result]() mutable { done(std::move(*result)); });
        };
        return launch(title, workThenDeliver, std::move(stopped));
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
    using Task = std::function<std::function<void()>(const Progress&)>;
    Progress launch(const QString& title, Task task, std::function<void(const QString&)> stopped);

    std::list<Job> m_running;
};

} // namespace tymbal
