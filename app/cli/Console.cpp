#include "app/cli/Console.h"

#include <QTextStream>

#include <future>

namespace tymbal::cli {
namespace {

constexpr const char* clearLine = "\r\x1b[K";

} // namespace

void Console::print(const QString& line)
{
    const std::scoped_lock lock(m_writing);
    if (m_interactive)
        m_err << clearLine << Qt::flush;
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
        m_err << clearLine << progress.stage() << ' ' << qRound(100 * progress.fraction()) << '%' << Qt::flush;
    }
    m_err << clearLine << Qt::flush;
    done.get();
}

} // namespace tymbal::cli
