#pragma once

#include "widgets/jobs/Runner.h"

#include <QTimer>

namespace tymbal {

/// Display work that waits until its input has stopped changing. Only the result for the last input is handed back.
class DelayedJob {
public:
    /// `begin` is called once the wait is over. It copies its input, and starts the work on the jobs that it is given.
    DelayedJob(int delayMs, const std::function<void(Runner&)>& begin)
    {
        m_timer.setSingleShot(true);
        m_timer.setInterval(delayMs);
        m_timer.callOnTimeout([this, begin] { begin(m_jobs); });
    }

    /// Drops any work in hand and, if new work is `wanted`, waits afresh. It costs next to nothing.
    void restart(bool wanted)
    {
        m_jobs.cancelAll();
        wanted ? m_timer.start() : m_timer.stop();
    }

private:
    Runner m_jobs{WorkQueue::Display};
    QTimer m_timer;
};

} // namespace tymbal
