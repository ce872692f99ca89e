#include "Classifier.h"
#include "Commands.h"
#include "ComparisonFiles.h"
#include "DataInput.h"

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

    DataInput input(arguments, console);
    Dataset dataset = input.read(data);
    Comparison comparison;
    input.work([&](const Progress& progress) { comparison = compare(std::move(dataset), plan, progress); });
    input.report(comparison.dataset);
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
         options::groupBy(),
         options::rank(),
         options::band(),
         options::settings(),
         options::force()},
        settingsHelp(recipes()) + settingsHelp(classifiers()),
        runCompare};
}

} // namespace tymbal::cli
