// Takes the main window through every feature, as a user would:
//   WindowBench MANIFEST.csv LONG.wav SEASON_FOLDER SEASON_TRUTH.csv [--only REGEX] [--cpu] [--keep PROJECT]
// Each line has the seconds from the action to the shown result, the longest stretch that the GUI thread spent away
// from its event loop, and for a job, the time from Cancel to its end. Nothing is cached between works.

#include "app/gui/compare/CompareWorkspace.h"
#include "app/gui/explore/ExploreWorkspace.h"
#include "app/gui/explore/MapRunner.h"
#include "app/gui/plates/PlateWindow.h"
#include "engine/audio/AudioReader.h"
#include "engine/survey/SurveyRun.h"
#include "tests/bench/gui/Tour.h"
#include "widgets/tiles/TileGrid.h"

#include <QComboBox>
#include <QCommandLineParser>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

using namespace tymbal;
using namespace tymbal::test;

namespace {

constexpr int labelCount = 100'000;

/// An Audacity label track of nine species, spread over the whole of `audio`. A colleague's moves the end of
/// every tenth label.
QByteArray labelsFor(const QString& audio, bool ofColleague)
{
    const double step = AudioReader(audio).format().seconds() / labelCount;
    QByteArray text;
    for (int i = 0; i < labelCount; ++i) {
        const double length = ofColleague && i % 10 == 0 ? 0.7 : 0.5;
        text += QString::asprintf("%.6f\t%.6f\tSpecies %d\n", i * step, (i + length) * step, 1 + i % 9).toUtf8();
    }
    return text;
}

std::vector<Work> exploring(const Tour& tour)
{
    const Sitting& user = tour.user;
    const auto settled = [&] { return user.find<ExploreWorkspace>()->runner().layout() != nullptr; };
    const auto choose = [&](const QString& list, const QString& text) {
        return [&, list, text](bool) { user.find<QComboBox>(list)->setCurrentText(text); };
    };
    return {{"show Explore", "open a manifest", tour.keys("Alt+2")},
            {"draw a map", "show Explore", tour.keys("Ctrl+R"), settled, true, choose("mapRecipe", "MFCC")},
            {"lay the map out by UMAP", "draw a map", tour.keys("Ctrl+R"), settled, true, choose("mapMethod", "UMAP")},
            tour.save("export the map's points", "draw a map", "map.csv", tour.command("exportMapPoints")),
            tour.save("export the map's figure", "draw a map", "map.png", tour.command("exportMapFigure"), false,
                      Tour::byWayOfPreview),
            {"select all points", "draw a map", tour.keys("Ctrl+A")},
            {.name = "label all points",
             .needs = "select all points",
             .act =
                 [&] {
                     Tour::acceptWhenAsked(true);
                     user.press("1");
                 },
             .shown = tour.lastStepIs("Label"),
             .tidy = tour.keys("Ctrl+Z")},
            {.name = "find song types", .needs = "show Explore", .act = tour.command("findTypes"), .isJob = true}};
}

std::vector<Work> comparing(const Tour& tour)
{
    const Sitting& user = tour.user;
    const auto hasResults = [&] { return user.find<CompareWorkspace>()->comparison() != nullptr; };
    const auto runs = [&] { return user.find<QListWidget>("pastRuns"); };
    return {{"show Compare", "open a manifest", tour.keys("Alt+3")},
            {"compare classifiers", "show Compare", tour.keys("Ctrl+R"), hasResults, true},
            {"reopen a run", "compare classifiers",
             [&, runs] { user.click(runs()->viewport(), runs()->visualItemRect(runs()->item(0)).center()); },
             hasResults, false,
             [&, runs](bool) {
                 user.find<QTabWidget>("compareSide")->setCurrentIndex(1);
                 runs()->clearSelection();
             }},
            tour.save("report a run as HTML", "compare classifiers", "report.html", tour.command("exportReport")),
            tour.save("report a run as PDF", "compare classifiers", "report.pdf", tour.command("exportReport")),
            tour.save("export a run's tables", "compare classifiers", {}, tour.command("exportTables"), true),
            tour.save("export a run's figure", "compare classifiers", "matrices.png",
                      tour.command("exportComparisonFigure"), false, Tour::byWayOfPreview)};
}

std::vector<Work> surveying(const Tour& tour, const QString& season, const QString& truth)
{
    const Sitting& user = tour.user;
    const auto hasTiles = [&] { return user.find<TileGrid>("reviewGrid")->model()->rowCount() > 0; };
    // Another threshold makes another survey, so the timed one resumes nothing.
    const auto chooseThreshold = [&](bool toCancel) {
        auto* threshold = user.find<QDoubleSpinBox>("surveyThreshold");
        threshold->setValue(SurveyPlan().threshold + (toCancel ? threshold->singleStep() : 0));
    };
    const auto turnTo = [&](int tab) {
        return [&, tab](bool) { user.find<QTabWidget>("surveyTabs")->setCurrentIndex(tab); };
    };
    const auto evaluate = [&, truth] {
        whenOpen<QDialog>([truth](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("evaluationData")->setText(truth);
            dialog.findChild<QCheckBox*>()->setChecked(true);
            dialog.accept();
        });
        user.find<QPushButton>("evaluateModel")->click();
    };
    return {
        {"show Survey", "open a manifest", tour.keys("Alt+4")},
        {.name = "train a model",
         .needs = "show Survey",
         .act = tour.keys("Ctrl+T"),
         .isJob = true,
         .tidy =
             [&, season] {
                 typePathWhenAsked(season);
                 user.click(user.find("addSurveyFolder"));
             }},
        {"survey a season", "train a model", tour.keys("Ctrl+R"), hasTiles, true, chooseThreshold},
        {"review a detection", "survey a season", tour.keys("A"), tour.lastStepIs("Accept")},
        {"review a page of detections", "survey a season", tour.keys("Ctrl+A R"), tour.lastStepIs("Reject"), false,
         [&](bool) { user.find("reviewGrid")->setFocus(); }},
        tour.save("export detections", "survey a season", "detections.csv", tour.command("exportDetections"), true),
        tour.save("export the detection history", "survey a season", "history.csv", tour.command("exportHistory"),
                  true),
        tour.save("export occurrences", "survey a season", "occurrences.csv", tour.command("exportOccurrences"), true),
        tour.save("report the survey as PDF", "survey a season", "survey.pdf", tour.command("exportStudy"), true),
        {"draw a sample to validate", "survey a season", [&] { user.find<QPushButton>("drawFirstSample")->click(); },
         [&] { return !user.find("drawFirstSample")->isVisible(); }, false, turnTo(2)},
        {"evaluate the model", "train a model", evaluate, [&] { return user.find("evaluationTable")->isVisible(); },
         true}};
}

std::vector<Work> annotatingAProject(const Tour& tour, const QString& keptAs)
{
    const Sitting& user = tour.user;
    const auto plateButton = [&] { return user.find<QPushButton>("savePlate"); };
    const auto hasPlate = [&] { return user.find("copyCaption")->isEnabled(); };
    Work savePlate = tour.save("save a plate", "make the usual plates", "plate.pdf", [=] { plateButton()->click(); });
    savePlate.shown = [=, written = savePlate.shown] { return written() && plateButton()->isEnabled(); };
    savePlate.tidy = [&] { user.find<PlateWindow>()->close(); };
    Work saveAs =
        tour.save("save the project as", "detect in the whole project", "saved.tymbal", tour.keys("Ctrl+Shift+S"));
    if (!keptAs.isEmpty())
        saveAs.tidy = [&, keptAs] { QFile::copy(user.document().project()->path(), keptAs); };
    return {{"detect in the whole project", "open a manifest", tour.keys("Ctrl+Shift+D"), tour.lastStepIs("Detect"),
             true, tour.after("Alt+1")},
            saveAs,
            tour.save("write a deposit", "save the project as", {}, tour.command("exportDeposit"), true),
            {"make the usual plates", "detect in the whole project", tour.command("showPlates"), hasPlate},
            savePlate,
            tour.reopen("reopen the project", "save the project as")};
}

std::vector<Work> annotatingALongFile(const Tour& tour, const QString& audio)
{
    const Sitting& user = tour.user;
    const QString labels = tour.scratch.write("labels.txt", labelsFor(audio, false));
    const auto merge = [&, theirs = tour.scratch.write("theirs.txt", labelsFor(audio, true))] {
        whenOpen<QFileDialog>([theirs](QFileDialog& dialog) {
            typePath(dialog, theirs);
            Tour::acceptWhenAsked(false);
        });
        user.find<QAction>("mergeColleague")->trigger();
    };
    const auto import = [&, labels] {
        typePathWhenAsked(labels);
        user.press("Ctrl+Shift+I");
    };
    const auto isFull = [&] { return user.segments().size() >= labelCount; };
    const auto sortBy = [&](int column) {
        return [&, column] { user.find<QTableView>("segmentTable")->sortByColumn(column, Qt::AscendingOrder); };
    };
    const auto search = [&](const QString& text) {
        return [&, text] { user.find("segmentFilter")->findChild<QLineEdit*>()->setText(text); };
    };
    const QString imported = "import 100,000 labels";
    return {
        tour.open("open a long file", audio, false),
        tour.save("export its sound", "open a long file", "sound.wav", tour.command("exportSound"), true,
                  Tour::byWayOfOptions),
        {"detect in it", "open a long file", tour.keys("Ctrl+D"), tour.lastStepIs("Detect"), true},
        {"find similar", "detect in it", tour.keys("F"), [] { return true; }, true,
         [&](bool) { user.document().setSelection({user.segments()[user.segments().size() / 2].id}); }},
        {imported, "open a long file", import, isFull, true,
         [&](bool) {
             while (!user.segments().empty()) {
                 user.document().undo();
                 user.document().queue().finish();
             }
         }},
        {"select them all", imported, tour.keys("Ctrl+A")},
        {"label them all", "select them all", tour.keys("1"), tour.lastStepIs("Label")},
        {"undo labelling them", "label them all", tour.keys("Ctrl+Z"), tour.lastStepIs("Import")},
        {"delete them all", "select them all", tour.keys("Del"), tour.lastStepIs("Delete")},
        {.name = "undo deleting them",
         .needs = "delete them all",
         .act = tour.keys("Ctrl+Z"),
         .shown = isFull,
         .tidy = tour.keys("Esc")},
        {.name = "sort them by label", .needs = imported, .act = sortBy(3), .tidy = sortBy(-1)},
        {.name = "search them", .needs = imported, .act = search("species 3"), .tidy = search({})},
        tour.save("export them", imported, "exported.txt", tour.command("exportSegments"), true, Tour::byWayOfOptions),
        tour.save("export a figure of them", imported, "view.png", tour.command("exportFigure"), false,
                  Tour::byWayOfPreview),
        {"list a colleague's changes to them", imported, merge},
        {.name = "measure them",
         .needs = imported,
         .act = tour.command("songMeasurements"),
         .shown = [&] { return user.find("exportMeasurements")->isEnabled(); },
         .isJob = true},
        tour.save("export their measurements", "measure them", "measurements.csv",
                  [&] {
                      user.find<QTabBar>("measurementPages")->setCurrentIndex(2);
                      user.find<QPushButton>("exportMeasurements")->click();
                  }),
        {"make their song table", "measure them", tour.command("songTable"),
         [&] { return user.find("copyTable")->isEnabled(); }},
        tour.reopen("reopen their project", imported)};
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    QCommandLineParser parser;
    parser.addOptions({{"only", "Only the works whose names match.", "REGEX"},
                       {"cpu", "Stalls and Cancel in processor time, for a machine that has other work."},
                       {"keep", "Copy the collection's project here once it is saved.", "PROJECT"}});
    parser.process(application);
    QStringList paths = parser.positionalArguments();
    if (paths.size() != 4)
        throw UsageError("usage: WindowBench MANIFEST.csv LONG.wav SEASON_FOLDER SEASON_TRUTH.csv [OPTION...]");
    for (QString& path : paths)
        path = QFileInfo(path).absoluteFilePath();

    const Scratch scratch;
    qputenv("XDG_CACHE_HOME", scratch.path("cache").toUtf8());
    const Sitting user(scratch, {1600, 860});
    const Tour tour{user, scratch};
    std::vector<Work> works = {tour.open("open a manifest", paths[0], true)};
    for (const std::vector<Work>& more :
         {exploring(tour), comparing(tour), surveying(tour, paths[2], paths[3]),
          annotatingAProject(tour, parser.value("keep")), annotatingALongFile(tour, paths[1])})
        works.insert(works.end(), more.begin(), more.end());
    WorkTimer(user, parser.isSet("cpu"), scratch.path("cache/tymbal"))
        .run(works, QRegularExpression(parser.value("only")));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
