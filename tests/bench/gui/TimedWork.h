#pragma once

#include "tests/support/ThreadClock.h"
#include "tests/support/window/Sitting.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QThread>

#include <cstdio>

namespace tymbal::test {

/// One thing that a user does.
struct Work {
    QString name;
    QString needs; ///< the earlier work that it builds on
    std::function<void()> act;
    /// Whether the result is on screen. It is asked only while no job runs.
    std::function<bool()> shown = [] { return true; };
    bool isJob = false;
    /// These two are not timed. A job is prepared twice: first to be cancelled, then to finish.
    std::function<void(bool toCancel)> prepare = [](bool) {};
    std::function<void()> tidy = [] {};
};

/// Times works in a running event loop, and prints a line for each.
class WorkTimer {
public:
    /// With `byProcessor`, a stall is in the GUI thread's processor time and Cancel is in the whole program's, which
    /// other load on the machine disturbs little.
    WorkTimer(const Sitting& user, bool byProcessor, QString cacheFolder)
        : m_user(user), m_byProcessor(byProcessor), m_cacheFolder(std::move(cacheFolder))
    {
        m_clock.start();
        std::puts("work\tseconds\tstall_ms\tcancel_ms");
    }

    /// Does those that `wanted` matches, and without a line, those that they need.
    void run(const std::vector<Work>& works, const QRegularExpression& wanted) const
    {
        QStringList needed;
        for (std::size_t i = works.size(); i-- > 0;) {
            if (works[i].name.contains(wanted) || needed.contains(works[i].name))
                needed << works[i].name << works[i].needs;
        }
        for (const Work& work : works) {
            if (!needed.contains(work.name))
                continue;
            bool wasIdle = false;
            QTimer watchdog;
            watchdog.callOnTimeout([&] {
                if (jobs().empty() && wasIdle)
                    qFatal("\"%s\" gave no result. %s", qPrintable(work.name), qPrintable(m_user.banner()));
                wasIdle = jobs().empty();
            });
            watchdog.start(patienceMs);
            const bool printed = work.name.contains(wanted);
            const QString cancelMs = printed && work.isJob ? timeCancel(work) : QString();
            const auto [seconds, stallMs] = time(work);
            if (printed)
                std::printf("%s\t%.3f\t%.1f\t%s\n", qPrintable(work.name), seconds, stallMs, qPrintable(cancelMs));
            std::fflush(stdout);
        }
    }

private:
    static constexpr double cancelAtFraction = 0.3;
    static constexpr int cancelByMs = 2000;
    static constexpr int aftermathMs = 120; ///< for repaints, and for what the window puts off
    static constexpr int patienceMs = 30'000;

    const std::list<Jobs::Job>& jobs() const { return m_user.bench().jobs.running(); }
    double wallMs() const { return 1e-6 * m_clock.nsecsElapsed(); }

    /// Unlike QTest's waits, it never sleeps outside the event loop.
    static void runUntil(const std::function<bool()>& done)
    {
        QEventLoop loop;
        QTimer poll;
        poll.callOnTimeout([&] {
            if (done())
                loop.quit();
        });
        poll.start(1);
        loop.exec();
    }

    void rest() const
    {
        runUntil([this, end = wallMs() + aftermathMs] { return wallMs() > end && isIdle(); });
    }

    bool isIdle() const { return isSettled(m_user.bench()) && QThread::currentThread()->loopLevel() == 1; }

    void prepare(const Work& work, bool toCancel) const
    {
        QDir(m_cacheFolder).removeRecursively();
        m_user.settle();
        work.prepare(toCancel);
        rest();
    }

    /// Seconds to the result, and the longest stall in milliseconds.
    std::pair<double, double> time(const Work& work) const
    {
        prepare(work, false);
        const auto now = [this] { return m_byProcessor ? threadMilliseconds() : wallMs(); };
        double stallMs = 0;
        QTimer heart;
        heart.callOnTimeout([&, last = now()]() mutable {
            const double before = std::exchange(last, now());
            stallMs = std::max(stallMs, last - before);
        });
        heart.start(1);

        const double start = wallMs();
        work.act();
        runUntil([&] { return isIdle() && work.shown(); });
        const double seconds = (wallMs() - start) / 1000;
        rest();
        heart.stop();
        m_user.settle();
        work.tidy();
        return {seconds, stallMs};
    }

    /// 0 where the job was over before Cancel could be pressed.
    QString timeCancel(const Work& work) const
    {
        prepare(work, true);
        Document& document = m_user.document();
        bool edited = false;
        const QObject watcher;
        QObject::connect(&document, &Document::changed, &watcher, [&] { edited = true; });
        work.act();
        runUntil([this, latest = wallMs() + cancelByMs] {
            return jobs().empty() ? isIdle()
                                  : jobs().back().progress.fraction() >= cancelAtFraction || wallMs() > latest;
        });

        const auto now = [this] { return m_byProcessor ? 1e3 * std::clock() / CLOCKS_PER_SEC : wallMs(); };
        double cancelMs = 0;
        if (const double start = now(); !jobs().empty()) {
            m_user.click(m_user.find("cancelJob"));
            runUntil([this] { return jobs().empty(); });
            cancelMs = now() - start;
        }
        rest();
        if (edited)
            document.undo();
        return QString::number(cancelMs, 'f', 1);
    }

    const Sitting& m_user;
    bool m_byProcessor;
    QString m_cacheFolder;
    QElapsedTimer m_clock;
};

} // namespace tymbal::test
