#include "engine/compare/report/ComparisonReport.h"
#include "engine/core/Files.h"
#include "engine/core/data/LabelTree.h"
#include "engine/explore/SoundMap.h"
#include "tests/support/UnixProgram.h"
#include "tests/support/window/PrintedFigure.h"
#include "tests/widgets/plots/MadeUpComparison.h"
#include "widgets/compare/MatrixDrawing.h"
#include "widgets/compare/ReportPdf.h"
#include "widgets/compare/ScorePlots.h"
#include "widgets/explore/ClassDrawing.h"
#include "widgets/explore/MapDrawing.h"
#include "widgets/plots/PlotView.h"
#include "widgets/plots/TrendDrawing.h"
#include "widgets/survey/ActivityDrawing.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tymbal;
using namespace tymbal::test;

namespace {

using Draw = std::function<Drawing(const PageOptions&)>;

LabelTree labelsOf(const QStringList& names)
{
    LabelTree labels;
    for (const QString& name : names)
        labels.apply({.after = {labels.draft(name)}});
    return labels;
}

Draw mapOf(const QStringList& names)
{
    const Collection collection{labelsOf(names)};
    Random random(2);
    SoundMap map;
    MapScene scene;
    for (const LabelId id : collection.labels.inOrder()) {
        map.items.emplace_back().label = id;
        const Place middle{1.0F * random.below(1000), 1.0F * random.below(1000)};
        for (int i = 0; i < 8; ++i) {
            map.points.push_back({.item = static_cast<int>(map.items.size()) - 1});
            scene.places.push_back({middle.x + random.below(60), middle.y + random.below(60)});
        }
    }
    scene.key = keyFor(map, collection, ColourBy::Label, {});
    scene.order = drawingOrder(scene.places.size());
    return std::bind_front(mapFigure, scene, MapLayout{{"umap"}}, true, "UMAP of some points.");
}

Draw classesOf(const QStringList& names, ClassPlots plots)
{
    std::vector<ClassSummary> classes;
    for (const QString& name : names) {
        const int number = static_cast<int>(classes.size()) + 1;
        classes.push_back(
            {name, QColor(0x20ccff), number, BoxPlot::of({0.01 * number, 0.5, 2, 3, 200}), 9 * number, 130 * number});
    }
    return std::bind_front(classFigure, classes, plots);
}

Draw activityOf(const QStringList& names, ActivityTable::By by)
{
    using By = ActivityTable::By;
    Random random(3);
    ActivityTable table{by, names};
    for (int i = 0; i < (by == By::Site ? 12 : 24); ++i) {
        const QString name = by == By::Hour   ? QString::number(i)
                             : by == By::Date ? QDate(2024, 6, 1).addDays(2 * i).toString(Qt::ISODate)
                                              : QString("Kaiserstuhl meadow %1").arg(i + 1);
        ActivityTable::Column& column = table.columns.emplace_back(ActivityTable::Column{name, 3600.0 + 300 * i});
        for (const QString& label : names)
            column.amounts[label].detections = random.below(3) * random.below(200);
    }
    return std::bind_front(activityFigure, table, ActivityTable::Measure::Detections);
}

Draw trendsOf(const QStringList& names)
{
    MeasurementReport report;
    report.labels = labelsOf(names);
    for (const LabelId id : report.labels.inOrder()) {
        for (const double celsius : {14, 19, 25}) {
            SingerReport singer{id};
            singer.summary.add(Measure::SyllableRate, number(id) + celsius);
            report.recordings.push_back({{.notes = {{}, celsius, "ambient"}}, {singer}});
        }
    }
    return [report](const PageOptions& page) { return trendFigure(report, Measure::SyllableRate, page); };
}

MatrixSheet alone(MatrixSheet sheet)
{
    sheet.trials = {2};
    return sheet;
}

Draw scoresOf(const MatrixSheet& sheet, const QString& id)
{
    return std::bind_front(barFigure, std::ranges::find(scorePlots(), id, &ScorePlot::id)->of(sheet));
}

/// By the name of its kind. Those that name no class start with "scores".
std::map<QString, Draw> everyFigure(int classes)
{
    const MatrixSheet sheet = madeUpSheet(classes);
    const QStringList& names = sheet.classes();
    return {{"matrix", std::bind_front(matrixFigure, alone(sheet))},
            {"matrices", std::bind_front(matrixFigure, sheet)},
            {"scores", scoresOf(sheet, "scores")},
            {"scoresByFold", scoresOf(sheet, "folds")},
            {"classOfOne", scoresOf(alone(sheet), "classes")},
            {"classOfFour", scoresOf(sheet, "classes")},
            {"map", mapOf(names)},
            {"both", classesOf(names, ClassPlots::Both)},
            {"counts", classesOf(names, ClassPlots::Counts)},
            {"durations", classesOf(names, ClassPlots::Durations)},
            {"hours", activityOf(names, ActivityTable::By::Hour)},
            {"dates", activityOf(names, ActivityTable::By::Date)},
            {"sites", activityOf(names, ActivityTable::By::Site)},
            {"trends", trendsOf(names)}};
}

/// What `command` prints when it is run beside a file, with that file's name in the place of "%1".
QString outputOf(const QString& command, const QString& path)
{
    const QFileInfo file(path);
    return runUnixProgram(file.path(), command.arg(file.fileName()).split(' ')).out;
}

} // namespace

