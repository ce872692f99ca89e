#include "engine/compare/report/ComparisonMethods.h"

#include "engine/compare/report/ComparisonText.h"
#include "engine/core/text/Language.h"
#include "engine/core/text/Terms.h"
#include "engine/core/text/Text.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/classifiers/Svm.h"

#include <QLocale>
#include <QObject>
#include <QRegularExpression>
#include <QSet>

namespace tymbal {
namespace {

QString plainNumber(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

template <class Items, class Text>
QStringList textsOf(const Items& items, Text text)
{
    QStringList texts;
    for (const auto& item : items)
        texts << std::invoke(text, item);
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts;
}

/// "a, b or c".
QString eitherOf(QStringList texts)
{
    const QString last = texts.takeLast();
    return texts.empty() ? last : QObject::tr("%1 or %2").arg(texts.join(", "), last);
}

QString countsText(const std::vector<int>& counts)
{
    return eitherOf(textsOf(counts, [](int count) { return count > 0 ? QString::number(count) : QObject::tr("all"); }));
}

/// Its title, with the settings that are not the defaults.
QString methodText(const MethodInfo& info, const Settings& settings, QStringList details = {})
{
    for (const Parameter& parameter : info.parameters) {
        if (const auto given = settings.find(parameter.key);
            given != settings.end() && given->second != parameter.defaultValue)
            details << QString("%1 %2 %3")
                           .arg(midSentence(parameter.title), plainNumber(given->second), parameter.unit)
                           .trimmed();
    }
    return details.empty() ? info.title : QString("%1 (%2)").arg(info.title, details.join(", "));
}

QString dataSentences(const Comparison& comparison)
{
    const Dataset& dataset = comparison.dataset;
    QSet<QString> paths;
    double seconds = 0;
    bool synthetic = false;
    for (const Sound& sound : dataset.sounds) {
        paths << sound.recording.path;
        synthetic |= sound.recording.synthetic;
        for (const Span& span : sound.spans)
            seconds += toSeconds(span.range.length(), sound.recording.format.sampleRate);
    }
    QStringList sentences = {
        QObject::tr("We used %1 to classify %2 recordings (%3 of labelled sound) of %4 classes, in %5 groups.")
            .arg(comparison.madeBy, QString::number(paths.size()), durationText(seconds),
                 QString::number(dataset.classes.size()), QString::number(dataset.groups.size()))};
    if (synthetic)
        sentences << QObject::tr("Some or all of the recordings were synthetic.");
    if (const QString& rank = dataset.request.rank; !rank.isEmpty()) {
        sentences << (rank.toInt() > 0 ? QObject::tr("Labels were raised to level %1 of their tree.")
                                       : QObject::tr("Labels were raised to the rank of %1."))
                         .arg(termText(Term::Rank, rank));
    }
    sentences << QObject::tr("All were analysed at a sample rate of %1, over the band %2.")
                     .arg(frequencyText(dataset.analysis.sampleRate), bandText(dataset.analysis.band));
    return sentences.join(' ');
}

QString featuresText(const Trial& trial)
{
    const TestedFeatures& features = *trial.features;
    const MethodInfo& info = recipes().info(features.recipe.id);
    Settings settings = features.recipe.settings;
    QStringList details = {counted(features.names.size(), QObject::tr("%1 feature"), QObject::tr("%1 features")),
                           QObject::tr("%L1 tested instances").arg(features.instances.size()),
                           QObject::tr("band %1").arg(bandText(features.band))};
    if (const std::optional<double> window = windowOf(features.recipe)) {
        details << QObject::tr("windows of %1 s").arg(*window);
        settings.erase(traitsOf(features.recipe.id).windowKey);
    }
    return methodText(info, settings, details);
}

QString augmentationText(const Trial& trial)
{
    const auto copies = std::ssize(augmentations().make(trial.augmentation)->variants());
    return copies == 0 ? QString()
                       : methodText(augmentations().info(trial.augmentation.id), trial.augmentation.settings,
                                    {counted(copies, QObject::tr("%1 copy"), QObject::tr("%1 copies"))});
}

QString validationSentences(const Comparison& comparison)
{
    const ComparisonPlan& plan = comparison.plan;
    if (!comparison.dataset.hasTestSet()) {
        return (plan.folding == Folding::Grouped
                    ? QObject::tr(
                          "Performance was estimated by %1-fold cross-validation, stratified by class; no group was "
                          "split between training and testing (seed %2).")
                    : QObject::tr(
                          "Performance was estimated by cross-validation in %1 folds, each holding out one group of "
                          "each class that had one left; no group was split between training and testing (seed %2)."))
            .arg(comparison.foldCount)
            .arg(plan.seed);
    }
    const auto shared = std::ssize(comparison.dataset.sharedGroups());
    return QObject::tr("Performance was measured on %1, with the other recordings as the one training fold (seed %2).")
               .arg(comparison.validationText(), QString::number(plan.seed)) +
           ' ' +
           (shared == 0 ? QObject::tr("No group was split between training and testing.")
                        : counted(shared, QObject::tr("%1 group had recordings on both sides."),
                                  QObject::tr("%1 groups had recordings on both sides.")));
}

QString trainingSentences(const Comparison& comparison)
{
    const ComparisonPlan& plan = comparison.plan;
    QStringList sentences = {validationSentences(comparison)};
    if (!comparison.testedWithMarks && std::ranges::any_of(comparison.dataset.sounds, &Sound::isMarked)) {
        sentences << QObject::tr("Test instances were cut from whole recordings, with no frequency boxes; the "
                                 "annotations gave only their true class.");
    }
    if (std::ranges::max(plan.perClass) > 0) {
        sentences << QObject::tr("In each fold, %1 training instances of each class were drawn at random.")
                         .arg(countsText(plan.perClass));
    }
    if (const QStringList kinds = textsOf(comparison.trials, augmentationText); !kinds.empty()) {
        const bool always = std::ranges::none_of(comparison.trials, &QString::isEmpty, augmentationText);
        sentences << (always ? QObject::tr("Training instances, and no others, were augmented by: %1.")
                             : QObject::tr("In some trials, training instances, and no others, were augmented by: %1."))
                         .arg(kinds.join("; "));
    }
    if (std::ranges::any_of(comparison.trials, &Trial::sampledCopies)) {
        sentences << QObject::tr("In the larger classes, noisy copies were made of a systematic sample of the "
                                 "instances, and weighted to stand for all.");
    }
    sentences << QObject::tr("Features were standardised on the training fold, and classes weighted equally.");
    if (std::ranges::max(plan.topFeatures) > 0) {
        sentences << QObject::tr(
                         "Ranked by their Gini importance in a random forest on the training fold, %1 were kept.")
                         .arg(countsText(plan.topFeatures));
    }
    const auto classifierText = [](const Trial& trial) {
        return methodText(classifiers().info(trial.classifier.id), trial.classifier.settings);
    };
    sentences << QObject::tr("The classifiers were: %1.").arg(textsOf(comparison.trials, classifierText).join("; "));
    const auto isLargeSvm = [](const Trial& trial) {
        return trial.classifier.id == Svm::info().id && trial.mostExamples > Svm::mostExact;
    };
    if (std::ranges::any_of(comparison.trials, isLargeSvm)) {
        sentences << QObject::tr(
                         "With more than %L1 training instances, the SVM's kernel was taken on the principal "
                         "components that held %2% of the variance, unless those were over three quarters of all, and "
                         "any pair of classes with more than %L1 was trained as a cascade of random parts.")
                         .arg(Svm::mostExact)
                         .arg(100 * Svm::keptVariance);
    }
    sentences << (plan.tune
                      ? QObject::tr("Their other settings were tuned on held-out groups within each training fold.")
                      : QObject::tr("All other settings were the defaults."));
    return sentences.join(' ');
}

QString scoringSentences(const Comparison& comparison)
{
    QStringList sentences = {
        QObject::tr("Each recording was assigned to the class with the highest sum of scores over its instances."),
        QObject::tr("The 95% confidence intervals took the group as the sampling unit: they are Gaffke's extension "
                    "of the Clopper–Pearson interval, in a beta approximation, with macro F1 corrected for "
                    "small-sample bias.")};
    if (comparison.trials.size() > 1) {
        sentences << QObject::tr("The most accurate of the %1 trials was compared with each other one by a two-sided "
                                 "sign-flip test paired over groups (%L2 permutations). To allow for its selection, "
                                 "p-values were adjusted over all pairs of trials by the step-down max-T method.")
                         .arg(comparison.trials.size())
                         .arg(signFlipCount);
    }
    if (comparison.testing() == Testing::CrossValidation) {
        sentences << QObject::tr("Scores pool the predictions of all folds. Since folds share training data, variances "
                                 "were multiplied by %L1 in intervals and by %L2 in tests between trials.")
                         .arg(foldFactorOfIntervals)
                         .arg(foldFactorOfGaps);
    }
    if (comparison.plan.showLeak) {
        sentences << QObject::tr(
            "To demonstrate leakage only, each trial was repeated on one random 80/20 split of the "
            "instances that ignored groups.");
    }
    return sentences.join(' ');
}

QString quoted(QString argument)
{
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_.,/=:+-]+\z)");
    if (harmless.match(argument).hasMatch())
        return argument;
#ifdef Q_OS_WIN
    // Double quotes suit both of its shells, but only single ones keep PowerShell from acting on these.
    static const QRegularExpression active(R"([$`"\x{201c}-\x{201e}])");
    static const QRegularExpression singleQuote(R"((['\x{2018}-\x{201b}]))");
    return argument.contains(active) ? '\'' + argument.replace(singleQuote, R"(\1\1)") + '\'' : '"' + argument + '"';
#else
    return '\'' + argument.replace('\'', R"('\'')") + '\'';
#endif
}

