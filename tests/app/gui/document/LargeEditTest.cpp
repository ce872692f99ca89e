#include "Sitting.h"
#include "Waiting.h"

#include <QSemaphore>
#include <QThread>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int segmentCount = 2 * manyItems;

/// Calls `act` on the GUI thread in the middle of a wait.
void waitAnd(const std::function<void()>& act)
{
    QSemaphore acted;
    QTimer::singleShot(0, qApp, [&] {
        act();
        acted.release();
    });
    runAside([&] { acted.acquire(); });
}

} // namespace

class LargeEditTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;
    QString m_path;
    RecordingId m_recording{};

    Document& document() const { return m_user->document(); }
    std::vector<Segment> shown() const { return {m_user->segments().begin(), m_user->segments().end()}; }
    std::vector<Segment> onDisk() const
    {
        const SegmentList list(Project(m_path, Project::Access::Read).segments(m_recording));
        return {list.begin(), list.end()};
    }
    static bool allHave(const std::vector<Segment>& segments, int label)
    {
        return std::ranges::count(segments, LabelId(label), &Segment::label) == segmentCount;
    }

    /// Calls `act` during the first wait that `keys` lead to.
    void pressAndMeanwhile(const QString& keys, const std::function<void()>& act) const
    {
        QCoreApplication::processEvents();
        QMetaObject::invokeMethod(qApp, act, Qt::QueuedConnection);
        m_user->press(keys);
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->sing("a.wav")});
        m_path = m_scratch->path("p.tymbal");
        typePathWhenAsked(m_path);
        m_user->press("Ctrl+S");
        m_recording = document().currentId();

        Delta delta;
        for (const int key : {1, 2})
            delta.labels.add({.id = LabelId(key), .name = QString("Species %1").arg(key), .key = key});
        // Ids do not follow time.
        for (int i = 0; i < segmentCount; ++i) {
            const Frame start = 3 * (i * 7 % segmentCount);
            delta.segments.add(
                {.id = document().newId<SegmentId>(), .recording = m_recording, .span = {{start, start + 2}}});
        }
        QVERIFY(document().edit("Import", std::move(delta)));
        m_user->settle();
        m_user->press("Ctrl+A");
    }
    void cleanup() { m_user.reset(); }

    void whatIsAnnouncedIsOnDiskAndUndoIsExact()
    {
        const std::vector<Segment> original = shown();
        const QObject watcher;
        int agreed = 0;
        connect(&document(), &Document::changed, &watcher, [&] { agreed += shown() == onDisk() ? 1 : 0; });
        m_user->press("1 Del");
        QVERIFY(shown().empty() && document().selection().empty() && document().selectedSegments().empty());
        m_user->press("Ctrl+Z");
        QVERIFY(allHave(shown(), 1));
        QCOMPARE(document().tally().of(LabelId(1)).confirmed, segmentCount);
        m_user->press("Ctrl+Z");
        QVERIFY(shown() == original);
        QCOMPARE(agreed, 4);
        QVERIFY(std::ranges::equal(document().selectedSegments(), m_user->segments(), {}, {},
                                   [](const Segment& segment) { return &segment; }));
    }

    void keysPressedMeanwhileFollowInOrder()
    {
        bool untouched = false;
        pressAndMeanwhile("1", [&] {
            m_user->press("2 Del Ctrl+Z T N E W Return");
            untouched = allHave(shown(), 0);
        });
        QVERIFY(untouched);
        QTRY_VERIFY(allHave(shown(), 3));
        QCOMPARE(m_user->labelOf(shown().back()).toLower(), "new");
        for (const int label : {2, 1, 0}) {
            document().undo();
            QVERIFY(allHave(onDisk(), label));
        }
    }

    void aDragMadeMeanwhileDrawsAfterwards()
    {
        m_user->press("Esc");
        waitAnd([&] {
            m_user->drag(m_user->at(0.8), m_user->at(0.9));
            QCOMPARE(m_user->segments().size(), segmentCount);
        });
        QTRY_COMPARE(m_user->segments().size(), segmentCount + 1);
    }

    void zoomingAndCancelAreNotHeldBack()
    {
        const auto spin = [](const Progress& progress) {
            while (!progress.cancelled())
                QThread::msleep(1);
            return 0;
        };
        const Progress job = m_user->bench().jobs.start("Spinning", spin, [](int) {});
        QCoreApplication::processEvents();
        const Frame before = m_user->timeline().visibleRange().length();
        waitAnd([&] {
            m_user->press("Ctrl+1");
            QCOMPARE(m_user->timeline().visibleRange().length(), before / 2);
            m_user->click(m_user->find("cancelJob"));
            QVERIFY(job.cancelled());
        });
    }

    void aJobsResultWaitsItsTurn()
    {
        bool delivered = false;
        waitAnd([&] {
            Jobs& jobs = m_user->bench().jobs;
            jobs.start("Quick", [](const Progress&) { return 0; }, [&](int) { delivered = true; });
            jobs.running().back().thread->wait();
            QCoreApplication::processEvents();
        });
        QVERIFY(!delivered);
        QTRY_VERIFY(delivered);
    }

    void closingMeanwhileLosesNothing()
    {
        pressAndMeanwhile("1", [&] {
            m_user->press("2");
            m_user->window().close();
        });
        QVERIFY(m_user->window().isVisible());
        QTRY_VERIFY(!m_user->window().isVisible());
        QVERIFY(!document().project() && allHave(onDisk(), 2));
    }

    void workAsideGivesItsResultOrItsError()
    {
        const auto thread = [] { return QThread::currentThread(); };
        QVERIFY(aside(thread) != thread());
        QVERIFY(aside(thread, manyItems - 1) == thread());
        QCOMPARE(errorOf([] { runAside([] { throw Error("no"); }); }), "no");
    }
};

QTEST_MAIN(LargeEditTest)
#include "LargeEditTest.moc"
