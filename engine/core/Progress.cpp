#include "engine/core/Progress.h"

#include "engine/core/Error.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace tymbal {

struct Progress::State {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
    std::mutex stageMutex;
    QString stage;
};

Progress::Progress() : m_state(std::make_shared<State>()) {}

Progress Progress::part(double share) const
{
    Progress piece = *this;
    piece.m_scale *= share;
    return piece;
}

void Progress::advance(double share) const
{
    m_state->done.fetch_add(share * m_scale, std::memory_order_relaxed);
    check();
}

void Progress::check() const
{
    if (cancelled())
        throw Cancelled();
}

void Progress::setStage(const QString& stage) const
{
    const std::scoped_lock lock(m_state->stageMutex);
    m_state->stage = stage;
}

void Progress::cancel() const
{
    m_state->cancelled = true;
}

bool Progress::cancelled() const
{
    return m_state->cancelled.load(std::memory_order_relaxed);
}

double Progress::fraction() const
{
    return std::clamp(m_state->done.load(std::memory_order_relaxed), 0.0, 1.0);
}

QString Progress::stage() const
{
    const std::scoped_lock lock(m_state->stageMutex);
    return m_state->stage;
}

} // namespace tymbal
