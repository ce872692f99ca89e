#include "app/gui/compare/results/PlotExportDialog.h"
#include "app/gui/measure/MeasurementsWindow.h"
#include "engine/edit/Edits.h"
#include "engine/measure/SongConventions.h"
#include "tests/support/OtherPrograms.h"
#include "tests/support/sounds/Studio.h"
#include "tests/support/window/Sitting.h"
#include "widgets/detector/DetectorPanel.h"
#include "widgets/plots/Legible.h"
#include "widgets/plots/TrendDrawing.h"
#include "widgets/tables/RowsModel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QTabBar>

using namespace tymbal;
using namespace tymbal::test;

#define WAIT_FOR_TEXT(text, part) QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), 30'000)

namespace {

constexpr int rate = 32000;

int columnOf(const QTableView& table, const QString& id)
{
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        if (table.model()->headerData(column, Qt::Horizontal, RowsModel::IdRole) == id)
            return column;
    }
    return -1;
}

QString cell(const QTableView& table, int row, const QString& id)
{
    return table.model()->index(row, columnOf(table, id)).data().toString();
}

void clickHeading(const QTableView& table, const QString& id)
{
    const QHeaderView* header = table.horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(columnOf(table, id)) + 20, 8});
}

void clickTab(QTabBar* tabs, int index)
{
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void clickEntry(QMenu* menu, const QString& text)
{
    menu->popup({});
    for (QAction* action : menu->actions()) {
        if (action->text() == text)
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    QFAIL(qPrintable("No entry " + text));
}

/// Its syllable rate is 30 Hz at 20 °C, and rises by 2 Hz a degree.
Song cricketAt(double celsius)
{
    Song song = Song::chirp();
    song.voice.harmonicsDb.clear();
    song.voice.sweep = 0;
    song.rhythm.jitter = 0;
    return varied(song, 4500 / song.voice.carrierHz, (2 * celsius - 10) * song.rhythm.periodSeconds);
}

} // namespace

class DetectAndMeasureTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Sitting> m_user;
    std::map<QString, SynthesisedSong> m_songs;

    Document& document() const { return m_user->document(); }
    const SynthesisedSong& song() const { return m_songs.at(document().current()->fileName()); }
    const DetectorSetup& setup() const { return m_user->find<DetectorPanel>()->setup(); }
    QTableView& table() const { return *m_user->find<QTableView>("segmentTable"); }
    QString text(const QString& name) const
    {
        const QLabel* label = m_user->find<QLabel>(name);
        const bool current = label && label->isVisible() && label->isEnabled();
        return current ? label->text() : QString();
    }
    double figure(const QString& name) const { return text(name).section(' ', 0, 0).toDouble(); }

    void record(const QString& name, const SynthesisedSong& sound)
    {
        QDir().mkpath(m_scratch->path("in"));
        writeWav(m_scratch->path("in/" + name), sound.samples, sound.sampleRate);
        m_songs[name] = sound;
    }
    void choose(const QString& command) const
    {
        const QAction* action = m_user->find<QAction>(command);
        clickEntry(qobject_cast<QMenu*>(action->associatedObjects().first()), action->text());
        m_user->settle();
    }
    void typeInto(const QString& field, const QString& typed) const
    {
        m_user->click(m_user->find(field));
        m_user->press("Ctrl+A Backspace");
        m_user->enter(typed);
    }
    /// Gives the current recording its true syllables.
    void mark(Status status = Status::Confirmed) const
    {
        Delta delta;
        for (const FrameRange range : song().syllables)
            delta.segments.add({.id = document().newId<SegmentId>(),
                                .recording = document().currentId(),
                                .span = {range},
                                .status = status});
        document().edit("Mark", delta);
    }
    void describe(std::optional<double> celsius, LabelId label = LabelId::None) const
    {
        Recording recording = *document().current();
        recording.notes = {{}, celsius, "ambient"};
        recording.label = label;
        Delta delta;
        delta.recordings.replace(*document().current(), recording);
        document().edit("Describe", delta);
    }
    MeasurementsWindow& openMeasurements() const
    {
        m_user->press("Shift+M");
        m_user->settle();
        return *m_user->find<MeasurementsWindow>();
    }
    /// Three recordings of one species, at 15, 20 and 25 °C.
    void labelAll() const
    {
        const Label label = document().collection().labels.draft("Gryllus <b>&");
        document().edit("Label", {.labels = {.after = {label}}});
        for (int row = 0; row < 3; ++row) {
            m_user->clickRow("recordingTable", row);
            mark();
            describe(std::array{20, 15, 25}[row], label.id);
        }
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        record("a.wav", sing(cricketAt(20), rate, 3, 30));
        record("b.wav", sing(cricketAt(15), rate, 2, 30));
        record("c.wav", sing(cricketAt(25), rate, 2, 30));
        m_user = std::make_unique<Sitting>(*m_scratch);
        m_user->open({m_scratch->path("in")});
    }

    void cleanup()
    {
        m_user.reset();
        m_scratch.reset();
    }

    void levelsPickedOnceHoldForTheSpecies()
    {
        labelAll();
        for (std::size_t i = 0; i < 2; ++i) {
            SegmentIds chirp;
            m_user->segments().forEachIn(song().echemes[i], [&](const Segment& part) { chirp.insert(part.id); });
            document().setSelection(chirp);
            m_user->press("Ctrl+G");
            QCOMPARE(document().selectedSegments().at(0)->span.range, song().echemes[i]);
        }
        SegmentIds groups;
        for (const Segment& segment : m_user->segments()) {
            if (segment.tier == tiers::echeme)
                groups.insert(segment.id);
        }
        document().setSelection(groups);
        choose("selectedAreSyllables");
        m_user->press("Ctrl+Shift+G");
        QCOMPARE(m_user->segments().size(), std::ssize(song().syllables));

        m_user->clickRow("recordingTable", 0);
        m_user->press("Ctrl+T");
        WAIT_FOR_TEXT(text("speciesLevels"), "Syllables every");
        WAIT_FOR_TEXT(text("detectorPreview"), QString("%1 syllables in view").arg(song().echemes.size()));
        choose("automaticLevels");
        WAIT_FOR_TEXT(text("detectorPreview"), QString("%1 syllables in view").arg(song().syllables.size()));
    }

    void aSpeciesKeepsItsLevelsThroughRenamingAndMerging()
    {
        const LabelTree& labels = document().collection().labels;
        const Label label = labels.draft("Gryllus sp.");
        document().edit("Label", {.labels = {.after = {label}}});
        const Label heir = labels.draft("Gryllus campestris");
        document().edit("Label", {.labels = {.after = {heir}}});
        describe(20, label.id);
        m_user->clickRow("recordingTable", 0);
        m_user->drag(m_user->at(0.3), m_user->at(0.6));
        choose("selectedAreEchemes");
        const auto chosen = [&] {
            m_user->settle();
            const SongConventions kept(*document().project());
            QStringList names;
            for (const LabelId id : labels.inOrder()) {
                if (kept.of(labels.nameOf(id)) != SongConvention())
                    names << labels.nameOf(id);
            }
            return names.join(',');
        };
        QCOMPARE(chosen(), "Gryllus sp.");
        Label renamed = label;
        renamed.name = "Gryllus cf. campestris";
        document().edit("Rename", {putLabel(labels, renamed)});
        QCOMPARE(chosen(), renamed.name);
        document().edit("Merge", removeLabel(*document().project(), label.id, heir.id));
        QCOMPARE(chosen(), heir.name);
        for (const auto& [key, name] : {std::pair("Ctrl+Z", renamed.name),
                                        {"Ctrl+Z", label.name},
                                        {"Ctrl+Shift+Z", renamed.name},
                                        {"Ctrl+Shift+Z", heir.name}}) {
            m_user->press(key);
            QCOMPARE(chosen(), name);
        }
    }

    void aRecordingDoesNotTakeTheLastOnesSpecies()
    {
        const Label label = document().collection().labels.draft("Gryllus");
        document().edit("Label", {.labels = {.after = {label}}});
        describe(20, label.id);
        for (const auto& [row, expected] : {std::pair(1, LabelId::None), {0, label.id}, {2, LabelId::None}}) {
            m_user->clickRow("recordingTable", row);
            m_user->drag(m_user->at(0.3), m_user->at(0.6));
            QCOMPARE(m_user->segments()[0].label, expected);
        }
    }

    void thePreviewShowsWhatARunGivesWhileItsTabIsShowing()
    {
        const QWidget* overlay = m_user->find("detectionOverlay");
        const QString all = QString("%1 syllables in view").arg(song().syllables.size());
        QVERIFY(!overlay->isVisible());
        m_user->press("Ctrl+T");
        WAIT_FOR_TEXT(text("detectorPreview"), all);
        QVERIFY(overlay->isVisible());
        QVERIFY(m_user->segments().empty());

        m_user->timeline().setVisibleRange({0, song().echemes[1].end + 500});
        WAIT_FOR_TEXT(text("detectorPreview"), "8 syllables in view");
        QTest::keyClick(m_user->find("detectorLevel"), Qt::Key_Down);
        WAIT_FOR_TEXT(text("detectorPreview"), "2 echemes in view");
        QTest::keyClick(m_user->find("detectorLevel"), Qt::Key_Up);
        m_user->click(m_user->find("runDetector"));
        m_user->settle();
        QCOMPARE(m_user->segments().size(), std::ssize(song().syllables));

        choose("previewDetector");
        QVERIFY(!overlay->isVisible());
        choose("previewDetector");
        QTRY_VERIFY(overlay->isVisible());
        m_user->press("M");
        QTRY_VERIFY(!overlay->isVisible());
    }

    void aVeryLongViewIsNotPreviewed()
    {
        record("long.wav", {.sampleRate = 384000, .samples = std::vector<float>(std::size_t{384000} * 38)});
        m_user->open({m_scratch->path("in/long.wav")});
        m_user->press("Ctrl+T");
        WAIT_FOR_TEXT(text("detectorPreview"), "Zoom in to preview");
        m_user->timeline().setVisibleRange({0, 100'000});
        WAIT_FOR_TEXT(text("detectorPreview"), "Nothing found");
    }

    void aLockedBandPicksOneSingerAndSkipsRecordingsThatCannotReachIt()
    {
        SynthesisedSong duet = sing(varied(cricketAt(12), 2.6, 1), rate, 3, 30, 7);
        mixInto(duet, song());
        record("duet.wav", duet);
        m_scratch->sing("slow.wav");
        m_user->open({m_scratch->path("in/duet.wav"), m_scratch->path("slow.wav")});
        m_user->press("Ctrl+T");
        WAIT_FOR_TEXT(text("detectorPreview"), "kHz, ");
        answerWhenAsked("–11.");
        choose("lockSingerBand");
        QVERIFY(setup().band->lowHz > 9000);

        typeInto("detectorBand", "10,5 - 13");
        QCOMPARE(setup().band, Band(10500, 13000));
        WAIT_FOR_TEXT(text("detectorPreview"), QString("%1 syllables in view, 10.5–13").arg(duet.syllables.size()));
        m_user->press("Ctrl+Shift+D");
        m_user->settle();
        QCOMPARE(m_user->segments().size(), std::ssize(duet.syllables));
        QCOMPARE(m_user->segments()[0].span.band, setup().band);
        VERIFY_HAS(m_user->banner(), "slow.wav reaches only 8 kHz");
        VERIFY_HAS(m_user->banner(), "locked band");
    }

    void aBandIsTypedOrTakenFromABox()
    {
        choose("lockBoxBand");
        VERIFY_HAS(m_user->banner(), "select a box");
        m_user->timeline().setTool(TimelineView::Tool::Select);
        m_user->drag(m_user->at(0.5, 6000), m_user->at(1, 3000));
        choose("lockBoxBand");
        QVERIFY(std::abs(setup().band->lowHz - 3000) < 150 && std::abs(setup().band->highHz - 6000) < 150);

        choose("typeBand");
        m_user->enter("300 to 900 Hz");
        QCOMPARE(setup().band, Band(300, 900));
        for (const char* bad : {"5", "5-4", "x-y", "1.2.3-4", "-1-4"}) {
            typeInto("detectorBand", bad);
            QCOMPARE(setup().band, Band(300, 900));
        }
        VERIFY_HAS(m_user->banner(), "from low to high");
        typeInto("detectorBand", "");
        QVERIFY(!setup().band);
    }

    void presetsAndTheLastSetupOutliveTheWindow()
    {
        m_user->press("Ctrl+T");
        QTest::keyClick(m_user->find("detectorMethod"), Qt::Key_Down);
        typeInto("energy.smoothing", "7");
        typeInto("detectorBand", "4-5");
        const DetectorSetup mine{{"energy", {{"smoothing", 7}}}, SongLevel::Syllable, Band(4000, 5000)};
        QCOMPARE(setup(), mine);
        whenOpen<QInputDialog>([](QInputDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<b>R&D/night\\");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        choose("savePreset");

        m_user.reset();
        m_user = std::make_unique<Sitting>(*m_scratch);
        QCOMPARE(setup(), mine);
        choose("detectorDefaults");
        QCOMPARE(setup(), DetectorSetup());
        clickEntry(m_user->find<QMenu>("presetMenu"), "<b>R&&D/night\\");
        QCOMPARE(setup(), mine);
        clickEntry(m_user->find<QMenu>("deletePresetMenu"), "<b>R&&D/night\\");
        QVERIFY(presets::names().empty());

        presets::save("old", {{"gone", {{"smoothing", 1}}}});
        presets::save("odd", {{"energy", {{"gone", 1}, {"smoothing", 1e9}}}});
        QCOMPARE(presets::named("old"), DetectorSetup());
        QCOMPARE(presets::named("odd").detector.settings, Settings({{"smoothing", 100}}));
    }

    void fittingMendsBadSettingsAndSaysWhatItsScoresAreOn()
    {
        m_user->press("Ctrl+T");
        m_user->click(m_user->find("fitToLabels"));
        VERIFY_HAS(m_user->banner(), "nothing to fit to");
        mark();
        typeInto("adaptive.shortest_gap", "40");
        WAIT_FOR_TEXT(text("detectorPreview"), QString("%1 syllables in view").arg(song().echemes.size()));
        m_user->click(m_user->find("fitToLabels"));
        m_user->settle();
        VERIFY_HAS(m_user->banner(), "Before: 0 of the");
        VERIFY_HAS(m_user->banner(), "(recall 100%), with 0 wrong (precision 100%)");
        VERIFY_HAS(m_user->banner(), "those same examples");
        WAIT_FOR_TEXT(text("detectorPreview"), QString("%1 syllables in view").arg(song().syllables.size()));
    }

    void thePanelMeasuresTheRecordingTheSelectionOrTheHighlight()
    {
        m_user->press("M");
        WAIT_FOR_TEXT(text("measuredRemark"), "no segments");
        mark(Status::Proposed);
        WAIT_FOR_TEXT(text("measuredRemark"), "From proposals");
        QCOMPARE(text("syllable_rate_hz"), "30.0 Hz");
        QVERIFY(std::abs(figure("peak_hz") - 4.5) < 0.02);
        VERIFY_HAS(text("syllable_rate_hz_detail"), "temperature unknown");
        VERIFY_HAS(text("syllable_duration_s_detail"), QString("n = %1").arg(song().syllables.size()));
        describe(20);
        QCOMPARE(text("syllable_rate_hz"), "");
        WAIT_FOR_TEXT(text("echeme_rate_hz_detail"), "at 20.0 °C ambient");
        m_user->click(m_user->find("copyMeasured"));
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "Syllable rate\tHz\t30.0\t30.0\t0.0\t30.0\t30.0\t");
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "\t20.0 °C ambient\n");

        m_user->clickRow("segmentTable", 1);
        WAIT_FOR_TEXT(text("measuredTitle"), "Selected");
        QVERIFY(std::abs(figure("syllable_duration_s") - 1000 * toSeconds(song().syllables[1].length(), rate)) < 0.1);
        QVERIFY(std::abs(figure("peak_hz") - 4.5) < 0.02);
        QCOMPARE(text("syllable_rate_hz") + text("syllables_per_echeme"), "");

        m_user->press("Return Esc");
        m_user->timeline().setTool(TimelineView::Tool::Select);
        m_user->drag(m_user->at(0.02), m_user->at(toSeconds(song().echemes[1].end, rate) + 0.05));
        WAIT_FOR_TEXT(text("measuredTitle"), "Highlighted");
        VERIFY_HAS(text("measuredRemark"), "1 syllable. 7 proposals are left out");
    }

    void missingAudioStillGivesTimes()
    {
        mark();
        lose(document().current()->path);
        m_user->press("Ctrl+T");
        WAIT_FOR_TEXT(text("detectorPreview"), "No preview. ");
        m_user->press("M");
        WAIT_FOR_TEXT(text("measuredRemark"), "no spectrum");
        QCOMPARE(text("syllable_rate_hz") + text("peak_hz"), "30.0 Hz");
    }

    void aSelectedEchemeIsMeasuredWithItsSyllables()
    {
        mark();
        const Segment echeme{document().newId<SegmentId>(), document().currentId(), {song().echemes[2]}, tiers::echeme};
        document().edit("Mark", {.segments = {.after = {echeme}}});
        document().setSelection({echeme.id});
        m_user->press("M");
        WAIT_FOR_TEXT(text("measuredRemark"), "4 syllables, 1 echeme");
        QCOMPARE(text("syllable_rate_hz"), "30.0 Hz");
    }

    void theTablesMeasurementsSortAndAreNeverStale()
    {
        new QAbstractItemModelTester(table().model(), &table());
        mark();
        const int plainColumns = table().model()->columnCount();
        choose("measurementColumns");
        WAIT_FOR_TEXT(cell(table(), 0, "syllable_period_s"), "33.3");
        QVERIFY(table().columnViewportPosition(columnOf(table(), "peak_hz")) < table().width() * 2 / 3);
        QVERIFY(table().isColumnHidden(columnOf(table(), "harmonic_4_db")));

        m_user->clickRow("segmentTable", 1);
        m_user->press("Delete");
        QCOMPARE(cell(table(), 0, "syllable_period_s"), "…");
        WAIT_FOR_TEXT(cell(table(), 0, "syllable_period_s"), "66.7");
        clickHeading(table(), "syllable_period_s");
        QCOMPARE(cell(table(), table().model()->rowCount() - 1, "syllable_period_s"), "66.7");
        m_user->press("Ctrl+Z");
        WAIT_FOR_TEXT(cell(table(), table().model()->rowCount() - 1, "syllable_period_s"), "33.");

        choose("measurementColumns");
        QCOMPARE(table().model()->columnCount(), plainColumns);
        for (int column = 0; column < plainColumns; ++column)
            QCOMPARE(table().horizontalHeader()->visualIndex(column), column);
    }

    void aFaintSyllableInATrillIsNotDrownedByItsNeighbours()
    {
        Song trill = Song::trill();
        trill.voice.harmonicsDb = {-25};
        trill.rhythm = {.syllableSeconds = 0.018, .periodSeconds = 0.022, .syllablesPerEcheme = 90, .crescendoDb = 6};
        record("trill.wav", sing(trill, rate, 3, 40));
        m_user->open({m_scratch->path("in/trill.wav")});
        m_user->press("M");
        m_user->timeline().setSelection(Span{song().syllables[30]});
        WAIT_FOR_TEXT(text("measuredTitle"), "Highlighted");
        QTRY_VERIFY(std::abs(1000 * figure("peak_hz") / trill.voice.carrierHz - 1) < 0.05);
        mark();
        m_user->timeline().setSelection({});
        document().setSelection({m_user->segments()[30].id});
        WAIT_FOR_TEXT(text("measuredTitle"), "Selected");
        QVERIFY(std::abs(1000 * figure("peak_hz") / trill.voice.carrierHz - 1) < 0.05);
    }

    void theProjectsWindowSaysWhatIsMissing()
    {
        const QPointer window = &openMeasurements();
        const auto says = [&](const QString& words) {
            return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(words);
            });
        };
        QVERIFY(says("no confirmed segments"));
        mark();
        QTest::mouseClick(window->findChild<QWidget*>("measureAgain"), Qt::LeftButton);
        QTRY_VERIFY(says("in 1 of 3 recordings"));
        clickTab(window->findChild<QTabBar*>(), 3);
        QVERIFY(says("type each recording's temperature"));
        QVERIFY(!window->findChild<QWidget*>("exportMeasurements")->isEnabled());
        describe(20);
        QVERIFY(says("has changed"));
        document().setProject({});
        QTRY_VERIFY(!window);
    }

    void theProjectsTablesSortExportAndLeadBackToTheSound()
    {
        labelAll();
        const MeasurementsWindow& window = openMeasurements();
        const QTableView& labels = *window.findChild<QTableView*>("perLabel");
        QCOMPARE(cell(labels, 0, "label"), "Gryllus <b>&");
        QTest::keyClick(window.findChild<QWidget*>("measurementFigure"), Qt::Key_Down);
        QCOMPARE(cell(labels, 0, "syllable_rate_hz"), "30.0 ± 10.0");

        clickTab(window.findChild<QTabBar*>(), 1);
        const QTableView& recordings = *window.findChild<QTableView*>("perRecording");
        clickHeading(recordings, "syllable_rate_hz");
        QCOMPARE(cell(recordings, 0, "temperature"), "15.0 °C ambient");
        const QPoint first = recordings.visualRect(recordings.model()->index(0, 0)).center();
        QTest::mouseClick(recordings.viewport(), Qt::LeftButton, {}, first);
        QTest::mouseDClick(recordings.viewport(), Qt::LeftButton, {}, first);
        QCOMPARE(document().current()->fileName(), "b.wav");

        for (const auto& [page, title] : {std::pair(0, "fit_r2"), {1, "singers"}, {2, "start_s"}}) {
            clickTab(window.findChild<QTabBar*>(), page);
            typePathWhenAsked(m_scratch->path(title));
            QTest::mouseClick(window.findChild<QWidget*>("exportMeasurements"), Qt::LeftButton);
            m_user->settle();
            VERIFY_HAS(m_scratch->read(title + QString(".csv")), title);
        }
    }

    void aLongLegendLeavesRoomForThePlotAndIsWholeOnPaper()
    {
        MeasurementReport report;
        for (int i = 0; i < 240; ++i) {
            const QString name = QString("Pseudochorthippus parallelus %1").arg(i / 4);
            if (i % 4 == 0)
                report.labels.apply({.after = {report.labels.draft(name)}});
            SingerReport singer{report.labels.find(name)->id};
            singer.summary.add(Measure::SyllableRate, i + i % 4 * 5);
            report.recordings.push_back(
                {{.notes = {{}, 10.0 + i % 4 * 3 + i % 7, i < 8 ? "recorder" : "ambient"}}, {singer}});
        }
        const Drawing shown = drawTrends(report, Measure::SyllableRate, {1100, 480}, PlotStyle::onScreen(table()));
        QVERIFY(shown.scatterCharts[0].frame.rect.height() > 150);
        VERIFY_HAS(shown.texts.at(0).text.plain(), "more");
        const Drawing printed = trendFigure(report, Measure::SyllableRate, {85, 8});
        const ScatterChart& chart = printed.scatterCharts[0];
        VERIFY_HAS(chart.frame.across.title, "recorder");
        for (const PointSeries& series : chart.series) {
            QVERIFY(QRect({}, printed.size).contains(series.legendRect));
            QVERIFY(series.legendRect.top() > chart.frame.rect.bottom());
            VERIFY_HAS(series.name.plain(), "Pseudochorthippus parallelus");
            QCOMPARE(series.hollow, series.name.plain().contains("in recorder"));
        }
    }

    void rateAgainstTemperatureIsFittedAndExported()
    {
        labelAll();
        const MeasurementReport report = measureProject(document().project()->path(), Detail::Summaries, {});
        const ScatterChart chart = trendFigure(report, Measure::SyllableRate, {}).scatterCharts.at(0);
        QCOMPARE(chart.series.at(0).name.plain(), "Gryllus <b>&: slope 2 Hz/°C, r² = 1.00, n = 3");
        QCOMPARE(chart.series[0].colour, legibleOn(Qt::white, report.labels.find("Gryllus <b>&")->colour));
        QVERIFY(chart.frame.down.from > 40 && chart.frame.down.to < 20);

        const MeasurementsWindow& window = openMeasurements();
        clickTab(window.findChild<QTabBar*>(), 3);
        for (const auto& [name, start] : {std::pair("a.png", "\x89PNG"), {"a.pdf", "%PDF"}, {"a.svg", "<?xml"}}) {
            whenOpen<PlotExportDialog>([path = m_scratch->path(name)](PlotExportDialog& dialog) {
                typePathWhenAsked(path);
                QTest::mouseClick(dialog.findChild<QWidget*>("saveFigure"), Qt::LeftButton);
            });
            QTest::mouseClick(window.findChild<QWidget*>("exportMeasurements"), Qt::LeftButton);
            QVERIFY(m_scratch->read(name).startsWith(start));
        }
        VERIFY_HAS(m_scratch->read("a.svg"), "Syllable rate (Hz)");
    }
};

QTEST_MAIN(DetectAndMeasureTest)
#include "DetectAndMeasureTest.moc"
