#include "ComparisonFiles.h"

#include "Classifier.h"
#include "CsvWriter.h"
#include "Files.h"
#include "Version.h"

#include <QDir>

namespace tymbal {
namespace {

constexpr std::array levels = {Level::Recording, Level::Instance};
constexpr const char* noAugmentation = "none";

QString fileName(const QString& kind, const QString& recipe, const QString& classifier, Level level)
{
    return QString("%1_%2_%3_%4.csv").arg(kind, recipe, classifier, levelId(level));
}

QByteArray classesCsv(const Comparison& comparison)
{
    CsvWriter csv;
    csv.row("recipe", "augment", "classifier", "level", "label", "count", "precision", "recall", "f1");
    for (const Trial& trial : comparison.trials) {
        for (const Level level : levels) {
            const ConfusionMatrix& matrix = trial.at(level);
            for (int i = 0; i < matrix.classCount(); ++i) {
                csv.row(trial.recipe.id, noAugmentation, trial.classifier.id, levelId(level),
                        comparison.dataset.classes[i], matrix.rowTotal(i), matrix.precision(i), matrix.recall(i),
                        matrix.f1(i));
            }
        }
    }
    return csv.bytes();
}

QByteArray predictionsCsv(const Comparison& comparison, const Trial& trial, Level level)
{
    const Dataset& dataset = comparison.dataset;
    CsvWriter csv;
    const auto add = [&](std::size_t index, FrameRange range, int predicted) {
        const Sound& sound = dataset.sounds[index];
        const int rate = sound.recording.format.sampleRate;
        csv.row(sound.recording.path, dataset.groups[sound.group], comparison.folds[index] + 1,
                toSeconds(range.start, rate), toSeconds(range.end, rate), dataset.classes[sound.classIndex],
                dataset.classes[predicted]);
    };
    csv.row("file", "group", "fold", "start_s", "end_s", "label", "predicted");
    if (level == Level::Recording) {
        for (std::size_t i = 0; i < dataset.sounds.size(); ++i) {
            const std::vector<Span>& spans = dataset.sounds[i].spans;
            add(i, spans.front().range.joined(spans.back().range), trial.soundPredictions[i]);
        }
    } else {
        for (std::size_t i = 0; i < trial.instances->size(); ++i)
            add((*trial.instances)[i].sound, (*trial.instances)[i].span.range, trial.instancePredictions[i]);
    }
    return csv.bytes();
}

QStringList settingLines(const Catalogue& catalogue, const std::vector<MethodChoice>& choices)
{
    QStringList lines;
    for (const MethodChoice& choice : choices) {
        for (const auto& [key, value] : catalogue.info(choice.id).complete(choice.settings))
            lines << QString("%1.%2=%3").arg(choice.id, key, QString::number(value, 'g', 10));
    }
    return lines;
}

QByteArray notesText(const Comparison& comparison)
{
    const Dataset& dataset = comparison.dataset;
    QStringList lines = {
        comparison.description(),
        QObject::tr("Tymbal %1, seed %2. Every fold holds out whole groups.").arg(version()).arg(comparison.plan.seed)};
    lines << dataset.notes;
    if (dataset.bandConflict)
        lines << dataset.bandConflict->description;
    for (const FileError& problem : dataset.problems)
        lines << QObject::tr("Left out: %1").arg(problem.message());
    lines << "" << QObject::tr("Settings:") << settingLines(recipes(), comparison.plan.recipes)
          << settingLines(classifiers(), comparison.plan.classifiers);
    return lines.join('\n').toUtf8() + '\n';
}

} // namespace

QByteArray summaryCsv(const Comparison& comparison)
{
    const Band& band = comparison.dataset.analysis.band;
    CsvWriter csv;
    csv.row("recipe", "augment", "classifier", "level", "accuracy", "macro_f1", "balanced_accuracy",
            "majority_accuracy", "count", "classes", "groups", "folds", "seed", "low_hz", "high_hz");
    for (const Trial& trial : comparison.trials) {
        for (const Level level : levels) {
            const ConfusionMatrix& matrix = trial.at(level);
            csv.row(trial.recipe.id, noAugmentation, trial.classifier.id, levelId(level), matrix.accuracy(),
                    matrix.macroF1(), matrix.balancedAccuracy(), matrix.majorityAccuracy(), matrix.total(),
                    matrix.classCount(), comparison.dataset.groups.size(), comparison.foldCount, comparison.plan.seed,
                    band.lowHz, band.highHz);
        }
    }
    return csv.bytes();
}

QByteArray confusionCsv(const QStringList& classes, const ConfusionMatrix& matrix)
{
    CsvWriter csv;
    csv << "true \\ predicted";
    for (const QString& name : classes)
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
    QStringList names = {"summary.csv", "classes.csv", "notes.txt"};
    for (const MethodInfo& recipe : recipes().methods()) {
        for (const MethodInfo& classifier : classifiers().methods()) {
            for (const Level level : levels) {
                names << fileName("confusion", recipe.id, classifier.id, level)
                      << fileName("predictions", recipe.id, classifier.id, level);
            }
        }
    }
    names.removeIf([target = QDir(folder)](const QString& name) { return !target.exists(name); });
    return names;
}

void writeComparison(const QString& folder, const Comparison& comparison)
{
    QDir target(folder);
    if (!target.mkpath("."))
        throw FileError(folder, QObject::tr("cannot be made as a folder"));

    QStringList stale = earlierComparisonFiles(folder);
    const auto write = [&](const QString& name, const QByteArray& content) {
        writeFile(target.filePath(name), content);
        stale.removeOne(name);
    };
    for (const Trial& trial : comparison.trials) {
        for (const Level level : levels) {
            write(fileName("confusion", trial.recipe.id, trial.classifier.id, level),
                  confusionCsv(comparison.dataset.classes, trial.at(level)));
            write(fileName("predictions", trial.recipe.id, trial.classifier.id, level),
                  predictionsCsv(comparison, trial, level));
        }
    }
    write("classes.csv", classesCsv(comparison));
    write("notes.txt", notesText(comparison));
    write("summary.csv", summaryCsv(comparison));
    for (const QString& name : std::as_const(stale))
        target.remove(name);
}

} // namespace tymbal
