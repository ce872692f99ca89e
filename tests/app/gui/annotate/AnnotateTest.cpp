#include "app/gui/annotate/AnnotateWorkspace.h"
#include "app/gui/annotate/exchange/LabelColumnsDialog.h"
#include "app/gui/annotate/exchange/LabelExportDialog.h"
#include "engine/core/numeric/Random.h"
#include "engine/edit/Edits.h"
#include "tests/support/sounds/WavBytes.h"
#include "tests/support/window/Sitting.h"
#include "widgets/tables/RowsModel.h"
#include "widgets/timeline/figure/FigureDialog.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenuBar>
#include <QTabWidget>
#include <QTableWidget>
#include <QTreeWidget>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int rate = 16000;

bool isNear(FrameRange range, double startSeconds, double endSeconds)
{
    return std::abs(toSeconds(range.start, rate) - startSeconds) < 0.01 &&
           std::abs(toSeconds(range.end, rate) - endSeconds) < 0.01;
}

void collectActions(const QList<QAction*>& actions, QSet<QAction*>& all)
{
    for (QAction* action : actions) {
        all << action;
        if (const QMenu* menu = QMenu::menuInAction(action))
            collectActions(menu->actions(), all);
    }
}

} // namespace

class AnnotateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;

    const SegmentList& segments() const { return m_user->segments(); }
    void draw(double from, double to) const { m_user->drag(m_user->at(from), m_user->at(to)); }
    void name(const QString& label) const
    {
        m_user->press("T");
        m_user->enter(label);
    }
    void fill(const QString& form, const QString& field, const QString& text) const
    {
        m_user->click(m_user->find(form)->findChild<QWidget*>(field));
        m_user->press("Ctrl+A");
        m_user->enter(text);
        m_user->settle();
    }
    void trigger(const QString& command) const
    {
        m_user->find<QAction>(command)->trigger();
        m_user->settle();
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        for (const QString file : {"c", "b", "a"})
            m_scratch->sing("in/" + file + ".wav", 4000, 3);
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->path("in")});
        for (const char* table : {"segmentTable", "recordingTable"})
            new QAbstractItemModelTester(m_user->find<QTableView>(table)->model(), m_user->find(table));
    }

    void cleanup()
    {
        m_user.reset();
        m_scratch.reset();
    }

    void aSegmentCarriesThePersonsName()
    {
        qputenv("USER", "ada");
        draw(0.1, 0.3);
        whenOpen<QInputDialog>([](QInputDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Ada <b>Lovelace");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        trigger("personName");
        draw(0.5, 0.7);
        QCOMPARE(segments()[0].source, (Provenance{Provenance::Kind::Person, "ada"}));
        QCOMPARE(segments()[1].source.text(), "user: Ada <b>Lovelace");
    }

    void aLabelsRoleIsSetInItsDialogAndOutlivesItsName()
    {
        draw(0.1, 0.3);
        name("Background");
        const auto roleAfter = [&](const QString& text, bool toggle) {
            whenOpen<QDialog>([text, toggle](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
                if (toggle)
                    QTest::keyClick(dialog.findChild<QCheckBox*>("background"), Qt::Key_Space);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            trigger("editLabel");
            return m_user->document().collection().labels.roleOf(segments()[0].label);
        };
        QCOMPARE(roleAfter("Rauschen", false), LabelRole::Background);
        QCOMPARE(roleAfter("Grille", true), LabelRole::Song);
        QCOMPARE(roleAfter("background singer", false), LabelRole::Song);
        QCOMPARE(roleAfter("wind", true), LabelRole::Background);
    }

    void aLabelCostsADragOrADragAndAKey()
    {
        draw(0.1, 0.3);
        m_user->press("Ctrl+B");
        m_user->enter("Gryllus campestris 1");
        draw(0.5, 0.7);
        draw(1.0, 1.2);
        name("cicada");
        draw(1.5, 1.7);
        m_user->press("1");
        draw(2.0, 2.2);
        name("CIC");
        QStringList labels;
        for (const Segment& segment : segments())
            labels << m_user->labelOf(segment).left(3);
        QCOMPARE(labels, (QStringList{"Gry", "Gry", "cic", "Gry", "cic"}));
        QVERIFY(isNear(segments()[1].span.range, 0.5, 0.7));
        QCOMPARE(m_user->document().collection().labels.size(), 2U);

        m_user->press("T");
        m_user->type("cic");
        m_user->press("Shift+Return");
        QCOMPARE(m_user->labelOf(segments()[4]), "cic");

        const auto* tree = m_user->find<QTreeWidget>("labelTree");
        m_user->click(tree->viewport(), tree->visualItemRect(tree->topLevelItem(1)).center());
        QCOMPARE(m_user->labelOf(segments()[4]), "cic");
        m_user->press("A");
        fill("segmentForm", "label", "Gry");
        QCOMPARE(m_user->labelOf(segments()[4]), "cicada");
        VERIFY_HAS(m_user->banner(), "no label");
        draw(2.5, 2.6);
        QCOMPARE(m_user->banner(), "");
    }

    void audacitysHabitsWork()
    {
        const TimelineView& timeline = m_user->timeline();
        m_user->click(&m_user->timeline(), m_user->at(1));
        m_user->click(&m_user->timeline(), m_user->at(1.5), Qt::ShiftModifier);
        QVERIFY(isNear(timeline.selection()->range, 1, 1.5));
        m_user->press("Ctrl+E");
        QVERIFY(isNear(timeline.visibleRange(), 0.975, 1.525));
        m_user->press("Ctrl+3 Ctrl+2");
        QCOMPARE(timeline.visibleRange().length(), 2 * rate);
        m_user->press("Ctrl+B Return End");
        QVERIFY(isNear(segments()[0].span.range, 1, 1.5));
        QVERIFY(timeline.cursorFrame() == 3 * rate && timeline.visibleRange().end == 3 * rate);
        m_user->press("Home Tab");
        QVERIFY(m_user->document().selection() == SegmentIds{segments()[0].id});

        m_user->press("Home Ctrl+F L Space");
        const Player& player = m_user->bench().player;
        QTRY_VERIFY(player.position() > 0);
        Frame heard = -1;
        const QObject scope;
        connect(&m_user->document(), &Document::changed, &scope, [&] { heard = player.position(); });
        m_user->press("Ctrl+M Esc Space");
        QVERIFY(!player.isPlaying());
        QCOMPARE(m_user->document().selectedSegments().at(0)->span.range.start, std::min<Frame>(heard, 2.9 * rate));
    }

    void segmentsAreReshapedAndEveryStepComesUndone()
    {
        std::vector<std::vector<Segment>> states = {{}};
        const auto keep = [&] { states.emplace_back(segments().begin(), segments().end()); };
        m_user->press("B");
        m_user->drag(m_user->at(0.5, 3000), m_user->at(1.5, 5000));
        QVERIFY(std::abs(segments()[0].span.band->highHz - 5000) < 60);
        keep();
        m_user->click(&m_user->timeline(), m_user->at(1));
        m_user->press("Ctrl+I");
        QVERIFY(segments().size() == 2 && isNear(segments()[1].span.range, 1, 1.5));
        keep();
        const int lane = m_user->timeline().laneArea(0).center().y();
        m_user->drag({m_user->at(1.25).x(), lane}, {m_user->at(1.75).x(), lane});
        QVERIFY(isNear(segments()[1].span.range, 1.5, 2));
        keep();
        m_user->press("Ctrl+A Ctrl+J");
        QVERIFY(segments().size() == 1 && isNear(segments()[0].span.range, 0.5, 2));
        keep();
        m_user->press("F2");
        m_user->enter("0,25");
        QCOMPARE(segments()[0].span.range.start, 4000);
        keep();
        m_user->press("O");
        m_user->enter("faint; 2 males");
        QCOMPARE(segments()[0].note, "faint; 2 males");
        keep();
        fill("segmentForm", "end", "99");
        VERIFY_HAS(m_user->banner(), "from 0 to 3");
        m_user->press("Del");
        QVERIFY(segments().empty());

        for (; !states.empty(); states.pop_back()) {
            m_user->press("Ctrl+Z");
            QVERIFY(std::ranges::equal(segments(), states.back()));
        }
        QCOMPARE(m_user->document().undoText(), "");
    }

    void edgesFitTheSound()
    {
        const FrameRange truth = m_scratch->lastSong.syllables.front();
        m_user->timeline().setVisibleRange({0, rate / 2});
        draw(toSeconds(truth.start, rate) - 0.012, toSeconds(truth.end, rate) + 0.006);
        m_user->press("E");
        m_user->settle();
        QVERIFY(std::abs(segments()[0].span.range.start - truth.start) < 50 &&
                std::abs(segments()[0].span.range.end - truth.end) < 50);
    }

    void proposalsAreReviewedFromTheKeyboard()
    {
        name("one");
        name("two");
        m_user->press("Ctrl+D");
        m_user->settle();
        const qsizetype found = segments().size();
        m_user->press("H Tab");
        QTRY_VERIFY(!m_user->speaker.heard().empty());
        m_user->press("Return Del 1 Return");
        QCOMPARE(segments().size(), found - 1);
        QCOMPARE((QStringList{m_user->labelOf(segments()[0]), m_user->labelOf(segments()[1]),
                              m_user->labelOf(segments()[2])}),
                 (QStringList{"two", "one", "one"}));
        QVERIFY(m_user->document().selection() == SegmentIds{segments()[3].id} &&
                segments()[3].status == Status::Proposed);
        m_user->press("Shift+Tab");
        QVERIFY(m_user->document().selection() == SegmentIds{segments()[2].id});

        const auto current = [&] { return m_user->document().current()->fileName(); };
        m_user->press("Ctrl+Return");
        QCOMPARE(current(), "b.wav");
        m_user->press("N N");
        QCOMPARE(current(), "b.wav");
        m_user->press("Alt+Up");
        QVERIFY(current() == "a.wav" && m_user->document().current()->fullyLabelled);
    }

    void similarSoundsAreProposedAcrossTheProject()
    {
        const FrameRange echeme = m_scratch->lastSong.echemes[1];
        draw(toSeconds(echeme.start, rate), toSeconds(echeme.end, rate));
        name("cricket");
        m_user->press("Shift+F");
        m_user->settle();
        QCOMPARE(segments().size(), std::ssize(m_scratch->lastSong.echemes));
        m_user->press("Alt+Down");
        QVERIFY(segments().size() > 8 && segments()[0].status == Status::Proposed);
        QCOMPARE(m_user->labelOf(segments()[0]), "cricket");
        m_user->press("Ctrl+Z");
        QVERIFY(segments().empty());
    }

    void labelsAreImportedRenamedMergedAndDeleted()
    {
        const LabelTree& labels = m_user->document().collection().labels;
        typePathWhenAsked(m_scratch->write(
            "tree.csv", "family;genus;species\nGryllidae;Gryllus;campestris\nGryllidae;Acheta;domesticus\n"));
        trigger("importLabelList");
        QCOMPARE(labels.size(), 5U);
        draw(0.5, 1);
        name("g cam");
        QCOMPARE(m_user->labelOf(segments()[0]), "Gryllus campestris");

        const auto renameTo = [&](const QString& text, bool merge) {
            whenOpen<QDialog>([text, merge](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
                if (merge)
                    answerWhenAsked("Merge");
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            trigger("editLabel");
        };
        renameTo("<b>x & y", false);
        QCOMPARE(m_user->find<QTableView>("segmentTable")->model()->index(0, 3).data(), "<b>x & y");
        renameTo("acheta domesticus", true);
        QVERIFY(labels.size() == 4 && m_user->labelOf(segments()[0]) == "Acheta domesticus");
        QCOMPARE(m_user->find<QTreeWidget>("labelTree")->currentItem()->text(2), "1");
        trigger("deleteLabel");
        QVERIFY(segments()[0].label == LabelId::None);
        m_user->press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(m_user->labelOf(segments()[0]), "Gryllus campestris");
    }

    void recordingsAreEditedInBulkSearchedAndRemoved()
    {
        const auto facts = [&](const std::function<QString(const Recording&)>& fact) {
            QStringList all;
            for (const auto& [id, recording] : m_user->document().collection().recordings)
                all << fact(recording);
            return all.join('|');
        };
        draw(0.5, 1);
        m_user->clickRow("recordingTable", 2, Qt::ControlModifier);
        fill("recordingForm", "group", "night 1");
        fill("recordingForm", "temperature", "21,5");
        fill("recordingForm", "date", "30/6/24");
        VERIFY_HAS(m_user->banner(), "2024-06-30");
        QCOMPARE(facts(&Recording::group), "night 1||night 1");
        QCOMPARE(m_user->document().current()->notes.temperatureC, 21.5);

        whenOpen<QInputDialog>([](QInputDialog& dialog) {
            dialog.setTextValue("Habitat");
            dialog.accept();
        });
        trigger("addField");
        fill("recordingForm", "field:Habitat", "heath");
        m_user->press("Ctrl+K");
        m_user->enter("HEATH night");
        QCOMPARE(m_user->find<QTableView>("recordingTable")->model()->rowCount(), 2);
        trigger("selectRecordings");
        trigger("removeRecordings");
        QCOMPARE(facts(&Recording::fileName), "b.wav");
        m_user->press("Ctrl+Z");
        QVERIFY(m_user->document().current()->fields.at("Habitat") == "heath" && segments().size() == 1);
    }

    void movedAudioIsLocatedAndKeepsItsSegments()
    {
        m_user->press("Alt+Down");
        draw(0.5, 1);
        m_user->press("Alt+Up");
        QVERIFY(QDir().rename(m_scratch->path("in"), m_scratch->path("moved")));
        m_scratch->sing("other/b.wav", 4000, 2);
        m_scratch->write("other/c.wav", m_scratch->read("moved/c.wav"));
        m_user->press("Alt+Down");
        QTRY_VERIFY(m_user->banner().contains("b.wav is not where it was"));
        typePathWhenAsked(m_scratch->path());
        trigger("locateAudio");
        VERIFY_HAS(m_user->banner(), "found: 2. Still missing: 1");
        QCOMPARE(m_user->document().current()->path, m_scratch->path("moved/b.wav"));
        QCOMPARE(segments().size(), 1);
    }

    void aSortedTableFollowsRandomEdits()
    {
        Document& document = m_user->document();
        auto* table = m_user->find<QTableView>("segmentTable");
        const QHeaderView* header = table->horizontalHeader();
        for (int clicks = 0; clicks < 2; ++clicks)
            m_user->click(header->viewport(), {header->sectionViewportPosition(2) + 20, 8});
        m_user->find("segmentFilter")->findChild<QComboBox*>()->setCurrentText("Confirmed");

        Random random(1);
        for (int step = 0; step < 80; ++step) {
            const auto randomise = [&](Segment& segment) {
                segment.span.range.start = random.below(40000);
                segment.span.range.end = segment.span.range.start + 100 * (1 + random.below(6));
                segment.status = Status(random.below(4) > 0);
            };
            Changes<Segment> changes = changeEach(document.selectedSegments(), randomise);
            for (int count = step % 9 == 0 ? 8 : random.below(2); count > 0; --count) {
                changes.add({document.newId<SegmentId>(), document.currentId()});
                randomise(changes.after.back());
            }
            random.below(5) == 0 ? document.undo() : document.edit("edit", {.segments = changes});
            if (!segments().empty())
                document.setSelection({segments()[random.below(segments().size())].id});

            std::vector<Segment> expected(segments().begin(), segments().end());
            std::erase_if(expected, [](const Segment& segment) { return segment.status == Status::Proposed; });
            std::ranges::stable_sort(expected, std::greater(),
                                     [](const Segment& segment) { return segment.span.range.length(); });
            const std::vector<qint64>& rows = qobject_cast<RowsModel*>(table->model())->ids();
            QVERIFY(
                std::ranges::equal(rows, expected, {}, {}, [](const Segment& segment) { return number(segment.id); }));
            for (int row = 0; row < std::ssize(rows); ++row)
                QCOMPARE(table->selectionModel()->isRowSelected(row),
                         document.selection().contains(SegmentId(rows[row])));
        }
    }

    void clipsAndLabelsAreExported()
    {
        draw(0.5, 1);
        name("cricket");
        draw(2, 2.5);
        QDir().mkpath(m_scratch->path("clips"));
        answerWhenAsked("Whole project");
        typePathWhenAsked(m_scratch->path("clips"));
        trigger("exportClips");
        QCOMPARE(QDir(m_scratch->path("clips/cricket")).entryList(QDir::Files),
                 (QStringList{"a_0001.wav", "a_0002.wav"}));

        m_user->press("Ctrl+D");
        m_user->settle();
        whenOpen<LabelExportDialog>([](LabelExportDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        typePathWhenAsked(m_scratch->path("labels"));
        trigger("exportSegments");
        m_user->press("Alt+Down");
        typePathWhenAsked(m_scratch->path("labels.txt"));
        trigger("importLabels");
        QVERIFY(segments().size() == 2 && isNear(segments()[1].span.range, 2, 2.5) &&
                m_user->labelOf(segments()[1]) == "cricket");
    }

    void labelsBesideAudioAreOfferedAndAnUnclearTableIsShown()
    {
        m_scratch->write("night/c.txt", "0.25\t0.5\t<b>x\n");
        m_scratch->write("night/d.csv", "0.25,620,0.5,region one\n");
        m_scratch->write(
            "night/all.csv",
            "File,Start (s),End (s),Common name,Confidence\nc.wav,0,1,Cricket,0.75\nd.wav,0,1,Cricket,0.5\n");
        m_user->window().projects().add({m_scratch->sing("night/c.wav"), m_scratch->sing("night/d.wav")});
        m_user->settle();
        VERIFY_HAS(m_user->banner(), "in 3 files");

        const auto chooseDuration = [] {
            whenOpen<LabelColumnsDialog>([](LabelColumnsDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QTableWidget*>()->cellWidget(0, 2), "D");
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
        };
        chooseDuration();
        const auto* banner = m_user->window().centralWidget()->findChild<Banner*>({}, Qt::FindDirectChildrenOnly);
        m_user->click(banner->findChild<QWidget*>("bannerAction"));
        m_user->settle();
        m_user->settle(); // the dialog had the keyboard
        VERIFY_HAS(m_user->banner(), "4 segments into 2 recordings");
        QVERIFY(segments().size() == 2 && segments()[0].status == Status::Proposed && segments()[0].confidence == 0.75);
        QCOMPARE(m_user->labelOf(segments()[1]), "<b>x");

        answerWhenAsked("d.wav");
        chooseDuration();
        typePathWhenAsked(m_scratch->path("night/d.csv"));
        trigger("importLabels");
        m_user->settle();
        VERIFY_HAS(m_user->banner(), "There already: 1");
        m_user->press("Alt+Down");
        QVERIFY(segments().size() == 2 && isNear(segments()[1].span.range, 0.25, 0.75));
        m_user->press("Ctrl+Z");
        QVERIFY(segments().empty());
    }

    void aRavenTableLinesUpWithASlowedFileAndShowsItsOtherColumns()
    {
        m_user->window().projects().add(
            {m_scratch->write("slow.wav", riff(chunk("data", ramp(16000)) + guano("TE: 10")))});
        m_user->settle();
        m_user->find<AnnotateWorkspace>()->importLabels({m_scratch->write(
            "slow.selections.txt",
            "Selection\tBegin Time (s)\tEnd Time (s)\tAnnotation\tPeak <b> (dB)\tBeg File Samp (samples)\n"
            "1\t11\t11.5\tcricket\t-45.3\t8001\n")});
        m_user->settle();
        QCOMPARE(segments().size(), 1);
        QCOMPARE(segments()[0].span.range, (FrameRange{8000, 12000}));
        const QAbstractItemModel* model = m_user->find<QTableView>("segmentTable")->model();
        VERIFY_HAS(model->index(0, 0).data(Qt::ToolTipRole).toString(), "Peak &lt;b&gt; (dB): -45.3<br>Beg");
        VERIFY_HAS(model->index(0, model->columnCount() - 1).data().toString(), "Peak <b> (dB): -45.3; Beg");
    }

    void aFigureIsSavedWhereTheLastFileWent()
    {
        QSettings().setValue("lastFolder", m_scratch->path("in"));
        whenOpen<FigureDialog>([](FigureDialog& dialog) {
            QTRY_VERIFY(dialog.isReady());
            whenOpen<QFileDialog>([](QDialog& chooser) { chooser.accept(); });
            emit dialog.saveRequested();
        });
        trigger("exportFigure");
        QVERIFY(m_scratch->read("in/a.png").startsWith("\x89PNG"));
    }

    void twoImportsAtOnceAddEachLabelOnce()
    {
        const QString path = m_scratch->write("labels.txt", "1\t2\tcricket\n");
        for (int i = 0; i < 2; ++i)
            m_user->find<AnnotateWorkspace>()->importLabels({path});
        m_user->settle();
        QCOMPARE(segments().size(), 1);
    }

    void everyCommandIsInAMenuAndOnTheSheetWithKeysOfItsOwn()
    {
        QSet<QAction*> inMenus;
        collectActions(m_user->window().menuBar()->actions(), inMenus);
        m_user->press("F1");
        const auto* sheet = m_user->find<QDialog>()->findChild<QTreeWidget*>();
        QSet<QKeySequence> keys;
        for (const QAction* menu : m_user->window().menuBar()->actions()) {
            QVERIFY2(!keys.contains(QKeySequence::mnemonic(menu->text())), qPrintable(menu->text()));
            keys << QKeySequence::mnemonic(menu->text());
        }
        QList<QAction*> elsewhere;
        for (const Workspace* other : m_user->window().findChildren<Workspace*>())
            elsewhere << (other->isVisible() ? QList<QAction*>() : other->findChildren<QAction*>());
        for (QAction* action : m_user->window().findChildren<QAction*>()) {
            if (action->shortcuts().empty() || elsewhere.contains(action))
                continue;
            QVERIFY2(inMenus.contains(action), qPrintable(action->text()));
            QVERIFY(!sheet->findItems(action->iconText().remove("…"), Qt::MatchEndsWith | Qt::MatchRecursive).empty());
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
    }

    void itFitsASmallScreen()
    {
        const QSize least = m_user->window().minimumSizeHint();
        QVERIFY(least.width() <= 1100 && least.height() <= 700);
    }
};

QTEST_MAIN(AnnotateTest)
#include "AnnotateTest.moc"
