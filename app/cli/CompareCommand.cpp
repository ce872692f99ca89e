#include "Classifier.h"
#include "Commands.h"
#include "ComparisonFiles.h"
#include "Import.h"
#include "Project.h"
#include "Text.h"

#include <QDir>

namespace tymbal::cli {
namespace {

ComparisonPlan planFrom(const Arguments& arguments)
{
    arguments.oneOf("augment", {"none"});
    ComparisonPlan plan{arguments.methods("recipe", recipes()), arguments.methods("classifiers", classifiers())};
    plan.folds = arguments.wholeNumber("folds", ComparisonPlan::fewestFolds, ComparisonPlan::mostFolds);
    plan.seed = arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max());
    if (arguments.has("per-recording"))
        plan.instancesPerRecording = arguments.wholeNumber("per-recording", 1, 1'000'000);
    std::vector<MethodChoice> methods = plan.recipes;
    methods.insert(methods.end(), plan.classifiers.begin(), plan.classifiers.end());
    arguments.checkSettingsAreFor(methods);
    checkPlan(plan);
    return plan;
}

/// Problems with files are reported at once, and `scan` keeps them for the record.
Dataset loadDataset(const QString& data, const Arguments& arguments, Scan& scan, Console& console)
{
    const std::optional<Band> band = arguments.band();
    const auto grouping = static_cast<Grouping>(arguments.oneOf("group-by", {"auto", "name", "file"}));
    Dataset dataset;
    if (isProjectFileName(data)) {
        console.showProgress([&](const Progress& progress) { dataset = prepareDataset(data, band, progress); });
        return dataset;
    }
    if (!QFileInfo(data).isDir() && !isManifestFileName(data)) {
        throw FileError(data, QFileInfo::exists(data) ? QObject::tr("is not a project, a folder or a .csv manifest")
                                                      : QObject::tr("does not exist"));
    }

    console.showProgress([&](const Progress& progress) { scan = scanSources({data}, grouping, progress); });
    if (scan.found.empty() && scan.problems.size() == 1)
        throw FileError(scan.problems.front());
    if (!scan.offer.isEmpty())
        scan.notes << scan.offer + ' ' + QObject::tr("\"--group-by name\" does so.");
    else if (grouping == Grouping::Automatic && scan.groupedByName)
        scan.notes << QObject::tr("If they are separate recordings, add \"--group-by file\".");
    for (const FileError& problem : scan.problems)
        console.fail(problem);
    for (const QString& note : std::as_const(scan.notes))
        console.say(note);
    console.showProgress([&](const Progress& progress) {
        dataset =
            prepareDataset(collectionOf(scan), [](RecordingId) { return std::vector<Segment>(); }, band, progress);
    });
    return dataset;
}

/// Where the common band leaves most classes inaudible, no score on it could be meant, so the user must choose.
void reportBandConflict(const Dataset& dataset, Console& console)
{
    const BandConflict& conflict = *dataset.bandConflict;
    const auto option = [](Band band) { return QString("--band %1-%2").arg(band.lowHz).arg(band.highHz); };
    const QString wider = QObject::tr("\"%1\" leaves those recordings out.").arg(option(conflict.widerBand));
    if (2 * conflict.cutClasses.size() > dataset.classes.size()) {
        const QString common = QObject::tr("\"%1\" keeps them.").arg(option(conflict.commonBand));
        throw UsageError(QObject::tr("choose a band. %1 %2 %3").arg(conflict.description, wider, common));
    }
    console.say(QObject::tr("Warning: %1 %2").arg(conflict.description, wider));
}

void printScores(const Comparison& comparison, Console& console)
{
    console.print(comparison.description());
    console.print(QObject::tr("                         per recording          per instance\n"
                              "recipe      classifier   accuracy  macro F1     accuracy  macro F1"));
    for (const Trial& trial : comparison.trials) {
        console.print(QString::asprintf("%-11s %-12s %-9.3f %-12.3f %-9.3f %.3f", qPrintable(trial.recipe.id),
                                        qPrintable(trial.classifier.id), trial.perRecording.accuracy(),
                                        trial.perRecording.macroF1(), trial.perInstance.accuracy(),
                                        trial.perInstance.macroF1()));
    }
}

void runCompare(const Arguments& arguments, Console& console)
{
    const QString data = arguments.onlyOperand("DATA");
    const QString output = arguments.text("output");
    const ComparisonPlan plan = planFrom(arguments);
    if (QFileInfo(output).isFile())
        throw UsageError(QObject::tr("%1 is a file, and --output takes a folder").arg(output));
    const QStringList earlier = earlierComparisonFiles(output);
    arguments.checkMayReplace(earlier.empty() ? QString() : QDir(output).filePath(earlier.first()));

    Scan scan;
    Comparison comparison;
    try {
        Dataset dataset = loadDataset(data, arguments, scan, console);
        if (dataset.bandConflict)
            reportBandConflict(dataset, console);
        console.showProgress(
            [&](const Progress& progress) { comparison = compare(std::move(dataset), plan, progress); });
    } catch (const NothingToCompare& error) {
        for (const FileError& problem : error.problems())
            console.fail(problem);
        throw;
    }

    Dataset& dataset = comparison.dataset;
    for (const FileError& problem : dataset.problems)
        console.fail(problem);
    for (const QString& note : std::as_const(dataset.notes))
        console.say(note);
    dataset.notes = scan.notes + dataset.notes;
    dataset.problems.insert(dataset.problems.begin(), scan.problems.begin(), scan.problems.end());
    printScores(comparison, console);
    writeComparison(output, comparison);
}

} // namespace

Command compareCommand()
{
    const QString defaultRecipe = recipes().methods().front().id;
    return {
        "compare",
        "DATA -o DIR",
        QObject::tr("Score classifiers on a project, a folder of classes or a CSV manifest, holding out whole groups."),
        {options::output("DIR", QObject::tr("The folder for scores, confusion matrices and predictions.")),
         {"recipe", QObject::tr("Any of: %1. The default is %2.").arg(idsOf(recipes()), defaultRecipe), "R,...",
          defaultRecipe},
         {"classifiers", QObject::tr("Any of: %1. The default is all.").arg(idsOf(classifiers())), "C,...",
          idsOf(classifiers(), ",")},
         {"augment", QObject::tr("none, which is the default."), "A", "none"},
         {"folds", QObject::tr("The number of folds. The default is 5."), "N", QString::number(ComparisonPlan().folds)},
         {"seed", QObject::tr("Decides the folds and all else that is random. The default is 0."), "N", "0"},
         {"per-recording", QObject::tr("Use at most this many instances of a recording."), "N"},
         {"group-by",
          QObject::tr("For numbered files with no group: auto groups those that look like cuts of one recording, name "
                      "groups them all, file none."),
          "HOW", "auto"},
         options::band(),
         options::settings(),
         options::force()},
        settingsHelp(recipes()) + settingsHelp(classifiers()),
        runCompare};
}

} // namespace tymbal::cli
