#include "Comparison.h"

#include "FeatureSet.h"
#include "Learner.h"
#include "Parallel.h"
#include "Random.h"
#include "Text.h"

#include <QElapsedTimer>
#include <QObject>
#include <QSet>

#include <numeric>

namespace tymbal {
namespace {

constexpr double extractionShare = 0.4;

/// One recipe's instances of every sound, stacked.
struct Features {
    Matrix rows;
    std::shared_ptr<std::vector<Instance>> instances = std::make_shared<std::vector<Instance>>();
};

/// Names a sound in a way that outlasts the renumbering of sounds and classes.
using SoundKey = std::pair<RecordingId, QString>;

SoundKey keyOf(const Sound& sound, const Dataset& dataset)
{
    return {sound.recording.id, dataset.classes[sound.classIndex]};
}

Features stack(const std::map<SoundKey, Instances>& bySound, const Dataset& dataset)
{
    Features features;
    for (std::size_t i = 0; i < dataset.sounds.size(); ++i) {
        for (const Span& span : bySound.at(keyOf(dataset.sounds[i], dataset)).spans)
            features.instances->push_back({i, span});
    }
    float* next = nullptr;
    for (const Sound& sound : dataset.sounds) {
        const Matrix& rows = bySound.at(keyOf(sound, dataset)).rows;
        if (!next) {
            features.rows = Matrix(features.instances->size(), rows.columns());
            next = features.rows.data();
        }
        next = std::copy_n(rows.data(), rows.rows() * rows.columns(), next);
    }
    return features;
}

/// Recordings that turn out to be damaged leave the dataset, and so do classes that cannot be tested without them.
std::vector<Features> extractAll(Dataset& dataset, const ComparisonPlan& plan, const Progress& progress)
{
    progress.setStage(QObject::tr("Extracting features"));
    std::vector<std::optional<FileError>> failures(dataset.sounds.size());
    std::vector<std::map<SoundKey, Instances>> extracted;
    for (const MethodChoice& recipe : plan.recipes) {
        FeatureSet set = extractFeatures(dataset, {.recipe = recipe, .mostPerSound = plan.instancesPerRecording},
                                         failures, progress.part(1.0 / plan.recipes.size()));
        if (set.taken < set.available) {
            dataset.notes << QObject::tr("The %1 recipe uses %L2 of %L3 instances, evenly spaced in each recording.")
                                 .arg(recipes().info(recipe.id).title)
                                 .arg(set.taken)
                                 .arg(set.available);
        }
        extracted.emplace_back();
        for (std::size_t i = 0; i < set.sounds.size(); ++i)
            extracted.back()[keyOf(dataset.sounds[i], dataset)] = std::move(set.sounds[i]);
    }
    dropFailed(dataset, failures);
    dropUntestableClasses(dataset);

    std::vector<Features> features;
    features.reserve(extracted.size());
    for (const auto& bySound : extracted)
        features.push_back(stack(bySound, dataset));
    return features;
}

template <class Scores>
int winner(const Scores& scores)
{
    return std::ranges::max_element(scores) - scores.begin();
}

/// Trains on every other fold, and fills in `trial`'s predictions for this one.
void testFold(const Comparison& comparison, const Matrix& rows, int fold, Trial& trial, const Progress& progress)
{
    const Dataset& dataset = comparison.dataset;
    const std::vector<Instance>& instances = *trial.instances;
    std::vector<std::size_t> training;
    std::vector<std::size_t> testing;
    std::vector<int> classes;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const bool heldOut = comparison.folds[instances[i].sound] == fold;
        (heldOut ? testing : training).push_back(i);
        if (!heldOut)
            classes.push_back(dataset.sounds[instances[i].sound].classIndex);
    }

    const int classCount = dataset.classes.size();
    const auto model = learn({trial.classifier}, {rows.select(training), classes, classCount},
                             Random::derive(comparison.plan.seed, fold), progress.part(0.8));
    const Matrix scores = model->scores(rows.select(testing), progress.part(0.2));

