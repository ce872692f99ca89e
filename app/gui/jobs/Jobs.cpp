#include "app/gui/jobs/Jobs.h"

namespace tymbal {

Jobs::~Jobs()
{
    cancelAll();
    m_runner.wait();
}

void Jobs::cancelAll()
{
    for (const Job& job : m_running)
        job.progress.cancel();
}

Progress Jobs::launch(const QString& title, Task task, const Runner::Failure& stopped)
{
    const auto job = m_running.insert(m_running.end(), Job{title});
    job->clock.start();
    const Progress progress = job->progress;
    const auto end = [this, job, progress, stopped](const Runner::Delivery& deliver) {
        m_edits.post([=, this] {
            m_running.erase(job);
            emit changed();
            if (!progress.cancelled())
                deliver();
            else if (stopped)
                stopped({});
        });
    };
    const auto fail = [this, stopped](const QString& message) { stopped ? stopped(message) : emit failed(message); };
    // The job has a Progress of its own, since its end must be handed back even after Cancel.
    m_runner.start(
        Runner::Background, [task = std::move(task), progress](const Progress&) { return task(progress); }, end,
        [end, fail](const QString& message) { end(std::bind_front(fail, message)); });
    emit changed();
    return progress;
}

} // namespace tymbal
