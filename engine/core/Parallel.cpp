#include "engine/core/Parallel.h"

#include <QThread>

#include <cblas.h>
#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace tymbal {
namespace {

struct Loop {
    const std::function<void(std::size_t)>& body;
    std::size_t count = 0;
    const Loop* outer = nullptr;
    std::size_t next = 0;
    int running = 0;
    std::size_t failedIndex = 0;
    std::exception_ptr failure;

    bool hasWork() const { return next < count && !failure; }
    bool isWithin(const Loop* other) const { return this == other || (outer && outer->isWithin(other)); }
};

thread_local const Loop* currentLoop = nullptr;

std::atomic<bool> workersGiveWay = false;

void giveWay()
{
    thread_local bool done = false;
    if (std::exchange(done, true))
        return;
#ifdef Q_OS_LINUX
    // Here Qt's priorities do nothing, but for one that starves a thread. Niceness belongs to the calling thread.
    constexpr int niceness = 12;
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

class Workers {
public:
    Workers() { openblas_set_num_threads(1); }

    int size()
    {
        const std::scoped_lock lock(m_mutex);
        return m_size;
    }

    void resize(int size)
    {
        std::vector<std::jthread> retiring;
        const std::scoped_lock lock(m_mutex);
        retiring.swap(m_threads);
        m_size = size;
    }

    void run(Loop& loop)
    {
        std::unique_lock lock(m_mutex);
        while (std::ssize(m_threads) + 1 < m_size)
            m_threads.emplace_back([this](const std::stop_token& stop) { serve(stop); });
        m_loops.push_back(&loop);
        m_changed.notify_all();
        // While it waits, a caller helps only with loops nested in its own, so unrelated work cannot hold it up.
        while (loop.hasWork() || loop.running > 0) {
            if (Loop* open = firstOpen(&loop))
                runOne(*open, lock);
            else
                m_changed.wait(lock);
        }
        std::erase(m_loops, &loop);
    }

private:
    /// The oldest loop with work left, which is the outermost and has the largest pieces.
    Loop* firstOpen(const Loop* within) const
    {
        const auto found = std::ranges::find_if(
            m_loops, [&](const Loop* loop) { return loop->hasWork() && (!within || loop->isWithin(within)); });
        return found == m_loops.end() ? nullptr : *found;
    }

    void serve(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, stop, [this] { return firstOpen(nullptr); }) && !stop.stop_requested()) {
            if (workersGiveWay)
                giveWay();
            runOne(*firstOpen(nullptr), lock);
        }
    }

    void runOne(Loop& loop, std::unique_lock<std::mutex>& lock)
    {
        const std::size_t index = loop.next++;
        ++loop.running;
        lock.unlock();

        std::exception_ptr failure;
        const Loop* previous = std::exchange(currentLoop, &loop);
        try {
            loop.body(index);
        } catch (...) {
            failure = std::current_exception();
        }
        currentLoop = previous;

        lock.lock();
        if (failure && (!loop.failure || index < loop.failedIndex)) {
            loop.failure = failure;
            loop.failedIndex = index;
        }
        if (--loop.running == 0 && !loop.hasWork())
            m_changed.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Loop*> m_loops;
    int m_size = QThread::idealThreadCount();
    std::vector<std::jthread> m_threads;
};

Workers& workers()
{
    // Idle workers end with the process. On Windows, Qt tidies up after a thread that ends, and would race with the
    // exit.
    static auto* const instance = new Workers;
    return *instance;
}

} // namespace

int threadCount()
{
    return workers().size();
}

void setThreadCount(int count)
{
    workers().resize(std::max(1, count));
}

void workInBackground()
{
    workersGiveWay = true;
    giveWay();
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    Loop loop{.body = body, .count = count, .outer = currentLoop};
    workers().run(loop);
    if (loop.failure)
        std::rethrow_exception(loop.failure);
}

} // namespace tymbal
