#include "Random.h"
#include "Sitting.h"

#include <QSemaphore>
#include <QThread>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int segmentCount = 2 * manyItems;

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

    /// Calls `act` while an edit's slow part is running.
    void meanwhile(const std::function<void()>& act) const
    {
        QSemaphore acted;
        document().queue().work(manyItems, [&] { return acted.tryAcquire(1, 60'000); }, [](bool) {});
        m_user->isPatient = false;
        act();
        m_user->isPatient = true;
        acted.release();
        awaitEdits(document());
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
        document().edit("Import", std::move(delta));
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
        meanwhile([&] {
            m_user->press("1 2 Del Ctrl+Z Ctrl+Y Ctrl+Z T N E W Return");
            QVERIFY(allHave(shown(), 0));
        });
        QVERIFY(allHave(shown(), 3));
        QCOMPARE(m_user->labelOf(shown().back()).toLower(), "new");
        for (const int label : {2, 1, 0}) {
            m_user->press("Ctrl+Z");
            QVERIFY(allHave(onDisk(), label));
        }
    }

    void aDragMadeMeanwhileDrawsAfterwards()
    {
        m_user->press("Esc");
        meanwhile([&] {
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
        meanwhile([&] {
            m_user->press("Ctrl+1");
            QCOMPARE(m_user->timeline().visibleRange().length(), before / 2);
            m_user->click(m_user->find("cancelJob"));
            QVERIFY(job.cancelled());
        });
    }

    void aJobsResultWaitsItsTurn()
    {
        bool delivered = false;
        meanwhile([&] {
            Jobs& jobs = m_user->bench().jobs;
            jobs.start("Quick", [](const Progress&) { return 0; }, [&](int) { delivered = true; });
            QTest::qWait(50);
            QVERIFY(!delivered);
        });
        QTRY_VERIFY(delivered);
    }

    void whatIsTypedForADialogThatWaitsIsNoCommand()
    {
        whenOpen<QDialog>([](QDialog& dialog) { dialog.reject(); });
        meanwhile([&] { m_user->press("Ctrl+L 1 Del"); });
        QVERIFY(allHave(shown(), 0));
    }

    void closingMeanwhileLosesNothing()
    {
        m_user->isPatient = false;
        m_user->press("1 2");
        QVERIFY(m_user->window().close());
        QVERIFY(!document().project() && allHave(onDisk(), 2));
    }

    void keysMeantForOneProjectNeverReachTheNext()
    {
        const QString other = m_scratch->path("other.tymbal");
        document().project()->saveCopy(other);
        meanwhile([&] {
            m_user->press("1");
            m_user->window().projects().open({other});
            m_user->press("Ctrl+A Del");
        });
        QCOMPARE(document().project()->path(), other);
        QVERIFY(allHave(shown(), 0) && allHave(onDisk(), 1));
    }

    void aDeltaThatAnotherEditHasOvertakenIsRefused()
    {
        meanwhile([&] {
            m_user->press("1");
            document().edit("Stale", {.segments = {.before = {shown().front()}}});
        });
        VERIFY_HAS(m_user->banner(), "changed meanwhile");
        QVERIFY(allHave(onDisk(), 1));
    }

    /// However steps nest and wherever they run, their order is that of plain calls.
    void aTurnIsNeverInterrupted()
    {
        EditQueue queue;
        QStringList log;
        const std::function<void(const QString&, bool)> step = [&](const QString& name, bool queued) {
            log << name;
            Random random(qHash(name, 0));
            for (int child = name.size() < 5 ? random.below(4) : 0; child > 0; --child) {
                const auto next = [&step, inner = name + QString::number(child), queued](const auto&...) {
                    step(inner, queued);
                };
                const int way = random.below(4);
                if (!queued)
                    next();
                else if (way == 0)
                    queue.run(next);
                else if (way == 1)
                    queue.work(manyItems, []() -> int { throw Error("no"); }, [](int) {}, next);
                else
                    queue.work(way == 2 ? manyItems : 1, [] { return 0; }, next);
            }
        };
        for (const QChar name : QString("abcdefgh"))
            step(name, false);
        const QStringList plain = std::exchange(log, {});
        for (const QChar name : QString("abcdefgh"))
            queue.run([&step, name] { step(name, true); });
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE_GT(plain.size(), 30);
        QCOMPARE(log, plain);
    }
};

QTEST_MAIN(LargeEditTest)
#include "LargeEditTest.moc"
