#include "Comparison.h"

#include "Levels.h"
#include "NumberText.h"
#include "Parallel.h"
#include "Text.h"
#include "TrialTester.h"
#include "Version.h"

#include <QElapsedTimer>
#include <QObject>
#include <QSet>

#include <mutex>
#include <set>

namespace tymbal {
namespace {

/// Extracting a set of features takes about as long as this many trials on it.
constexpr double extractionWeight = 2;
constexpr double importanceShare = 0.1;

/// Trials that share a recipe and an augmentation.
struct Batch {
    std::vector<TrialSetup> setups;
    double extraction = 0; ///< its share of the whole work
    double testing = 0;    ///< likewise
};

std::vector<Batch> batchesOf(const std::vector<TrialSetup>& setups)
{
    std::vector<Batch> batches;
    double total = 0;
    for (const TrialSetup& setup : setups) {
        const double copies = 1.0 + augmentations().make(setup.augmentation)->variants().size();
        if (batches.empty() || batches.back().setups.front().recipe != setup.recipe ||
            batches.back().setups.front().augmentation != setup.augmentation)
            total += batches.emplace_back(Batch{.extraction = extractionWeight * copies}).extraction;
        batches.back().setups.push_back(setup);
        batches.back().testing += copies;
        total += copies;
    }
    for (Batch& batch : batches) {
        batch.extraction /= total;
        batch.testing /= total;
    }
    return batches;
}

int mostGroupsOfAClass(const Dataset& dataset)
{
    std::vector<std::set<int>> groups(dataset.classes.size());
    for (const Sound& sound : dataset.sounds)
        groups[sound.classIndex].insert(sound.group);
    const auto largest = std::ranges::max_element(groups, {}, &std::set<int>::size);
    if (largest->size() > ComparisonPlan::mostFolds) {
        throw UsageError(QObject::tr("\"%1\" has %2 groups, and holding out one at a time would take more than %3 "
                                     "folds. Choose a number of folds instead.")
                             .arg(dataset.classes[largest - groups.begin()], QString::number(largest->size()),
                                  QString::number(ComparisonPlan::mostFolds)));
    }
    return largest->size();
}

void dealFolds(Comparison& comparison)
{
    const ComparisonPlan& plan = comparison.plan;
    const int wanted = plan.folding == Folding::Grouped ? plan.folds : mostGroupsOfAClass(comparison.dataset);
    comparison.folds = groupedFolds(comparison.dataset, wanted, plan.seed);
    comparison.foldCount = std::ranges::max(comparison.folds) + 1;
    if (comparison.foldCount < wanted) {
        comparison.dataset.notes
            << QObject::tr("There are only %1 groups, so there are as many folds.").arg(comparison.foldCount);
    }
}

/// Sets one prediction, and counts it in `topThree`.
template <class Scores>
void predict(Outcome& outcome, std::size_t index, const Scores& scores, int truth)
{
    outcome.predictions[index] = std::ranges::max_element(scores) - scores.begin();
    int ahead = 0;
    for (int other = 0; other < std::ssize(scores); ++other)
        ahead += scores[other] > scores[truth] || (scores[other] == scores[truth] && other < truth) ? 1 : 0;
    outcome.topThree += ahead < 3 ? 1 : 0;
}

void addFold(const Dataset& dataset, const TrialTester::Tested& tested, Trial& trial)
{
    std::map<std::size_t, std::vector<double>> sums;
    for (std::size_t i = 0; i < tested.instances.size(); ++i) {
        const std::size_t sound = trial.features->instances[tested.instances[i]].sound;
        predict(trial.perInstance, tested.instances[i], tested.scores.row(i), dataset.sounds[sound].classIndex);
        std::vector<double>& sum = sums.try_emplace(sound, dataset.classes.size()).first->second;
        std::ranges::transform(sum, tested.scores.row(i), sum.begin(), std::plus());
    }
    for (const auto& [sound, sum] : sums)
        predict(trial.perRecording, sound, sum, dataset.sounds[sound].classIndex);
}

void finish(const Comparison& comparison, Trial& trial)
{
    comparison.count(trial);
    for (const Level level : bothLevels) {
        Outcome& outcome = level == Level::Recording ? trial.perRecording : trial.perInstance;
        outcome.topThree /= outcome.predictions.size();
    }
}

std::shared_ptr<const TestedFeatures> describeFeatures(const Comparison& comparison, const FeatureSet& set,
                                                       const TrialTester& tester, const Progress& progress)
{
    if (!comparison.trials.empty()) {
        const auto& last = comparison.trials.back().features;
        if (last->recipe == set.recipe && last->instances == tester.instances()) {
            progress.advance(1);
            return last;
        }
    }
    auto features = std::make_shared<TestedFeatures>(TestedFeatures{set.recipe, set.names, tester.instances()});
    if (comparison.plan.importance)
        features->importance = tester.importance(progress);
    else
        progress.advance(1);
    return features;
}

/// The classes whose instances are mostly under half as long as some other class's.
QStringList brieferClasses(const Dataset& dataset, const FeatureSet& set)
{
    std::vector<std::vector<double>> lengths(dataset.classes.size());
    for (std::size_t i = 0; i < set.sounds.size(); ++i) {
        const Sound& sound = dataset.sounds[i];
        for (const Span& span : set.sounds[i].spans)
            lengths[sound.classIndex].push_back(toSeconds(span.range.length(), sound.recording.format.sampleRate));
    }
    std::vector<double> typical(lengths.size());
    std::ranges::transform(lengths, typical.begin(), [](const auto& each) { return quantileOf(each, 0.5); });
    QStringList names;
    for (std::size_t i = 0; i < typical.size(); ++i) {
        if (typical[i] < std::ranges::max(typical) / 2)
            names << dataset.classes[i];
    }
    return names;
}

void addNotes(Comparison& comparison, const FeatureSet& set, const TrialTester& tester)
{
    const PlainNumbers plain; // a run keeps its notes
    QStringList& notes = comparison.dataset.notes;
    const QString title = recipes().info(set.recipe.id).title;
    const Analysis& analysis = comparison.dataset.analysis;
    if (const Band heard = recipes().make(set.recipe)->band(analysis); heard != analysis.band)
        notes << QObject::tr("The %1 recipe listens to %2.").arg(title, bandText(heard));
    const bool windowed = recipes().info(set.recipe.id).complete({}).contains("window");
    if (const QStringList brief = brieferClasses(comparison.dataset, set); windowed && !brief.empty()) {
        notes << QObject::tr("The sounds of %1 are too short to fill the %2 recipe's window, so their length can give "
                             "them away. If that comes only from how they were cut, set a shorter window.")
                     .arg(listed(brief), title);
    }
    if (set.taken < set.available) {
        notes << QObject::tr("The %1 recipe uses %L2 of %L3 instances, evenly spaced in each recording.")
                     .arg(title)
                     .arg(set.taken)
                     .arg(set.available);
    }
    if (const std::size_t fewest = tester.fewestOfAClass();
        std::cmp_less(fewest, std::ranges::max(comparison.plan.perClass))) {
        notes << QObject::tr("With the %1 recipe, some class has only %L2 instances to train on in some fold. A class "
                             "that is short of the number asked for gives all that it has.")
                     .arg(title)
                     .arg(fewest);
    }
    notes.removeDuplicates();
}

/// The folds of all the trials are one loop, which keeps every worker busy. Trials join the comparison in order.
void testBatch(Comparison& comparison, const Batch& batch, const FeatureSet& set, const Progress& progress,
               const TrialWatcher& watcher)
{
    const TrialTester tester(comparison, set);
    addNotes(comparison, set, tester);
    const double rankingShare = comparison.plan.importance ? importanceShare : 0;
    const auto features = describeFeatures(comparison, set, tester, progress.part(rankingShare));

    const int tasksOfTrial = comparison.foldCount + (comparison.plan.showLeak ? 1 : 0);
    std::vector<Trial> trials;
    trials.reserve(batch.setups.size());
    for (const TrialSetup& setup : batch.setups) {
        trials.push_back({setup,
                          features,
                          {std::vector<int>(comparison.folds.size())},
                          {std::vector<int>(features->instances.size())},
                          std::vector<Settings>(comparison.foldCount)});
    }
    std::vector<int> tasksLeft(trials.size(), tasksOfTrial);
    std::size_t delivered = 0;
    std::mutex mutex;
    const std::size_t tasks = trials.size() * tasksOfTrial;
    parallelFor(tasks, [&](std::size_t task) {
        const std::size_t index = task / tasksOfTrial;
        const int fold = task % tasksOfTrial;
        const Progress part = progress.part((1 - rankingShare) / tasks);
        std::unique_lock lock(mutex, std::defer_lock);
        if (fold == comparison.foldCount) {
            trials[index].leak = tester.testRandomSplit(batch.setups[index], part);
            lock.lock();
        } else {
            QElapsedTimer clock;
            clock.start();
            const TrialTester::Tested tested = tester.testFold(batch.setups[index], fold, part);
            const double seconds = 1e-9 * clock.nsecsElapsed();
            lock.lock();
            addFold(comparison.dataset, tested, trials[index]);
            trials[index].tuned[fold] = tested.tuned;
            trials[index].seconds += seconds;
        }
        for (--tasksLeft[index]; delivered < trials.size() && tasksLeft[delivered] == 0;) {
            Trial& trial = trials[delivered++];
            finish(comparison, trial);
            comparison.trials.push_back(std::move(trial));
            if (watcher)
                watcher(comparison);
        }
    });
}

} // namespace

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

std::size_t Comparison::soundOf(const Trial& trial, Level level, std::size_t index)
{
    return level == Level::Recording ? index : trial.features->instances[index].sound;
}

std::vector<Prediction> Comparison::predictions(const Trial& trial, Level level) const
{
    std::vector<Prediction> all;
    for (const int predicted : trial.outcome(level).predictions) {
        const Sound& sound = dataset.sounds[soundOf(trial, level, all.size())];
        all.push_back({sound.classIndex, predicted, sound.group});
    }
    return all;
}

void Comparison::count(Trial& trial) const
{
    for (const Level level : bothLevels) {
        Outcome& outcome = level == Level::Recording ? trial.perRecording : trial.perInstance;
        const std::vector<Prediction> all = predictions(trial, level);
        outcome.matrix = ConfusionMatrix(dataset.classes.size());
        for (const Prediction& prediction : all)
            outcome.matrix.add(prediction.truth, prediction.predicted);
        outcome.intervals = scoreIntervals(all, dataset.classes.size(), Testing::CrossValidation);
    }
}

Comparison compare(Dataset dataset, const ComparisonPlan& plan, const Progress& progress, const TrialWatcher& watcher)
{
    const std::vector<TrialSetup> setups = trialsOf(plan);
    const std::vector<Batch> batches = batchesOf(setups);
    for (double shareLeft = 1;;) {
        Comparison comparison{.dataset = dataset,
                              .plan = plan,
                              .plannedTrials = static_cast<int>(setups.size()),
                              .madeBy = QString("Tymbal %1").arg(version())};
        dealFolds(comparison);
        const double scale = shareLeft;
        std::vector<std::optional<FileError>> failures(dataset.sounds.size());
        for (const Batch& batch : batches) {
            progress.setStage(QObject::tr("Extracting features"));
            const TrialSetup& first = batch.setups.front();
            const FeatureSet set = extractFeatures(
                dataset, {first.recipe, first.augmentation, plan.instancesPerRecording, plan.seed, plan.useCache},
                failures, progress.part(scale * batch.extraction));
            shareLeft -= scale * batch.extraction;
            if (std::ranges::any_of(failures, &std::optional<FileError>::has_value))
                break;
            progress.setStage(QObject::tr("Training and testing"));
            testBatch(comparison, batch, set, progress.part(scale * batch.testing), watcher);
            shareLeft -= scale * batch.testing;
        }
        if (comparison.trials.size() == setups.size())
            return comparison;
        // Every trial must be tested on the same sounds.
        dropFailed(dataset, failures);
        dropUntestableClasses(dataset);
    }
}

} // namespace tymbal
