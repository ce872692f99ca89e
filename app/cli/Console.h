#pragma once

#include "app/cli/ExitStatus.h"
#include "engine/core/Error.h"
#include "engine/core/Progress.h"

#include <functional>
#include <mutex>

class QTextStream;

namespace tymbal::cli {

/// Where a command writes: results to one stream, progress and messages to the other.
class Console {
public:
    /// Progress is drawn only where `interactive`, since it overwrites its own line.
    Console(QTextStream& out, QTextStream& err, bool interactive) : m_out(out), m_err(err), m_interactive(interactive)
    {
    }

    void print(const QString& line);
    void say(const QString& line);
    /// Says that some input failed, which status() then reports.
    void fail(const Error& error);
    ExitStatus status() const { return m_status; }

    /// Runs `work`, which may print() on any thread but must not otherwise use the console, and shows its progress
    /// meanwhile.
    void showProgress(const std::function<void(const Progress&)>& work);

private:
    void drawProgress(const QString& line);

    std::mutex m_writing;
    QTextStream& m_out;
    QTextStream& m_err;
    bool m_interactive;
    qsizetype m_drawn = 0; ///< the length of the line of progress
    ExitStatus m_status = ExitStatus::Done;
};

} // namespace tymbal::cli
