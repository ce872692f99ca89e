#include "app/cli/Console.h"

#include <QTextStream>

#include <future>

namespace tymbal::cli {

/// It writes spaces over the last, since a console of Windows need not know escape codes.
void Console::drawProgress(const QString& line)
{
    m_err << '\r' << QString(std::exchange(m_drawn, line.size()), ' ') << '\r' << line << Qt::flush;
}

void Console::print(const QString& line)
{
    const std::scoped_lock lock(m_writing);
    if (m_interactive)
        drawProgress({});
    m_out << line << Qt::endl;
}

void Console::say(const QString& line)
{
    m_err << line << Qt::endl;
}

void Console::fail(const Error& error)
{
    say(error.message());
    m_status = ExitStatus::InputFailed;
}

void Console::showProgress(const std::function<void(const Progress&)>& work)
{
    const Progress progress;
    if (!m_interactive) {
        work(progress);
        return;
    }
    std::future<void> done = std::async(std::launch::async, work, progress);
    while (done.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
        const std::scoped_lock lock(m_writing);
        drawProgress(progress.stage() + ' ' + QString::number(qRound(100 * progress.fraction())) + '%');
    }
    drawProgress({});
    done.get();
}

} // namespace tymbal::cli
