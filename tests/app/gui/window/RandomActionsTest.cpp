#include "engine/core/numeric/Random.h"
#include "engine/import/Import.h"
#include "tests/support/ContentSum.h"
#include "tests/support/window/Sitting.h"

#include <QMenu>
#include <QPushButton>

using namespace tymbal;
using namespace tymbal::test;
using enum Project::Access;

namespace {

int numberFrom(const char* variable, int otherwise)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

/// Each recording but the last has so many segments that an edit of them all runs on another thread.
void makeProject(const QString& path, const QStringList& audio, int segments)
{
    Project project(path, Create);
    Delta delta =
        planImport(scanSources(audio, Grouping::ByFile, {}), {}, [&] { return project.newId<RecordingId>(); });
    for (const int key : {1, 2, 3})
        delta.labels.add({.id = LabelId(key), .name = QString("Species %1").arg(key), .key = key});
    for (const Recording& recording : delta.recordings.after) {
        const Frame count = &recording == &delta.recordings.after.back() ? 20 : segments;
        for (Frame i = 0; i < count; ++i) {
            const Frame start = i * (recording.format.frames - 40) / count;
            delta.segments.add({.id = project.newId<SegmentId>(),
                                .recording = recording.id,
                                .span = {{start, start + 40}},
                                .tier = tiers::syllable,
                                .label = LabelId(i % 10 == 0 ? 2 : 1),
                                .status = i % 7 == 0 ? Status::Proposed : Status::Confirmed});
        }
    }
    project.commit(delta);
}

/// A user who does anything at any time, and seldom waits for it.
class HastyUser {
public:
    HastyUser(const Scratch& scratch, QStringList projects, std::uint64_t seed)
        : m_user(scratch, {1000, 600}), m_projects(std::move(projects)), m_random(seed), m_answers(seed)
    {
        m_user.open({m_projects.first()});
        m_user.isPatient = false;
        QObject::connect(&document(), &Document::failed, [this](const QString& why) { faults << why; });
        QObject::connect(&document().queue(), &EditQueue::refused, [this](const QString& why) {
            if (why.contains("meanwhile"))
                faults << why;
        });
        QObject::connect(&document(), &Document::changed, [this](const Delta& delta) {
            largeEdits += delta.segments.before.size() + delta.segments.after.size() >= manyItems ? 1 : 0;
            m_expected += sumOf(delta.labels) + sumOf(delta.recordings) + sumOf(delta.segments);
        });
        QObject::connect(&document(), &Document::reset, [this] { noteOpening(); });
        noteOpening();
        m_answering.callOnTimeout([this] { answerDialog(); });
        m_answering.start(2);
    }

    void act()
    {
        static const QStringList keys =
            QString("Ctrl+A Ctrl+A Ctrl+A P Esc Tab Shift+Tab Return 1 2 3 0 A Del Shift+Del Ctrl+J "
                    "Ctrl+I Ctrl+B Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Y Alt+Down Alt+Up "
                    "Ctrl+Return Ctrl+1 Ctrl+3 Ctrl+F PgDown Home Space D B S R Ctrl+S")
                .split(' ');
        static const QStringList commands = {"deleteLabel",   "deleteLabel", "mergeLabel",       "newLabel",
                                             "timeExpansion", "detect",      "removeRecordings", "exportClips"};
        queued += document().queue().isBusy() ? 1 : 0;
        const std::size_t kind = m_random.below(100);
        if (kind < 2 || !document().project())
            openAnother();
        else if (kind < 3)
            m_user.press(m_random.below(4) == 0 ? "Ctrl+W" : "Alt+2 Alt+3 Alt+4 Alt+1");
        else if (kind < 9)
            m_user.find<QAction>(pick(commands))->trigger();
        else if (kind < 13)
            type();
        else if (kind < 20)
            pressInTimeline("Ctrl+A " + pick({"1", "2", "3", "Del Ctrl+Z", "Ctrl+J Ctrl+Z"}));
        else if (kind < 30 && m_user.timeline().isVisible())
            useMouse();
        else
            pressInTimeline(pick(keys));
        if (m_random.below(12) == 0)
            awaitEdits(document());
        else if (m_random.below(3) == 0)
            QCoreApplication::processEvents();
    }

    /// What is shown is what was announced, and what is on disk.
    void check()
    {
        m_user.settle();
        QCOMPARE(faults, QStringList());
        if (!document().project())
            return;
        const Project saved(document().project()->path(), Read);
        QCOMPARE(sumOf(saved), m_expected);
        QCOMPARE(sumOf(*document().project()), m_expected);
        QVERIFY(std::ranges::equal(SegmentList(saved.segments(document().currentId())), m_user.segments()));
        QCOMPARE(document().selectedSegments().size(), document().selection().size());
        for (const Segment* segment : document().selectedSegments())
            QVERIFY(m_user.segments().find(segment->id) == segment && document().selection().contains(segment->id));
        for (const auto& [key, count] : saved.tally().counts()) {
            QVERIFY(count.total() == 0 ||
                    (saved.collection().find(key.first) &&
                     (key.second == LabelId::None || saved.collection().labels.find(key.second))));
        }
    }

