#include "app/gui/document/EditQueue.h"

#include "engine/core/Error.h"

#include <QScopedValueRollback>

namespace tymbal {

void EditQueue::run(Step step)
{
    if (m_depth == 0)
        post(std::move(step));
    else if (m_outcome)
        m_restOfTurn.push_back(std::move(step));
    else
        execute(step);
}

void EditQueue::post(Step step)
{
    m_waiting.push_back(std::move(step));
    goOn();
}

void EditQueue::startWork(std::size_t items, std::function<Step()> task, Runner::Failure failed)
{
    if (!failed)
        failed = [this](const QString& message) { emit refused(message); };
    run([this, items, task = std::move(task), failed = std::move(failed)]() mutable {
        if (items < manyItems)
            return Runner::outcomeOf(task, failed)();
        m_outcome = std::make_shared<Step>();
        m_workIsDone = false;
        m_runner.start(
            [this, outcome = m_outcome, task = std::move(task), failed](const Progress&) -> Step {
                *outcome = Runner::outcomeOf(task, failed);
                return [this] { endWork(); };
            },
            failed);
    });
}

void EditQueue::endWork()
{
    m_workIsDone = true;
    announce();
    goOn();
}

void EditQueue::execute(const Step& step)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    try {
        step();
    } catch (const Error& error) {
        emit refused(error.message());
    }
}

void EditQueue::goOn()
{
    while (m_depth == 0 && !isBusy() && (m_outcome || !m_waiting.empty())) {
        if (m_outcome)
            m_waiting.push_front(std::move(*std::exchange(m_outcome, nullptr)));
        const Step step = std::move(m_waiting.front());
        m_waiting.pop_front();
        execute(step);
        std::move(m_restOfTurn.rbegin(), m_restOfTurn.rend(), std::front_inserter(m_waiting));
        m_restOfTurn.clear();
    }
    announce();
}

void EditQueue::announce()
{
    if (std::exchange(m_wasBusy, isBusy()) != isBusy())
        emit busyChanged(isBusy());
}

void EditQueue::finish()
{
    while (m_depth == 0 && isBusy()) {
        m_runner.wait();
        m_runner.cancelAll();
        endWork();
    }
}

void EditQueue::stop()
{
    m_runner.wait();
    m_runner.cancelAll();
    m_outcome = nullptr;
    m_waiting.clear();
}

} // namespace tymbal
