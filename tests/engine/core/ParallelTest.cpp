#include "engine/core/Parallel.h"

#include "engine/core/Error.h"
#include "engine/core/Progress.h"

#include <QTest>

#include <atomic>
#include <thread>

using namespace tymbal;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsRunEachIndexOnceWithinTheThreadCount()
    {
        for (const int threads : {1, 2, 5}) {
            setThreadCount(threads);
            std::vector<std::atomic<int>> calls(20 * 30);
            std::atomic<int> busy = 0;
            std::atomic<bool> tooMany = false;
            parallelFor(20, [&](std::size_t outer) {
                parallelFor(30, [&](std::size_t inner) {
                    if (++busy > threads)
                        tooMany = true;
                    ++calls[outer * 30 + inner];
                    --busy;
                });
            });
            QVERIFY(std::ranges::all_of(calls, [](const auto& count) { return count == 1; }));
            QVERIFY(!tooMany);
        }
    }

    void anInnerLoopGetsTheIdleThreads()
    {
        setThreadCount(3);
        // MinGW's std::latch can miss its wake-up.
        std::atomic<int> together = 0;
        const auto meet = [&](std::size_t) {
            for (++together; together < 3;)
                std::this_thread::yield();
        };
        parallelFor(1, [&](std::size_t) { parallelFor(3, meet); });
        QCOMPARE(together, 3);
    }

    void theFailureOfTheLowestIndexIsRethrown()
    {
        setThreadCount(4);
        QString message;
        try {
            parallelFor(100, [](std::size_t index) {
                if (index >= 40)
                    throw Error(QString::number(index));
            });
        } catch (const Error& error) {
            message = error.message();
        }
        QCOMPARE(message, "40");
    }

    void partsOfAProgressAddUpAndShareCancellation()
    {
        const Progress whole;
        const Progress half = whole.part(0.5);
        parallelFor(64, [&](std::size_t) { half.part(1.0 / 64).advance(1); });
        QCOMPARE(whole.fraction(), 0.5);
        whole.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, half.check());
    }
};

QTEST_GUILESS_MAIN(ParallelTest)
#include "ParallelTest.moc"
