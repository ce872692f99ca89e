#include "engine/compare/report/ComparisonFiles.h"

#include "engine/compare/report/ComparisonMethods.h"
#include "engine/compare/report/ComparisonReport.h"
#include "engine/compare/report/ComparisonText.h"
#include "engine/compare/report/TrialsFile.h"
#include "engine/core/Files.h"
#include "engine/core/text/NumberText.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"
#include "engine/store/ExportFolder.h"
#include "engine/store/tables/CsvWriter.h"

#include <QDir>
#include <QRegularExpression>

namespace tymbal {
namespace {

QString countOrAll(int count)
{
    return count > 0 ? QString::number(count) : "all";
}

/// The columns with which a table of trials and levels begins.
void addHeadings(CsvWriter& csv, auto... more)
{
    csv.row("recipe", "augment", "classifier", "level", more...);
}

void addRow(CsvWriter& csv, const Trial& trial, Level level, const auto&... more)
{
    csv.row(trial.recipe.id, trial.augmentation.id, trial.classifier.id, levelId(level), more...);
}

/// Every row is of held-out sound. The random split has only a column.
QByteArray summaryCsv(const Comparison& comparison)
{
    const Dataset& dataset = comparison.dataset;
    const std::size_t sharedGroups = dataset.sharedGroups().size();
    const std::array standings = {standingsOf(comparison, Level::Recording), standingsOf(comparison, Level::Instance)};
    CsvWriter csv;
    addHeadings(csv, "accuracy", "macro_f1", "balanced_accuracy", "majority_accuracy", "count", "classes", "groups",
                "folds", "seed", "low_hz", "high_hz", "trial", "rank", "window_s", "families", "per_class",
                "top_features", "accuracy_low", "accuracy_high", "macro_f1_low", "macro_f1_high",
                "balanced_accuracy_low", "balanced_accuracy_high", "top3_accuracy", "mean_fold_accuracy",
                "p_against_leader", "leaky_random_split", "recipe_low_hz", "recipe_high_hz", "test_set",
                "shared_groups");
    for (int index = 0; index < std::ssize(comparison.trials); ++index) {
        const Trial& trial = comparison.trials[index];
        for (const Level level : bothLevels) {
            const ScoreIntervals& intervals = trial.outcome(level).intervals;
            const ConfusionMatrix& matrix = trial.at(level);
            const Standings& places = standings[static_cast<int>(level)];
            addRow(
                csv, trial, level, matrix.accuracy(), matrix.macroF1(), matrix.balancedAccuracy(),
                matrix.majorityAccuracy(), matrix.total(), matrix.classCount(), dataset.groups.size(),
                comparison.foldCount, comparison.plan.seed, dataset.analysis.band.lowHz, dataset.analysis.band.highHz,
                trialId(comparison.plan, trial), dataset.request.rank, windowOf(trial.features->recipe).value_or(NAN),
                familiesOf(trial.recipe).join('+'), countOrAll(trial.perClass), countOrAll(trial.topFeatures),
                intervals.accuracy.low, intervals.accuracy.high, intervals.macroF1.low, intervals.macroF1.high,
                intervals.balancedAccuracy.low, intervals.balancedAccuracy.high, trial.outcome(level).topThree,
                meanFoldAccuracy(comparison, trial, level), index == places.order.front() ? NAN : places.chances[index],
                trial.leak && level == Level::Instance ? trial.leak->accuracy() : NAN, trial.features->band.lowHz,
                trial.features->band.highHz, dataset.hasTestSet() ? dataset.request.testSet.text() : QString(),
                sharedGroups);
        }
    }
    return csv.bytes();
}

QByteArray classesCsv(const Comparison& comparison)
{
    CsvWriter csv;
    addHeadings(csv, "label", "count", "precision", "recall", "f1", "trial");
    for (const Trial& trial : comparison.trials) {
        const QString id = trialId(comparison.plan, trial);
        for (const Level level : bothLevels) {
            const ConfusionMatrix& matrix = trial.at(level);
            for (int i = 0; i < matrix.classCount(); ++i) {
                addRow(csv, trial, level, comparison.dataset.classes[i], matrix.rowTotal(i), matrix.precision(i),
                       matrix.recall(i), matrix.f1(i), id);
            }
        }
    }
    return csv.bytes();
}

QByteArray foldsCsv(const Comparison& comparison)
{
    CsvWriter csv;
    addHeadings(csv, "fold", "count", "accuracy", "tuned", "trial");
    for (const Trial& trial : comparison.trials) {
        for (const Level level : bothLevels) {
            const std::vector<FoldScore> scores = foldScores(comparison, trial, level);
            for (std::size_t fold = 0; fold < scores.size(); ++fold) {
                addRow(csv, trial, level, fold + 1, scores[fold].count, scores[fold].accuracy(),
                       assignmentsOf(trial.classifier.id, trial.tuned[fold]).join(' '),
                       trialId(comparison.plan, trial));
            }
        }
    }
    return csv.bytes();
}

/// Apart from the scores, so that their files are the same from run to run.
QByteArray timesCsv(const Comparison& comparison)
{
    CsvWriter csv;
    csv.row("trial", "seconds");
    for (const Trial& trial : comparison.trials)
        csv.row(trialId(comparison.plan, trial), std::round(1000 * trial.seconds) / 1000);
    return csv.bytes();
}

QByteArray importanceCsv(const Comparison& comparison)
{
    CsvWriter csv;
    csv.row("recipe", "window_s", "families", "feature", "importance", "cumulative");
    for (const TestedFeatures* set : rankedFeatureSets(comparison)) {
        double sum = 0;
        for (const int feature : byImportance(*set)) {
            sum += set->importance[feature];
            csv.row(set->recipe.id, windowOf(set->recipe).value_or(NAN), familiesOf(set->recipe).join('+'),
                    set->names[feature], set->importance[feature], sum);
        }
    }
    return csv.bytes();
}

QByteArray predictionsCsv(const Comparison& comparison, const Trial& trial, Level level)
{
    const Dataset& dataset = comparison.dataset;
    const Outcome& outcome = trial.outcome(level);
    const std::vector<int>& predictions = outcome.predictions;
    const std::size_t classCount = dataset.classes.size();
    const std::vector<std::uint16_t> probabilities = outcome.probabilities.unpack(predictions.size() * classCount);
    CsvWriter csv;
    csv << "file" << "group" << "fold" << "start_s" << "end_s" << "label" << "predicted" << "confidence";
    for (const QString& name : dataset.classes)
        csv << "p_" + name;
    csv.endRow();
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        const std::size_t index = Comparison::soundOf(trial, level, i);
        const Sound& sound = dataset.sounds[index];
        const FrameRange range = level == Level::Recording ? sound.spans.front().range.joined(sound.spans.back().range)
                                                           : trial.features->instances[i].span.range;
        const int rate = sound.recording.format.sampleRate;
        csv << sound.recording.path << dataset.groups[sound.group] << comparison.folds[index] + 1
            << toSeconds(range.start, rate) << toSeconds(range.end, rate) << dataset.classes[sound.classIndex]
            << dataset.classes[predictions[i]] << outcome.confidence(i).value_or(NAN);
        for (std::size_t column = 0; column < classCount; ++column)
            csv << (probabilities.empty() ? NAN : 1.0 * probabilities[i * classCount + column] / Probabilities::steps);
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray notesText(const Comparison& comparison, const QStringList& source)
{
    const PlainNumbers plain;
    QStringList lines = {
        comparison.description(),
        (comparison.dataset.hasTestSet()
             ? QObject::tr("%1, seed %2. %3 of %4 trials were finished.")
             : QObject::tr("%1, seed %2. Every fold holds out whole groups. %3 of %4 trials were finished."))
            .arg(comparison.madeBy, QString::number(comparison.plan.seed), QString::number(comparison.trials.size()),
                 QString::number(comparison.plannedTrials))};
    lines << notesOn(comparison) << "" << QObject::tr("Methods:") << methodsParagraph(comparison) << ""
          << QObject::tr("To repeat it:") << repeatCommand(comparison, source) << "" << QObject::tr("Settings:")
          << settingLines(comparison);
    return lines.join('\n').toUtf8() + '\n';
}

QString anyIdOf(const Catalogue& catalogue)
{
    QStringList ids;
    for (const MethodInfo& method : catalogue.methods())
        ids << QRegularExpression::escape(method.id);
    return ids.join('|');
}

} // namespace

QByteArray confusionCsv(const QStringList& classes, const ConfusionMatrix& matrix, const QStringList& columns)
{
    CsvWriter csv;
    csv << "true \\ predicted";
    for (const QString& name : columns.empty() ? classes : columns)
        csv << name;
    csv.endRow();
    for (int truth = 0; truth < matrix.classCount(); ++truth) {
        csv << classes[truth];
        for (int predicted = 0; predicted < matrix.classCount(); ++predicted)
            csv << matrix.count(truth, predicted);
        csv.endRow();
    }
    return csv.bytes();
}

QStringList earlierComparisonFiles(const QString& folder)
{
    QStringList families;
    for (const MethodInfo& recipe : recipes().methods())
        families << traitsOf(recipe.id).familyKeys;
    // Only names that trialId() can give, so that the user's own files stay.
    const QRegularExpression ours(QRegularExpression::anchoredPattern(
        QString(R"((summary|classes|folds|times|importance)\.csv|notes\.txt|trials\.json|report\.html|)"
                R"((confusion|predictions|leaky)_(%1)_(%2)(_w[\d.]+)?(_(%4|\+)+)?(_(%3))?)"
                R"((_n\d+)?(_top\d+)?_(recording|instance)\.csv)")
            .arg(anyIdOf(recipes()), anyIdOf(classifiers()), anyIdOf(augmentations()), families.join('|'))));
    return QDir(folder).entryList(QDir::Files, QDir::Name | QDir::Reversed).filter(ours);
}

void writeComparison(const QString& folder, const Comparison& comparison, const QStringList& source,
                     const Progress& progress)
{
    const QDir target(folder);
    if (!target.mkpath("."))
        throw FileError(folder, QObject::tr("cannot be made as a folder"));

    ExportFolder exported(folder);
    QStringList stale = earlierComparisonFiles(folder);
    const auto write = [&](const QString& name, const QByteArray& content) {
        writeFile(target.filePath(name), content);
        exported.noteWritten(name);
        stale.removeOne(name);
    };
    const QStringList& classes = comparison.dataset.classes;
    for (const Trial& trial : comparison.trials) {
        const auto nameOf = [&](const QString& kind, Level level) {
            return QString("%1_%2_%3.csv").arg(kind, trialId(comparison.plan, trial), levelId(level));
        };
        for (const Level level : bothLevels) {
            write(nameOf("confusion", level), confusionCsv(classes, trial.at(level)));
            write(nameOf("predictions", level), predictionsCsv(comparison, trial, level));
        }
        if (trial.leak)
            write(nameOf("leaky", Level::Instance), confusionCsv(classes, *trial.leak));
        progress.advance(1.0 / comparison.trials.size());
    }
    if (comparison.plan.importance)
        write("importance.csv", importanceCsv(comparison));
    write("classes.csv", classesCsv(comparison));
    write("folds.csv", foldsCsv(comparison));
    write("times.csv", timesCsv(comparison));
    write(trialsFileName, trialsJson(comparison, DataSource::ofArguments(source)));
    write("notes.txt", notesText(comparison, source));
    write("report.html", reportHtml(comparison, source).toUtf8());
    write("summary.csv", summaryCsv(comparison));
    for (const QString& name : std::as_const(stale))
        exported.removeIfWritten(name);
}

} // namespace tymbal
