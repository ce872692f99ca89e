#include "app/cli/DataInput.h"
#include "app/cli/commands/Commands.h"
#include "engine/compare/report/ComparisonFiles.h"
#include "engine/compare/report/ComparisonText.h"
#include "engine/core/text/Text.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"

#include <QDir>

namespace tymbal::cli {
namespace {

QStringList presetIds()
{
    QStringList ids;
    for (const ComparisonPreset& preset : comparisonPresets())
        ids << preset.id;
    return ids;
}

QString idsIn(const std::vector<MethodChoice>& choices)
{
    QStringList ids;
    for (const MethodChoice& choice : choices)
        ids << choice.id;
    return ids.join(',');
}

/// A method that a preset has too keeps the preset's settings.
void readMethods(const Arguments& arguments, const QString& option, const Catalogue& catalogue,
                 std::vector<MethodChoice>& choices)
{
    if (arguments.has(option)) {
        const std::vector<MethodChoice> preset = std::exchange(choices, {});
        const bool all = arguments.text(option) == "all";
        for (const QString& id : all ? idsOf(catalogue, ",").split(',') : arguments.list(option)) {
            const auto same = std::ranges::find(preset, id, &MethodChoice::id);
            choices.push_back(same == preset.end() ? MethodChoice{id} : *same);
        }
    }
    for (MethodChoice& choice : choices) {
        if (choice.id == usualAugmentationId)
            continue;
        for (const auto& [key, value] : arguments.withSettings(choice.id, catalogue).settings)
            choice.settings[key] = value;
    }
}

void readCounts(const Arguments& arguments, const QString& option, std::vector<int>& counts)
{
    if (!arguments.has(option))
        return;
    counts.clear();
    for (const QString& item : arguments.list(option)) {
        counts.push_back(item.toInt());
        if (item != "all" && (counts.back() < 1 || counts.back() > ComparisonPlan::highestCount)) {
            throw UsageError(QObject::tr("--%1 takes \"all\" and whole numbers from 1 to %2, not \"%3\"")
                                 .arg(option, QString::number(ComparisonPlan::highestCount), item));
        }
    }
}

std::vector<double> windowsIn(const Arguments& arguments)
{
    std::vector<double> windows;
    for (const QString& item : arguments.list("windows")) {
        bool valid = false;
        windows.push_back(item.toDouble(&valid));
        if (!valid)
            throw UsageError(QObject::tr("--windows takes lengths in seconds, not \"%1\"").arg(item));
    }
    return windows;
}

/// Where the recipes agree on their usual augmentation it is named, so that --set can reach it.
void nameUsualAugmentation(ComparisonPlan& plan)
{
    if (plan.recipes.empty() || plan.augmentations != ComparisonPlan().augmentations)
        return;
    const MethodChoice usual = usualAugmentation(plan.recipes.front().id);
    if (std::ranges::all_of(plan.recipes,
                            [&](const MethodChoice& each) { return usualAugmentation(each.id) == usual; }))
        plan.augmentations = {usual};
}

ComparisonPlan planFrom(const Arguments& arguments)
{
    ComparisonPlan plan =
        arguments.has("preset") ? comparisonPresets()[arguments.oneOf("preset", presetIds())].plan : defaultPlan();
    readMethods(arguments, "recipe", recipes(), plan.recipes);
    nameUsualAugmentation(plan);
    readMethods(arguments, "augment", augmentations(), plan.augmentations);
    readMethods(arguments, "classifiers", classifiers(), plan.classifiers);
    readCounts(arguments, "per-class", plan.perClass);
    readCounts(arguments, "top", plan.topFeatures);
    if (arguments.has("windows"))
        plan.windows = windowsIn(arguments);
    if (arguments.has("folds")) {
        plan.folding = arguments.text("folds") == "one-per-class" ? Folding::OnePerClass : Folding::Grouped;
        if (plan.folding == Folding::Grouped)
            plan.folds = arguments.wholeNumber("folds", ComparisonPlan::fewestFolds, ComparisonPlan::mostFolds);
    }
    plan.seed = arguments.wholeNumber("seed", 0, std::numeric_limits<qint64>::max());
    if (arguments.has("per-recording"))
        plan.instancesPerRecording = arguments.wholeNumber("per-recording", 1, ComparisonPlan::highestCount);
    plan.ablation |= arguments.has("ablation");
    plan.tune |= arguments.has("tune");
    plan.showLeak |= arguments.has("show-leak");
    plan.importance |= arguments.has("importance");
    plan.useCache = !arguments.has("no-cache");

    std::vector<MethodChoice> methods;
    for (const auto* choices : {&plan.recipes, &plan.augmentations, &plan.classifiers})
        std::ranges::copy_if(*choices, std::back_inserter(methods),
                             [](const MethodChoice& choice) { return choice.id != usualAugmentationId; });
    arguments.checkSettingsAreFor(methods);
    return plan;
}

TestSet testSetFrom(const Arguments& arguments)
{
    if (arguments.has("test") && arguments.has("test-by"))
        throw UsageError(QObject::tr("give --test or --test-by, not both"));
    if (arguments.has("test"))
        return {TestSet::Kind::OtherData, {}, {absolutePathOf(arguments.text("test"))}};
    return testSetByField(arguments);
}

/// Prints a row for each trial as it finishes.
class ScoreTable {
public:
    ScoreTable(const ComparisonPlan& plan, Console& console) : m_console(console)
    {
        for (const Pipeline& setup : trialsOf(plan))
            m_nameWidth = std::max(m_nameWidth, trialId(plan, setup).size());
    }