QStringList gridArguments(const ComparisonPlan& plan)
{
    QStringList arguments;
    QStringList assignments;
    for (const auto& [option, choices] : {std::pair("--recipe", &plan.recipes),
                                          {"--augment", &plan.augmentations},
                                          {"--classifiers", &plan.classifiers}}) {
        arguments << option << textsOf(*choices, &MethodChoice::id).join(',');
        for (const MethodChoice& choice : *choices)
            assignments << assignmentsOf(choice.id, choice.settings);
    }
    for (const QString& assignment : std::as_const(assignments))
        arguments << "--set" << assignment;
    if (!plan.windows.empty())
        arguments << "--windows" << textsOf(plan.windows, plainNumber).join(',');
    for (const auto& [option, counts] : {std::pair("--per-class", &plan.perClass), {"--top", &plan.topFeatures}}) {
        if (*counts != std::vector{0})
            arguments << option << textsOf(*counts, [](int count) {
                                       return count > 0 ? QString::number(count) : "all";
                                   }).join(',');
    }
    return arguments;
}

} // namespace

QString methodsParagraph(const Comparison& comparison)
{
    const QString features = QObject::tr("The sound was cut into instances and described by: %1.")
                                 .arg(textsOf(comparison.trials, featuresText).join("; "));
    return QStringList{dataSentences(comparison), features, trainingSentences(comparison), scoringSentences(comparison)}
        .join(' ');
}