    /// The one file of each project has all that was announced.
    void quit()
    {
        QVERIFY(m_user.window().close());
        for (const auto& [path, sum] : m_left)
            QCOMPARE(sumOf(Project(path, Read)), sum);
    }

    QStringList faults;
    int largeEdits = 0;
    int queued = 0; ///< actions that came while the queue was busy

private:
    Document& document() const { return m_user.document(); }
    const QString& pick(const QStringList& choices) { return choices[m_random.below(choices.size())]; }

    void noteOpening()
    {
        if (!m_open.isEmpty())
            m_left[m_open] = m_expected;
        m_open = document().project() ? document().project()->path() : QString();
        m_expected = document().project() ? sumOf(*document().project()) : 0;
        if (m_left.contains(m_open) && m_left[m_open] != m_expected)
            faults << m_open + " is not as it was left";
    }

    void pressInTimeline(const QString& keys) const
    {
        if (!m_user.window().isActiveWindow())
            QApplication::setActiveWindow(&m_user.window());
        m_user.timeline().setFocus();
        m_user.press(keys);
    }

    void openAnother()
    {
        if (m_random.below(4) == 0)
            pressInTimeline("Ctrl+O");
        else
            m_user.window().projects().open({pick(m_projects)});
    }

    void type()
    {
        pressInTimeline(pick({"T", "O", "Y"}));
        if (qobject_cast<QLineEdit*>(QApplication::focusWidget()))
            m_user.enter(pick({"Species 1", "Species 2", "Novus", "x"}));
    }

    void useMouse()
    {
        const QRect area = m_user.timeline().spectrogramArea();
        const auto point = [&] {
            return area.topLeft() + QPoint(m_random.below(area.width()), m_random.below(area.height()));
        };
        const QPoint from = point();
        if (m_random.below(2) == 0)
            m_user.drag(from, point());
        else
            m_user.clickRow(pick({"segmentTable", "recordingTable"}), m_random.below(3));
    }

    void answerDialog()
    {
        QWidget* dialog = QApplication::activeModalWidget();
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* files = qobject_cast<QFileDialog*>(dialog);
                   files && files->fileMode() == QFileDialog::ExistingFiles) {
            typePath(*files, m_projects[m_answers.below(m_projects.size())]);
        } else if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            box->defaultButton() ? box->defaultButton()->click() : box->reject();
        } else if (auto* other = qobject_cast<QDialog*>(dialog)) {
            files || other->findChild<QLineEdit*>() || m_answers.below(2) == 0 ? other->reject() : other->accept();
        }
    }

    Sum m_expected = 0;
    QString m_open;
    std::map<QString, Sum> m_left;
    Sitting m_user;
    QStringList m_projects;
    Random m_random;
    Random m_answers;
    QTimer m_answering;
};

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    /// TYMBAL_ACTIONS sets how many, TYMBAL_SEED which, and TYMBAL_SEGMENTS how large a large edit is.
    void nothingIsLostOrOutOfStep()
    {
        // Random deletions wear a project down, so each sitting starts with new ones.
        constexpr int actionsASitting = 250;
        const int actions = numberFrom("TYMBAL_ACTIONS", 2 * actionsASitting);
        int largeEdits = 0;
        int queued = 0;
        for (int first = 0; first < actions; first += actionsASitting) {
            Scratch scratch;
            qputenv("XDG_DATA_HOME", scratch.path("share").toUtf8());
            const QStringList audio = {scratch.sing("a.wav", 2000, 0.5, 8000), scratch.sing("b.wav", 2500, 0.5, 8000),
                                       scratch.sing("c.wav", 3000, 0.5, 8000)};
            const QStringList projects = {scratch.path("p.tymbal"), scratch.path("q.tymbal")};
            for (const QString& path : projects)
                makeProject(path, audio, numberFrom("TYMBAL_SEGMENTS", manyItems + 100));
            const int seed = numberFrom("TYMBAL_SEED", 1) + first / actionsASitting;
            HastyUser user(scratch, projects, seed);
            for (int action = 1; action <= actionsASitting && !QTest::currentTestFailed(); ++action) {
                user.act();
                if (action % 50 == 0)
                    user.check();
            }
            user.quit();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
            largeEdits += user.largeEdits;
            queued += user.queued;
        }
        qInfo("%d actions, %d of them behind a slow step; %d large edits", actions, queued, largeEdits);
        QVERIFY(largeEdits > 0 && queued > 0);
    }
};

QTEST_MAIN(RandomActionsTest)
#include "RandomActionsTest.moc"
