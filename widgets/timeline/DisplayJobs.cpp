#include "DisplayJobs.h"

#include "Error.h"
#include "Waiting.h"

#include <QThreadPool>

namespace tymbal {

Progress DisplayJobs::enqueue(Priority priority, std::function<Delivery(const Progress&)> work, Failure failed)
{
    // Shared by all views, since a pool's destructor waits for its threads.
    static QThreadPool pool;
    const Progress progress;
    const auto entry = m_unfinished.insert(m_unfinished.end(), progress);
    const auto job = [this, priority, entry, progress, current = std::weak_ptr(m_current), work = std::move(work),
                      failed = std::move(failed)] {
        Delivery delivery;
        try {
            if (!progress.cancelled())
                delivery = work(progress);
        } catch (const std::exception& error) {
            delivery = [failed, message = QString::fromUtf8(error.what())] { failed(message); };
        }
        const auto deliver = [this, entry, progress, current, delivery = std::move(delivery)] {
            if (current.expired())
                return;
            m_unfinished.erase(entry);
            if (!progress.cancelled())
                delivery();
        };
        QMetaObject::invokeMethod(
            &pool, [priority, deliver] { priority == Background ? afterWaiting(&pool, deliver) : deliver(); });
    };
    pool.start(job, priority);
    return progress;
}

void DisplayJobs::cancelAll()
{
    for (const Progress& progress : m_unfinished)
        progress.cancel();
    m_unfinished.clear();
    m_current = std::make_shared<bool>();
}

} // namespace tymbal