QStringList settingLines(const Comparison& comparison)
{
    QStringList lines;
    for (const Trial& trial : comparison.trials) {
        const auto add = [&](const Catalogue& catalogue, const MethodChoice& choice) {
            lines << assignmentsOf(choice.id, catalogue.info(choice.id).complete(choice.settings));
        };
        add(recipes(), trial.features->recipe);
        add(augmentations(), trial.augmentation);
        add(classifiers(), trial.classifier);
    }
    lines.removeDuplicates();
    return lines;
}

QString repeatCommand(const Comparison& comparison, const QStringList& source)
{
    const ComparisonPlan& plan = comparison.plan;
    const Dataset& dataset = comparison.dataset;
    QStringList arguments = QStringList{"tymbal-cli", "compare"} + source + QStringList{"-o", "results"};
    if (const auto band = dataset.bandConflict ? dataset.bandConflict->commonBand : dataset.request.band)
        arguments << "--band" << plainNumber(band->lowHz) + '-' + plainNumber(band->highHz);
    if (!dataset.request.rank.isEmpty())
        arguments << "--rank" << dataset.request.rank;
    for (const QString& name : dataset.request.classes)
        arguments << "--classes" << name;
    const TestSet& test = dataset.request.testSet;
    for (const QString& value : test.values) {
        arguments << (test.kind == TestSet::Kind::Field ? QStringList{"--test-by", test.field + '=' + value}
                                                        : QStringList{"--test", value});
    }
    if (test.kind == TestSet::Kind::None)
        arguments << "--test-by" << "none";
    arguments << gridArguments(plan) << "--folds"
              << (plan.folding == Folding::Grouped ? QString::number(plan.folds) : "one-per-class") << "--seed"
              << QString::number(plan.seed);
    if (plan.instancesPerRecording > 0)
        arguments << "--per-recording" << QString::number(plan.instancesPerRecording);
    for (const auto& [option, wanted] : {std::pair("--ablation", plan.ablation),
                                         {"--tune", plan.tune},
                                         {"--show-leak", plan.showLeak},
                                         {"--importance", plan.importance}}) {
        if (wanted)
            arguments << option;
    }
    return shellCommand(arguments);
}

QString shellCommand(QStringList arguments)
{
    for (QString& argument : arguments)
        argument = quoted(argument);
    return arguments.join(' ');
}

} // namespace tymbal
