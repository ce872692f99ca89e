#include "widgets/jobs/Runner.h"

#include "engine/core/Parallel.h"

#include <QThreadPool>

#include <condition_variable>
#include <map>
#include <mutex>

namespace tymbal {
namespace {

QThreadPool& poolOf(WorkQueue queue)
{
    constexpr int mostJobs = 64;
    // Shared by all runners, since a pool's destructor waits for its threads.
    static std::map<WorkQueue, QThreadPool> pools;
    const auto [pool, isNew] = pools.try_emplace(queue);
    if (isNew && queue != WorkQueue::Display)
        pool->second.setMaxThreadCount(queue == WorkQueue::Jobs ? mostJobs : 1);
    return pool->second;
}

} // namespace

struct Runner::Count {
    std::mutex mutex;
    std::condition_variable changed;
    int value = 0;

    void add(int difference)
    {
        const std::scoped_lock lock(mutex);
        value += difference;
        changed.notify_all();
    }
};

Runner::Runner(WorkQueue queue) : m_queue(queue), m_running(std::make_shared<Count>()) {}

Runner::~Runner()
{
    if (m_queue == WorkQueue::Figures)
        wait();
    cancelAll();
}

Runner::Delivery Runner::outcomeOf(const std::function<Delivery()>& task, const Failure& failed)
{
    try {
        return task();
    } catch (const std::bad_alloc&) {
        return std::bind_front(failed, QObject::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        return std::bind_front(failed, QString::fromUtf8(error.what()));
    }
}

Progress Runner::start(std::function<Delivery(const Progress&)> task, Failure failed, Priority priority)
{
    QThreadPool& pool = poolOf(m_queue);
    const Progress progress;
    const auto entry = m_unfinished.insert(m_unfinished.end(), progress);
    m_running->add(1);
    auto run = [this, &pool, entry, progress, current = std::weak_ptr(m_current), running = m_running,
                isJob = m_queue == WorkQueue::Jobs, task = std::move(task), failed = std::move(failed)]() mutable {
        if (isJob)
            workInBackground();
        Delivery delivery = outcomeOf([&] { return progress.cancelled() ? Delivery() : task(progress); }, failed);
        task = nullptr; // what it owns is gone by the time that wait() returns
        QMetaObject::invokeMethod(&pool, [this, entry, progress, current, delivery = std::move(delivery)] {
            if (current.expired())
                return;
            m_unfinished.erase(entry);
            if (delivery && !progress.cancelled())
                delivery();
        });
        running->add(-1);
    };
    pool.start(std::move(run), priority);
    return progress;
}

void Runner::cancelAll()
{
    for (const Progress& progress : m_unfinished)
        progress.cancel();
    m_unfinished.clear();
    m_current = std::make_shared<bool>();
}

void Runner::wait() const
{
    std::unique_lock lock(m_running->mutex);
    m_running->changed.wait(lock, [this] { return m_running->value == 0; });
}

} // namespace tymbal
