#include "app/gui/annotate/AnnotateWorkspace.h"
#include "app/gui/annotate/colleagues/MergeDialog.h"
#include "app/gui/dialogs/PersonName.h"
#include "app/gui/measure/MeasurementsWindow.h"
#include "engine/colleagues/merge/ColleagueWork.h"
#include "engine/measure/summary/SongTableOptions.h"
#include "tests/support/window/Sitting.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QTextBrowser>

using namespace tymbal;
using namespace tymbal::test;

class PaperAndColleaguesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;

    void import(const QByteArray& labels) const
    {
        m_user->find<AnnotateWorkspace>()->importLabels({m_scratch->write("labels/a.txt", labels)});
        m_user->settle();
    }
    MeasurementsWindow& open(const QString& action) const
    {
        m_user->find<QAction>(action)->trigger();
        m_user->settle();
        auto* window = m_user->find<MeasurementsWindow>();
        window->activateWindow();
        [&] { QTRY_COMPARE(QApplication::activeWindow(), window); }();
        return *window;
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->sing("a.wav")});
        import("0.10\t0.12\tGryllus campestris\n0.14\t0.16\tGryllus campestris\n0.18\t0.20\tGryllus campestris\n");
        QCOMPARE(m_user->segments().size(), 3);
    }

    void cleanup()
    {
        m_user.reset();
        m_scratch.reset();
    }

    void copyTakesTheWholeTable()
    {
        MeasurementsWindow& window = open("songMeasurements");
        window.findChild<QWidget*>("perLabel")->setFocus();
        QTest::keySequence(window.windowHandle(), QKeySequence::Copy);
        const QStringList lines = QApplication::clipboard()->text().split('\n');
        VERIFY_HAS(lines.value(0), "Label\tSong type\tIndividuals");
        VERIFY_HAS(lines.value(1), "Gryllus campestris\tcalling\t1");
    }

    void theSongTableIsChosenCopiedAndKept()
    {
        MeasurementsWindow& window = open("songTable");
        auto* rows = window.findChild<QListWidget*>("songTableRows");
        VERIFY_HAS(rows->findItems("Pulse rate", Qt::MatchExactly).at(0)->toolTip(), "Choose Pulses");
        QCOMPARE(rows->findItems("Syllable gap", Qt::MatchExactly).at(0)->toolTip(), "");
        rows->setCurrentItem(rows->findItems("Syllable gap", Qt::MatchExactly).at(0));
        QTest::keyClick(rows, Qt::Key_Space);
        QTest::keyClick(window.findChild<QWidget*>("songTableBy"), Qt::Key_End);
        VERIFY_HAS(window.findChild<QTextBrowser*>()->toPlainText(), "Syllable gap (ms)");
        QTest::mouseClick(window.findChild<QWidget*>("copyTable"), Qt::LeftButton);
        VERIFY_HAS(QApplication::clipboard()->mimeData()->html(), "<i>Gryllus campestris</i><br>a.wav");
        VERIFY_HAS(QApplication::clipboard()->text(), "Syllable gap (ms)\t20.0 ± 0.0 (20.0–20.0; 2)\n");

        answerWhenAsked("Shown");
        typePathWhenAsked(m_scratch->path("table.csv"));
        QTest::mouseClick(window.findChild<QWidget*>("exportMeasurements"), Qt::LeftButton);
        m_user->settle();
        VERIFY_HAS(m_scratch->read("table.csv"), "Syllable gap (ms)");
        const auto kept = SongTableOptions::fromText(m_user->document().project()->value(songTableSetting));
        QVERIFY(kept.by == SongTableOptions::By::Individual && kept.rows.contains("syllable_gap_s"));
    }

    void aCorrectedFileIsHeardChosenFromAndUndoneInOneStep()
    {
        const std::vector before(m_user->segments().begin(), m_user->segments().end());
        whenOpen<MergeDialog>([this](MergeDialog& dialog) {
            auto* table = dialog.findChild<QTableView*>("differences");
            const QAbstractItemModelTester tester(table->model());
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Space);
            const bool heard = QTest::qWaitFor([this] { return !m_user->speaker.heard().empty(); });
            QTest::mouseClick(dialog.findChild<QWidget*>("takeAll"), Qt::LeftButton);
            table->setFocus();
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Down, Qt::Key_Down, Qt::Key_T})
                QTest::keyClick(dialog.windowHandle(), key);
            auto* name = dialog.findChild<QLineEdit*>("colleagueName");
            name->selectAll();
            QTest::keyClicks(name, "Bo");
            QTest::mouseClick(dialog.findChild<QWidget*>("merge"), Qt::LeftButton);
            QVERIFY(heard);
        });
        import("0.10\t0.12\tGryllus campestris\n0.14\t0.165\tOecanthus\n0.5\t0.52\tGryllus campestris\n");
        VERIFY_HAS(m_user->banner(), "Took 1 of 3 differences");
        QCOMPARE(m_user->segments().size(), 3);
        QCOMPARE(m_user->document().project()->value(lastEditorValue), personName());
        QCOMPARE(m_user->labelOf(m_user->segments()[1]) + m_user->segments()[1].source.name, "OecanthusBo");
        m_user->settle(); // the dialog had the keyboard
        m_user->press("Ctrl+Z");
        QVERIFY(std::ranges::equal(m_user->segments(), before));
        QVERIFY(!m_user->document().collection().labels.find("Oecanthus"));
    }

    void selectedClipsLeaveOutWhatIsExcluded()
    {
        m_user->timeline().setSelection(Span{{0, 1800}});
        m_user->press("Shift+X");
        SegmentIds syllables;
        for (const Segment& segment : m_user->segments()) {
            if (segment.tier == tiers::syllable)
                syllables.insert(segment.id);
        }
        m_user->document().setSelection(syllables);
        QDir().mkpath(m_scratch->path("clips"));
        answerWhenAsked("Selected (2)");
        typePathWhenAsked(m_scratch->path("clips"));
        m_user->find<QAction>("exportClips")->trigger();
        m_user->settle();
        VERIFY_HAS(m_user->banner(), "2 clips");
    }

    void aDepositGetsAFolderOfItsOwn()
    {
        typePathWhenAsked(m_scratch->path("labels"));
        m_user->find<QAction>("exportDeposit")->trigger();
        m_user->settle();
        VERIFY_HAS(m_user->banner(), "1 recording and 3 segments");
        QVERIFY(QDir().rename(m_scratch->path("labels/a_deposit"), m_scratch->path("unpacked")));
        const Project opened(m_scratch->path("unpacked/a.tymbal"), Project::Access::Read);
        QCOMPARE(opened.collection().recordings.begin()->second.path, m_scratch->path("unpacked/audio/a.wav"));
    }
};

QTEST_MAIN(PaperAndColleaguesTest)
#include "PaperAndColleaguesTest.moc"