    void printLast(const Comparison& comparison) const
    {
        const Trial& trial = comparison.trials.back();
        if (comparison.trials.size() == 1) {
            m_console.print(comparison.description());
            const QString scores = QObject::tr("accuracy (95%)     macro F1");
            print({{},
                   QObject::tr("per recording"),
                   QObject::tr("per instance"),
                   {},
                   trial.leak ? QObject::tr("leaky split") : ""});
            print({QObject::tr("trial"), scores, scores, QObject::tr("time"),
                   trial.leak ? QObject::tr("(not a score)") : ""});
        }
        QStringList cells = {trialId(comparison.plan, trial)};
        for (const Level level : bothLevels) {
            cells << QString("%1 (%2)  %3")
                         .arg(scoreText(trial.at(level).accuracy()),
                              intervalText(trial.outcome(level).intervals.accuracy),
                              scoreText(trial.at(level).macroF1()));
        }
        print(cells << durationText(trial.seconds) << (trial.leak ? scoreText(trial.leak->accuracy()) : QString()));
    }

private:
    void print(const QStringList& cells) const
    {
        QString line = cells[0].leftJustified(m_nameWidth + 2) + cells[1].leftJustified(30) +
                       cells[2].leftJustified(30) + cells[3].leftJustified(12) + cells[4];
        while (line.endsWith(' '))
            line.chop(1);
        m_console.print(line);
    }

    Console& m_console;
    qsizetype m_nameWidth = 0;
};

void runCompare(const Arguments& arguments, Console& console)
{
    const QString data = arguments.onlyOperand("DATA");
    const QString output = arguments.outputFolder();
    const ComparisonPlan plan = planFrom(arguments);
    const ScoreTable table(plan, console);
    const QStringList earlier = earlierComparisonFiles(output);
    arguments.checkMayReplace(earlier.empty() ? QString() : QDir(output).filePath(earlier.first()));

    DataInput input(arguments, console, {.classes = arguments.texts("classes"), .testSet = testSetFrom(arguments)});
    Dataset dataset = input.read(data);
    Comparison comparison;
    input.work([&](const Progress& progress) {
        comparison =
            compare(std::move(dataset), plan, progress, [&](const Comparison& soFar) { table.printLast(soFar); });
    });
    input.report(comparison.dataset);
    if (const QString warning = sharedGroupsWarning(comparison.dataset); !warning.isEmpty())
        console.say(QObject::tr("Warning: %1").arg(warning));
    for (const Level level : bothLevels)
        console.print(verdictText(comparison, standingsOf(comparison, level), level));
    if (plan.showLeak)
        console.print(leakWarning());

    QStringList source = {absolutePathOf(data)};
    if (arguments.has("group-by"))
        source << "--group-by" << arguments.text("group-by");
    for (const QString option : {"column", "test-column"})
        source << asOptions("--" + option, manifestColumnsOf(arguments, option));
    writeComparison(output, comparison, source, {});
}

} // namespace

Command compareCommand()
{
    const ComparisonPlan usual = defaultPlan();
    const auto choices = [](const Catalogue& catalogue, const std::vector<MethodChoice>& chosen) {
        return QObject::tr("Any of: %1; or all. The default is %2.").arg(idsOf(catalogue), idsIn(chosen));
    };
    return {
        "compare",
        "DATA -o DIR",
        QObject::tr("Score classifiers on a project, a folder of classes or a CSV manifest, holding out whole groups."),
        {options::output("DIR", QObject::tr("The folder for the report, scores, confusion matrices and predictions.")),
         {"preset", QObject::tr("A published experiment, which other options change: %1.").arg(presetIds().join(", ")),
          "NAME"},
         {"recipe", choices(recipes(), usual.recipes), "R,..."},
         {"classifiers", choices(classifiers(), usual.classifiers), "C,..."},
         {"augment", choices(augmentations(), usual.augmentations) + ' ' + QObject::tr("That is each recipe's own."),
          "A,..."},
         {"windows", QObject::tr("Lengths in seconds, for the recipes that have a window."), "S,..."},
         {"per-class", QObject::tr("Train on this many instances of each class, or on all, which is the default."),
          "N,..."},
         {"top", QObject::tr("Keep this many of the most important features, or all, which is the default."), "N,..."},
         QCommandLineOption("ablation", QObject::tr("Try an LFCC recipe's families of features apart and together.")),
         QCommandLineOption("tune", QObject::tr("Tune each classifier within each training fold.")),
         {"folds",
          QObject::tr("A number, 5 by default; or one-per-class, to hold out one group of each class at a time."), "N"},
         QCommandLineOption("show-leak", QObject::tr("Also show what a random 80/20 split would claim.")),
         QCommandLineOption("importance", QObject::tr("Also rank the features.")),
         {"seed", QObject::tr("Decides the folds and all else that is random. The default is 0."), "N", "0"},
         {"per-recording", QObject::tr("Use at most this many instances of a recording."), "N"},
         {"test", QObject::tr("Train on DATA and test on these other data, in place of folds."), "DATA"},
         {"test-column", QObject::tr("As --column, for the manifest of --test."), "ROLE=COLUMN"},
         {"test-by",
          QObject::tr("Test on the recordings whose field has this value, such as site=B; repeat it for more values. "
                      "By default a split column gives the test set, and none gives folds of the rest."),
          "FIELD=VALUE"},
         options::classes(),
         options::manifestColumns(),
         options::groupBy(),
         options::rank(),
         options::band(),
         options::settings(),
         options::force()},
        settingsHelp(recipes()) + settingsHelp(augmentations()) + settingsHelp(classifiers()),
        runCompare};
}

} // namespace tymbal::cli
