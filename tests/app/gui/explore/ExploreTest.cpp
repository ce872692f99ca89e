#include "app/gui/compare/results/PlotExportDialog.h"
#include "app/gui/explore/ExploreWorkspace.h"
#include "app/gui/explore/MapRunner.h"
#include "engine/explore/MapLabelling.h"
#include "tests/support/window/Sitting.h"
#include "widgets/explore/ClassDrawing.h"
#include "widgets/explore/MapLegend.h"
#include "widgets/explore/MapView.h"
#include "widgets/tiles/TileGrid.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr LabelId cricket{1};
constexpr LabelId cicada{2};

Segment segmentAt(int id, FrameRange range, LabelId label = {}, Status status = Status::Confirmed)
{
    return {.id = SegmentId(id), .recording = RecordingId(1), .span = {range}, .label = label, .status = status};
}

std::vector<qint64> idsOf(const std::vector<MapItem>& items)
{
    std::vector<qint64> ids;
    ids.reserve(items.size());
    for (const MapItem& item : items)
        ids.push_back(number(item.segment));
    return ids;
}

} // namespace

class ExploreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;

    MapView& view() const { return *m_user->find<MapView>(); }
    const MapRunner& runner() const { return m_user->find<ExploreWorkspace>()->runner(); }
    QPoint inWindow(QPointF position) const { return view().mapTo(&m_user->window(), position.toPoint()); }
    QWindow* handle() const { return m_user->window().windowHandle(); }
    void choose(const QString& list, const QString& text) const { m_user->find<QComboBox>(list)->setCurrentText(text); }

    /// Two recordings at 3 kHz and two at 6 kHz, each of ten windows, in folders that label them if `labelled`.
    void openAndDraw(bool labelled)
    {
        QStringList paths;
        for (const QString name : {"low/ant", "low/bee", "high/cat", "high/dog"})
            paths << m_scratch->sing("data/" + (labelled ? name : name.section('/', 1)) + ".wav",
                                     name[0] == 'l' ? 3000 : 6000);
        m_user->open(labelled ? QStringList(m_scratch->path("data")) : paths);
        m_user->press("Alt+2");
        choose("mapRecipe", "MFCC");
        draw();
    }

    void draw() const
    {
        m_user->press("Ctrl+R");
        m_user->settle();
        QVERIFY(runner().layout());
    }

    void lasso(const QRectF& area, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mousePress(handle(), Qt::LeftButton, modifiers, inWindow(area.topLeft()));
        for (const QPointF corner : {area.topRight(), area.bottomRight(), area.bottomLeft()})
            QTest::mouseMove(handle(), inWindow(corner));
        QTest::mouseRelease(handle(), Qt::LeftButton, modifiers, inWindow(area.bottomLeft()));
    }
    QRectF wholeMap() const { return view().rect().adjusted(2, 2, -2, -2); }

    void clickLegend(int row) const
    {
        const auto* legend = m_user->find<MapLegend>();
        m_user->click(legend->viewport(), legend->visualRect(legend->model()->index(row, 0)).center());
    }

    QStringList categories() const
    {
        QStringList names;
        for (const MapCategory& category : view().scene().key.categories)
            names << QString("%1 %2").arg(category.name).arg(category.count);
        return names;
    }

    /// Answers the question of a bulk labelling: ticks the first row if `tickFirst`, then labels or, if it cannot,
    /// cancels.
    static void answer(bool tickFirst, QString* said = nullptr)
    {
        whenOpen<QDialog>([=](QDialog& dialog) {
            for (const QLabel* text : dialog.findChildren<QLabel*>()) {
                if (said)
                    *said += text->text();
            }
            if (tickFirst)
                QTest::mouseClick(dialog.findChild<QCheckBox*>(), Qt::LeftButton, {}, {8, 10});
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == "Label" && button->isEnabled())
                    return QTest::mouseClick(button, Qt::LeftButton);
            }
            dialog.reject();
        });
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("XDG_CACHE_HOME", m_scratch->path("cache").toUtf8());
        m_user = std::make_unique<Sitting>(*m_scratch);
    }
    void cleanup() { m_user.reset(); }

    void eachSoundIsOneItem()
    {
        Recording recording{.id = RecordingId(1), .format = {1000, 1, 9000}};
        std::vector<Segment> segments = {segmentAt(1, {0, 100}), segmentAt(2, {0, 900}),
                                         segmentAt(3, {200, 300}, cicada, Status::Proposed)};
        segments[1].tier = tiers::echeme;
        QCOMPARE(idsOf(mapItemsOf(recording, {}, {})), (std::vector<qint64>{0}));
        QCOMPARE(idsOf(mapItemsOf(recording, segments, {})), (std::vector<qint64>{2, 3}));
        QCOMPARE(idsOf(mapItemsOf(recording, segments, {MapScope::Kind::Tier, tiers::syllable})),
                 (std::vector<qint64>{1, 3}));
        recording.label = cricket;
        QCOMPARE(idsOf(mapItemsOf(recording, segments, {})), (std::vector<qint64>{0, 2, 3}));
        QCOMPARE(idsOf(mapItemsOf(recording, segments, {.labelledOnly = true})), (std::vector<qint64>{0}));
        segments[2].status = Status::Confirmed;
        QCOMPARE(idsOf(mapItemsOf(recording, segments, {.labelledOnly = true})), (std::vector<qint64>{3}));
    }

    void labellingSortsItemsByTheCautionTheyNeed()
    {
        Collection collection;
        collection.labels.apply({.after = {{cricket, {}, "cricket"}, {cicada, {}, "cicada"}}});
        const Recording& recording = collection.recordings[RecordingId(1)] = {
            .id = RecordingId(1), .path = m_scratch->sing("a.wav", 4000, 2), .format = {16000, 1, 32000}};
        std::vector<Segment> segments = {segmentAt(1, {0, 3200}, {}, Status::Proposed),
                                         segmentAt(2, {100, 900}, {}, Status::Proposed),
                                         segmentAt(3, {4000, 10400}),
                                         segmentAt(4, {12000, 13000}, cicada),
                                         segmentAt(5, {15000, 16500}),
                                         segmentAt(6, {16000, 17000}, cicada),
                                         segmentAt(7, {20000, 21000}, cricket)};
        const auto segmentsOf = [&](RecordingId) { return segments; };
        SoundMap map = extractMapPoints(gatherMapSource(collection, segmentsOf, {}, {}, {}), {{"mfcc"}}, {});
        std::vector<int> chosen;
        for (int i = 0; i < std::ssize(map.points); ++i) {
            const MapItem& item = map.items[map.points[i].item];
            QVERIFY(item.recording == recording.id && item.span.range.contains(map.points[i].span.range.start));
            if (item.segment != SegmentId(6) && (item.segment != SegmentId(3) || map.points[i].span.range.start < 7000))
                chosen.push_back(i);
        }
        const std::vector<LabelBatch> batches = planLabelling(map, chosen, cricket, collection, segmentsOf);
        QCOMPARE(batches.size(), 4U);
        QVERIFY(batches[0].caution == LabelCaution());
        QVERIFY(batches[0].delta.segments.after ==
                (std::vector{segmentAt(1, {0, 3200}, cricket), segmentAt(2, {100, 900}, cricket, Status::Proposed)}));
        const std::vector<LabelCaution> cautions = {{.partly = true}, {.overlaps = true}, {.replaces = true}};
        for (std::size_t i = 1; const std::size_t index : {2, 4, 3}) {
            QVERIFY(batches[i].caution == cautions[i - 1]);
            QVERIFY(batches[i++].delta.segments.before == std::vector{segments[index]});
        }

        QVERIFY(map.follow(batches[0].delta));
        const std::vector<ClassSummary> classes = summariseClasses(map, collection.labels, {});
        QCOMPARE(classes[1].name, "cricket");
        QCOMPARE(classes[1].instances, 3);
        QCOMPARE(classes[1].seconds.median, (0.2 + 0.0625) / 2);
        QVERIFY(!map.follow({.segments = {.before = {segments[3]}}}));
        QCOMPARE(planLabelling(map, chosen, cricket, collection, segmentsOf).back().caution, cautions[1]);
    }

    void boxPlotsFollowTukey()
    {
        const BoxPlot box = BoxPlot::of({7, 1, 2, 3, 4, 5, 6, 40});
        QCOMPARE((std::vector{box.lowWhisker, box.lowQuartile, box.median, box.highQuartile, box.highWhisker}),
                 (std::vector{1.0, 2.75, 4.5, 6.25, 7.0}));
        QCOMPARE(box.outliers, std::vector{40.0});
        QCOMPARE(BoxPlot::of({3}).highWhisker, 3);
    }

    void anEmptyWorkspaceSaysWhatToDo()
    {
        m_user->press("Alt+2 Ctrl+R Space T 1 Escape");
        QStringList buttons;
        for (const QPushButton* button : m_user->find("exploreAdvice")->findChildren<QPushButton*>())
            buttons << (button->isVisible() ? QStringList(button->text()) : QStringList());
        QCOMPARE(buttons, QStringList("Add Recordings…"));
        QVERIFY(m_user->bench().jobs.running().empty());
    }

    void pointsLeadBackToTheirSound()
    {
        openAndDraw(true);
        QCOMPARE(categories(), (QStringList{"high 20", "low 20"}));
        QCOMPARE_LE(m_user->window().minimumSizeHint().width(), 1366);
        QTest::mouseMove(handle(), inWindow(view().positionOf(12)));
        const int point = view().hovered();
        QCOMPARE_LT((view().positionOf(point) - view().positionOf(12)).manhattanLength(), 3);
        const MapPoint instance = runner().map()->points[point];

        QSignalSpy playing(&m_user->bench().player, &Player::stateChanged);
        m_user->press("Space");
        QTRY_COMPARE(playing.size(), 2);
        m_user->click(&view(), view().positionOf(12).toPoint());
        QTRY_COMPARE(playing.size(), 4);
        QCOMPARE(view().scene().selection, std::vector{point});
        QCOMPARE_LE(std::abs(m_user->bench().player.position() - instance.span.range.end),
                    instance.span.range.length());
        QTest::mouseDClick(handle(), Qt::LeftButton, {}, inWindow(view().positionOf(12)));
        QVERIFY(m_user->timeline().isVisible());
        QVERIFY(m_user->document().currentId() == runner().map()->recordingOf(instance).id);
    }

    void zoomingAndPanningFollowTheMouse()
    {
        openAndDraw(true);
        const auto gap = [&] { return QLineF(view().positionOf(0), view().positionOf(39)).length(); };
        const QPointF start = view().positionOf(0);
        const double before = gap();
        const QPointF inner = start + (QRectF(view().rect()).center() - start) / 2;
        QWheelEvent wheel(inner, view().mapToGlobal(inner), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view(), &wheel);
        QCOMPARE(gap(), 2 * before);
        QCOMPARE_LT((view().positionOf(0) - (2 * start - inner)).manhattanLength(), 2);
        const QPointF zoomed = view().positionOf(0);
        QTest::mousePress(handle(), Qt::RightButton, {}, inWindow({200, 200}));
        QTest::mouseMove(handle(), inWindow({210, 195}));
        QTest::mouseRelease(handle(), Qt::RightButton, {}, inWindow({210, 195}));
        QCOMPARE(view().positionOf(0), zoomed + QPointF(10, -5));
        m_user->press("Ctrl+F");
        QCOMPARE(view().positionOf(0), start);
    }

    void unlabelledRecordingsAreLabelledInOneStep()
    {
        openAndDraw(false);
        QCOMPARE(categories(), QStringList("No label 40"));
        choose("colourBy", "Recording");
        clickLegend(0);
        clickLegend(1);
        lasso(wholeMap());
        QCOMPARE(m_user->find<QLabel>("selectionTitle")->text(), "20 points, 2 files");
        choose("colourBy", "Label");
        answer(false);
        m_user->press("T");
        m_user->enter("Gryllus <b>");
        QTRY_COMPARE(categories(), (QStringList{"No label 20", "Gryllus <b> 20"}));
        QCOMPARE(m_user->document().undoText(), "Label 2 whole recordings");
        QVERIFY(!runner().isOutdated());
        m_user->settle();
        m_user->press("Ctrl+Z");
        QCOMPARE(categories(), QStringList("No label 40"));
        QCOMPARE(m_user->document().collection().labels.size(), 0U);
    }

    void confirmedLabelsGoOnlyWhenTicked()
    {
        openAndDraw(true);
        const QString key = QString::number(m_user->document().collection().labels.find("low")->key);
        lasso(wholeMap());
        QString said;
        answer(false, &said);
        m_user->press(key);
        VERIFY_HAS(said, "replaces a confirmed label: high");
        QCOMPARE(categories(), (QStringList{"high 20", "low 20"}));
        m_user->settle();
        answer(true);
        m_user->press(key);
        QCOMPARE(categories(), QStringList("low 40"));
    }

    void theSelectionCanBeTrimmed()
    {
        openAndDraw(true);
        const std::vector<int>& selection = view().scene().selection;
        m_user->press("Ctrl+A");
        QCOMPARE(selection.size(), 40U);
        clickLegend(0);
        lasso(wholeMap(), Qt::ControlModifier);
        QCOMPARE(selection.size(), 20U);
        const auto* grid = m_user->find<ExploreWorkspace>()->findChild<TileGrid*>();
        m_user->click(grid->viewport(), {60, 40});
        m_user->press("Shift+Right Delete");
        QCOMPARE(selection.size(), 18U);
        m_user->press("Ctrl+A");
        QCOMPARE(grid->selectedRows().size(), 18U);
        lasso(wholeMap(), Qt::ShiftModifier);
        QCOMPARE(selection.size(), 38U);
        m_user->press("Escape Escape");
        QVERIFY(selection.empty() && view().scene().highlighted.empty());
    }

    void theMapFollowsTheProject()
    {
        openAndDraw(true);
        const auto features = runner().map()->features;
        choose("mapMethod", "PCA");
        draw();
        QVERIFY(runner().map()->features == features && runner().layout()->placement.varianceShares);

        m_user->press("Ctrl+A");
        Document& document = m_user->document();
        document.edit("Remove", {.recordings = {.before = {document.collection().recordings.begin()->second}}});
        QCOMPARE(view().scene().selection.size(), 30U);
        VERIFY_HAS(m_user->find<Banner>("exploreBanner")->text(), "since this map was drawn");
        // Update, then Stop, with no turn of the event loop in which the job could end.
        m_user->find<QPushButton>("drawMapButton")->click();
        m_user->find<QPushButton>("drawMapButton")->click();
        m_user->settle();
        QCOMPARE(runner().map()->points.size(), 40U);
        draw();
        QCOMPARE(runner().map()->points.size(), 30U);

        m_user->press("Ctrl+R");
        document.setProject({});
        m_user->settle();
        QVERIFY(!runner().map() && m_user->find("exploreAdvice")->isVisible());
    }

    void everyPlotIsExported()
    {
        openAndDraw(true);
        m_user->press("N");
        m_user->find<QTabWidget>("exploreTabs")->setCurrentIndex(1);
        const QStringList words = {"t-SNE 1", "Duration (s)", "Instances", "n = 2"};
        for (int figure = 0; figure < words.size(); ++figure) {
            const QString name = QString("%1.svg").arg(figure);
            whenOpen<PlotExportDialog>([&](PlotExportDialog& dialog) {
                dialog.findChild<QComboBox*>("figure")->setCurrentIndex(figure);
                typePathWhenAsked(m_scratch->path(name));
                QTest::mouseClick(dialog.findChild<QPushButton*>("saveFigure"), Qt::LeftButton);
            });
            m_user->find<QAction>("exportMapFigure")->trigger();
            QVERIFY(m_scratch->read(name).contains(words[figure].toUtf8()) && m_scratch->read(name).contains(">high<"));
        }
        typePathWhenAsked(m_scratch->path("map.csv"));
        m_user->find<QAction>("exportMapPoints")->trigger();
        QTRY_COMPARE(m_scratch->read("map.csv").count('\n'), 41);
    }
};

QTEST_MAIN(ExploreTest)
#include "ExploreTest.moc"
