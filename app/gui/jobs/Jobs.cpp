#include "Jobs.h"

#include "Parallel.h"
#include "Waiting.h"

#include <QThread>

namespace tymbal {

Jobs::Jobs(QObject* parent) : QObject(parent) {}

Jobs::~Jobs()
{
    cancelAll();
    for (const Job& job : m_running)
        job.thread->wait();
}

void Jobs::cancelAll()
{
    for (const Job& job : m_running)
        job.progress.cancel();
}

Progress Jobs::launch(const QString& title, Task task, std::function<void(const QString&)> stopped)
{
    struct Outcome {
        std::function<void()> deliver;
        QString failure;
    };
    const auto outcome = std::make_shared<Outcome>();
    const auto job = m_running.insert(m_running.end(), Job{title});
    job->clock.start();
    job->thread = QThread::create([task = std::move(task), progress = job->progress, outcome] {
        workInBackground();
        try {
            outcome->deliver = task(progress);
        } catch (const std::bad_alloc&) {
            outcome->failure = tr("There is not enough memory.");
        } catch (const std::exception& error) {
            outcome->failure = QString::fromUtf8(error.what());
        }
    });
    job->thread->setParent(this);
    const auto finish = [this, job, outcome, stopped = std::move(stopped)] {
        const bool cancelled = job->progress.cancelled();
        job->thread->wait();
        job->thread->deleteLater();
        m_running.erase(job);
        emit changed();
        if (outcome->deliver && !cancelled)
            outcome->deliver();
        else if (stopped)
            stopped(cancelled ? QString() : outcome->failure);
        else if (!cancelled)
            emit failed(outcome->failure);
    };
    connect(job->thread, &QThread::finished, this, [this, finish] { afterWaiting(this, finish); });
    job->thread->start();
    emit changed();
    return job->progress;
}

} // namespace tymbal