    std::map<std::size_t, std::vector<double>> sums;
    for (std::size_t i = 0; i < testing.size(); ++i) {
        trial.instancePredictions[testing[i]] = winner(scores.row(i));
        std::vector<double>& sum = sums.try_emplace(instances[testing[i]].sound, classCount).first->second;
        std::ranges::transform(sum, scores.row(i), sum.begin(), std::plus());
    }
    for (const auto& [sound, sum] : sums)
        trial.soundPredictions[sound] = winner(sum);
}

void countPredictions(const Dataset& dataset, Trial& trial)
{
    trial.perRecording = trial.perInstance = ConfusionMatrix(dataset.classes.size());
    for (std::size_t i = 0; i < dataset.sounds.size(); ++i)
        trial.perRecording.add(dataset.sounds[i].classIndex, trial.soundPredictions[i]);
    for (std::size_t i = 0; i < trial.instances->size(); ++i)
        trial.perInstance.add(dataset.sounds[(*trial.instances)[i].sound].classIndex, trial.instancePredictions[i]);
}

void dealFolds(Comparison& comparison)
{
    comparison.folds = groupedFolds(comparison.dataset, comparison.plan.folds, comparison.plan.seed);
    comparison.foldCount = std::ranges::max(comparison.folds) + 1;
    if (comparison.foldCount < comparison.plan.folds) {
        comparison.dataset.notes
            << QObject::tr("There are only %1 groups, so there are as many folds.").arg(comparison.foldCount);
    }
}

void checkChoices(const Catalogue& catalogue, const std::vector<MethodChoice>& choices)
{
    if (choices.empty())
        throw UsageError(QObject::tr("Choose at least one recipe and one classifier."));
    for (const MethodChoice& choice : choices) {
        catalogue.info(choice.id).complete(choice.settings);
        if (std::ranges::count(choices, choice.id, &MethodChoice::id) > 1)
            throw UsageError(QObject::tr("\"%1\" is chosen twice.").arg(choice.id));
    }
}

} // namespace

QString levelId(Level level)
{
    return level == Level::Recording ? "recording" : "instance";
}

QString Comparison::description() const
{
    QSet<QString> paths;
    for (const Sound& sound : dataset.sounds)
        paths << sound.recording.path;
    const bool synthetic =
        std::ranges::any_of(dataset.sounds, [](const Sound& sound) { return sound.recording.synthetic; });
    return (synthetic ? QObject::tr("%L1 recordings (synthetic) of %2 classes in %3 groups; %4 folds; band %5.")
                      : QObject::tr("%L1 recordings of %2 classes in %3 groups; %4 folds; band %5."))
        .arg(paths.size())
        .arg(dataset.classes.size())
        .arg(dataset.groups.size())
        .arg(foldCount)
        .arg(bandText(dataset.analysis.band));
}

void checkPlan(const ComparisonPlan& plan)
{
    checkChoices(recipes(), plan.recipes);
    checkChoices(classifiers(), plan.classifiers);
    if (plan.folds < ComparisonPlan::fewestFolds || plan.folds > ComparisonPlan::mostFolds) {
        throw UsageError(QObject::tr("The number of folds must be from %1 to %2.")
                             .arg(ComparisonPlan::fewestFolds)
                             .arg(ComparisonPlan::mostFolds));
    }
}

Comparison compare(Dataset dataset, const ComparisonPlan& plan, const Progress& progress)
{
    checkPlan(plan);
    Comparison comparison{std::move(dataset), plan};
    const std::vector<Features> features = extractAll(comparison.dataset, plan, progress.part(extractionShare));
    dealFolds(comparison);

    for (std::size_t i = 0; i < features.size(); ++i) {
        for (const MethodChoice& classifier : plan.classifiers) {
            comparison.trials.push_back({plan.recipes[i], classifier, features[i].instances,
                                         std::vector<int>(features[i].rows.rows()),
                                         std::vector<int>(comparison.folds.size())});
        }
    }

    progress.setStage(QObject::tr("Training and testing"));
    std::vector<double> seconds(comparison.trials.size() * comparison.foldCount);
    parallelFor(seconds.size(), [&](std::size_t task) {
        const std::size_t trial = task / comparison.foldCount;
        QElapsedTimer clock;
        clock.start();
        testFold(comparison, features[trial / plan.classifiers.size()].rows, task % comparison.foldCount,
                 comparison.trials[trial], progress.part((1 - extractionShare) / seconds.size()));
        seconds[task] = 1e-9 * clock.nsecsElapsed();
    });
    for (std::size_t task = 0; task < seconds.size(); ++task)
        comparison.trials[task / comparison.foldCount].seconds += seconds[task];
    for (Trial& trial : comparison.trials)
        countPredictions(comparison.dataset, trial);
    return comparison;
}

} // namespace tymbal