/// To look at the files, name a folder in TYMBAL_KEEP_EXPORTS.
class ExportsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    QString pathOf(const QString& name) const
    {
        return QDir(qEnvironmentVariable("TYMBAL_KEEP_EXPORTS", m_scratch.path())).filePath(name);
    }

    PrintedFigure print(const Drawing& drawing, const QString& name = "figure") const
    {
        paintForFile(pathOf(name + ".svg"), drawing, 300)();
        return PrintedFigure(pathOf(name + ".svg"));
    }

    static void addClassCounts()
    {
        QTest::addColumn<int>("classes");
        for (const int classes : {4, 32, 105})
            QTest::addRow("%d", classes) << classes;
    }

private slots:
    // Off the screen, Qt for Windows knows no font by another name.
    void initTestCase() { QFont::insertSubstitution("Arial", "Liberation Sans"); }

    void everyFigureIsLegibleAndNamesEveryClass_data() { addClassCounts(); }
    void everyFigureIsLegibleAndNamesEveryClass()
    {
        QFETCH(int, classes);
        QStringList faults;
        for (const auto& [kind, draw] : everyFigure(classes)) {
            for (const int widthMm : {85, 180}) {
                const QString name = QString("%1-%2-%3").arg(kind).arg(classes).arg(widthMm);
                const PrintedFigure figure = print(draw({.widthMm = 1.0 * widthMm, .caption = widthMm > 85}), name);
                const auto expect = [&](bool met, const QString& fault) {
                    faults += met ? QStringList() : QStringList{name + ": " + fault};
                };
                const QString fault = figure.fault();
                expect(fault.isEmpty(), fault);
                const QString italics = figure.textsThat(&PrintedFigure::Text::italic).join(' ');
                const auto isNamed = [&](const QString& species) { return italics.contains(species); };
                expect(kind.startsWith("scores") || std::ranges::all_of(madeUpSpecies(classes), isNamed),
                       "a name is missing");
                // A hundred legible names need more than a page's width, or than a column's.
                const bool mayOverflow = classes > 100 ? kind.startsWith("matri") || widthMm == 85
                                                       : classes > 4 && widthMm == 85 && kind.startsWith("matri");
                const QSizeF mm = figure.sizeMm();
                expect(mayOverflow || (mm.width() < widthMm + 0.5 && mm.height() < 240.5),
                       QString("%1 by %2 mm").arg(mm.width()).arg(mm.height()));
            }
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void everyFormatHasTheFiguresSize_data() { addClassCounts(); }
    void everyFormatHasTheFiguresSize()
    {
        QFETCH(int, classes);
        const Drawing drawing = matrixFigure(alone(madeUpSheet(classes)), {});
        QCOMPARE(drawing.heatMaps[0].frame.rect.width(), drawing.heatMaps[0].frame.rect.height());
        const QSizeF points = QSizeF(drawing.size) / PlotStyle::unitsPerPoint;
        const QString stem = pathOf(QString("format-%1").arg(classes));
        for (const char* ending : {".png", ".tif", ".pdf"})
            paintForFile(stem + ending, drawing, 144)();
        const QImage tiff(stem + ".tif", "tiff");
        QCOMPARE(tiff.size(), (2 * points).toSize());
        QCOMPARE(qRound(tiff.dotsPerMeterX() * 0.0254), 144);
        QCOMPARE(tiff.convertToFormat(QImage::Format_RGB32),
                 QImage(stem + ".png").convertToFormat(QImage::Format_RGB32));
        const QString info = outputOf("pdfinfo %1", stem + ".pdf").simplified();
        QVERIFY2(info.contains("Pages: 1 ") &&
                     info.contains(QString("%1 x %2 pts").arg(qRound(points.width())).arg(qRound(points.height()))),
                 qPrintable(info));
    }

    void aReportsMatricesAreWholeSquareVectors_data() { addClassCounts(); }
    void aReportsMatricesAreWholeSquareVectors()
    {
        QFETCH(int, classes);
        const MatrixSheet sheet = madeUpSheet(classes);
        const QString path = pathOf(QString("report-%1.pdf").arg(classes));
        saveReportPdf(path, sheet.comparison, {"/data"});
        QCOMPARE(outputOf("pdfimages -list %1", path).count('\n'), 2); // its headings alone

        const QString text = outputOf("pdftotext -layout %1 -", path);
        const QString prose = reportHtml(*sheet.comparison, {"/data"}, ReportMatrices::LeftOut);
        for (const QRegularExpressionMatch& heading : QRegularExpression("<h\\d>(.*?)<").globalMatch(prose))
            QCOMPARE(text.count(heading.captured(1)), 1);
        QCOMPARE(text.count(QRegularExpression(R"([a-z] +10( +\d\.\d{3}){3})")), classes); // rows by class

        // The first and the last class are named beside the rows, and below the columns.
        int matrices = 0;
        for (const QString& page : outputOf("pdftotext -bbox %1 -", path).split("<page ")) {
            matrices += page.count(">Predicted<");
            if (!page.contains(">Predicted<") || classes == 4)
                continue;
            const QString genus = sheet.classes().first().section(' ', 0, 0);
            const auto extent = [&](bool level) {
                const QRegularExpression word(R"re(xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">()re" + genus +
                                              '|' + sheet.classes().last().section(' ', 0, 0) + ")<");
                std::vector<double> places;
                for (const QRegularExpressionMatch& match : word.globalMatch(page)) {
                    const auto at = [&](int index) { return match.captured(index).toDouble(); };
                    if ((at(3) - at(1) > at(4) - at(2)) == level)
                        places.push_back(level ? at(2) : at(1));
                }
                return places.empty() ? 0 : std::ranges::max(places) - std::ranges::min(places);
            };
            QVERIFY2(extent(true) > 5 * classes && std::abs(extent(true) - extent(false)) < 1,
                     qPrintable(QString("%1 by %2").arg(extent(false)).arg(extent(true))));
        }
        QCOMPARE(matrices, 4);

        const QString html = reportHtml(*sheet.comparison, {"/data"});
        writeFile(pathOf(QString("report-%1.html").arg(classes)), html.toUtf8());
        QCOMPARE(html.count("<svg"), 4);
        QCOMPARE(html.count(R"(<tspan font-style="italic">)" + sheet.classes().last() + '<'), 8);
        QCOMPARE(html.count(R"(<i class="taxon">)"), classes);
    }

    void panelsAreLettered()
    {
        const auto bold = [&](const Draw& draw, PanelLetters letters) {
            return print(draw({.letters = letters})).textsThat(&PrintedFigure::Text::bold).join('|').simplified();
        };
        const std::map<QString, Draw> figures = everyFigure(4);
        QVERIFY(bold(figures.at("matrices"), PanelLetters::Capital).startsWith("A Decision tree|B Random forest|C "));
        QVERIFY(bold(figures.at("matrices"), PanelLetters::None).startsWith("Decision tree|Random forest|"));
        QVERIFY(!bold(figures.at("matrix"), PanelLetters::Capital).startsWith("A "));
        QCOMPARE(bold(figures.at("both"), PanelLetters::Bracketed), "(a)|(b)");
        QVERIFY(figures.at("both")({}).caption.simplified().contains("(B) Durations"));
    }

    void theCaptionIsOptionalAndGivesTheBandUsed()
    {
        MatrixSheet sheet = madeUpSheet(4);
        Comparison comparison = *sheet.comparison;
        TestedFeatures features = *comparison.trials[2].features;
        features.recipe = {"song"};
        features.band = {2000, 9000};
        comparison.trials[2].recipe = {"song"};
        comparison.trials[2].features = std::make_shared<const TestedFeatures>(features);
        sheet.comparison = std::make_shared<const Comparison>(comparison);

        const QString words = print(matrixFigure(alone(sheet), {})).words();
        QVERIFY2(words.contains("band 2–9 kHz.") && !words.contains("22.05"), qPrintable(words));
        const Drawing bare = matrixFigure(sheet, {.caption = false});
        QVERIFY(!print(bare).words().contains("kHz"));
        QVERIFY2(bare.caption.contains("0–22.05 kHz (MFCC), 2–9 kHz ("), qPrintable(bare.caption));
        QVERIFY(reportHtml(comparison, {"/data"}).contains("2–9 kHz"));
    }

    void aClassThatWasNotTestedHasNoScore()
    {
        MatrixSheet sheet = alone(madeUpSheet(4));
        Comparison comparison = *sheet.comparison;
        for (Trial& trial : comparison.trials) {
            trial.perRecording.predictions.resize(30);
            comparison.count(trial);
        }
        sheet.comparison = std::make_shared<const Comparison>(comparison);
        const std::vector<double> recall = scoresOf(sheet, "classes")({}).barCharts.at(0).series.at(0).values;
        QVERIFY(recall[2] > 0 && std::isnan(recall[3]));
        QCOMPARE(print(matrixFigure(sheet, {})).fault(), "");
        QCOMPARE(reportHtml(comparison, {"/data"}).count(">–</td>"), 3);
    }

    void namesStayTextAndOnlyTaxaAreItalic()
    {
        MatrixSheet sheet = alone(madeUpSheet(4));
        Comparison comparison = *sheet.comparison;
        comparison.dataset.classes = {"Grylluscampestris", "Gryllus <i>&amp;%1", "Platypleura cf. catenata",
                                      "background"};
        comparison.dataset.classRanks = {"species", "species", "", ""};
        sheet.comparison = std::make_shared<const Comparison>(comparison);
        const PrintedFigure figure = print(matrixFigure(sheet, {}));
        QStringList italics = figure.textsThat(&PrintedFigure::Text::italic);
        italics.removeDuplicates();
        QCOMPARE(italics, (QStringList{"Grylluscampestris", "Gryllus", "Platypleura", "catenata"}));
        QVERIFY(figure.words().contains("Gryllus <i>&amp;%1"));
        const QString html = reportHtml(comparison, {"/data"});
        QVERIFY(!html.contains("<i>") && html.contains("Gryllus</tspan> &lt;i&gt;&amp;amp;%1<"));
    }
};

QTEST_MAIN(ExportsTest)
#include "ExportsTest.moc"
