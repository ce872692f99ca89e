#include "engine/compare/ComparisonNotes.h"
#include "engine/core/Parallel.h"
#include "engine/core/Version.h"

#include <QElapsedTimer>
#include <QObject>

#include <mutex>
#include <set>

namespace tymbal {
namespace {

/// Extracting a set of features takes about as long as this many trials on it.
constexpr double extractionWeight = 2;
constexpr double importanceShare = 0.1;

/// Trials that share a recipe and an augmentation.
struct Batch {
    std::vector<Pipeline> pipelines;
    double extraction = 0; ///< its share of the whole work
    double testing = 0;    ///< likewise
};

std::vector<Batch> batchesOf(const std::vector<Pipeline>& pipelines)
{
    std::vector<Batch> batches;
    double total = 0;
    for (const Pipeline& pipeline : pipelines) {
        const double copies = 1.0 + augmentations().make(pipeline.augmentation)->variants().size();
        if (batches.empty() || batches.back().pipelines.front().recipe != pipeline.recipe ||
            batches.back().pipelines.front().augmentation != pipeline.augmentation)
            total += batches.emplace_back(Batch{.extraction = extractionWeight * copies}).extraction;
        batches.back().pipelines.push_back(pipeline);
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
    for (const Sound& sound : dataset.sounds) {
        if (!sound.inTestSet)
            groups[sound.classIndex].insert(sound.group);
    }
    const auto largest = std::ranges::max_element(groups, {}, &std::set<int>::size);
    if (largest->size() > ComparisonPlan::mostFolds) {
        throw UsageError(QObject::tr("\"%1\" has %2 groups, and holding out one at a time would take more than %3 "
                                     "folds. Choose a number of folds instead.")
                             .arg(dataset.classes[largest - groups.begin()], QString::number(largest->size()),
                                  QString::number(ComparisonPlan::mostFolds)));
    }
    return largest->size();
}

/// Deals the folds, and tells the comparison of them.
Folds prepareFolds(Comparison& comparison)
{
    const ComparisonPlan& plan = comparison.plan;
    Dataset& dataset = comparison.dataset;
    const int wanted =
        plan.folding == Folding::Grouped || dataset.hasTestSet() ? plan.folds : mostGroupsOfAClass(dataset);
    Folds folds = dealFolds(dataset, wanted, plan.seed);
    comparison.foldCount = dataset.hasTestSet() ? 1 : folds.count;
    comparison.folds =
        dataset.hasTestSet() ? std::vector<int>(std::ranges::count(folds.ofSound, folds.count)) : folds.ofSound;
    dataset.notes << notesOnFolds(dataset, folds, wanted);
    return folds;
}

std::shared_ptr<const TestedFeatures> describeFeatures(const Comparison& comparison, const TrialTester& tester,
                                                       const Progress& progress)
{
    auto features = std::make_shared<TestedFeatures>(tester.features());
    if (!comparison.trials.empty()) {
        const auto& last = comparison.trials.back().features;
        if (last->recipe == features->recipe && last->instances == features->instances) {
            progress.advance(1);
            return last;
        }
    }
    if (comparison.plan.importance)
        features->importance = tester.importance(comparison.plan.seed, progress);
    else
        progress.advance(1);
    return features;
}

/// A trial whose models are being tested.
struct OpenTrial {
    Trial trial;
    TrialScores scores;
    int tasksLeft = 0;
    bool finished = false;
};

/// The models of all the trials are one loop, which keeps every worker busy. Trials join the comparison in order.
void testBatch(Comparison& comparison, const Batch& batch, const Folds& folds, const CrossValidation& validation,
               const Progress& progress, const TrialWatcher& watcher)
{
    progress.setStage(QObject::tr("Training and testing"));
    const TrialTester tester(comparison.dataset, folds, validation);
    comparison.dataset.notes << notesOnFeatures(comparison, validation, tester);
    comparison.dataset.notes.removeDuplicates();
    const double rankingShare = comparison.plan.importance ? importanceShare : 0;
    const auto features = describeFeatures(comparison, tester, progress.part(rankingShare));

    const int tasksOfTrial = folds.models() + (comparison.plan.showLeak ? 1 : 0);
    std::vector<OpenTrial> trials;
    trials.reserve(batch.pipelines.size());
    for (const Pipeline& pipeline : batch.pipelines)
        trials.push_back({{pipeline, features}, tester.emptyScores(), tasksOfTrial});
    std::size_t delivered = 0;
    std::mutex mutex;
    const std::size_t tasks = trials.size() * tasksOfTrial;
    parallelFor(tasks, [&](std::size_t task) {
        auto& [trial, scores, tasksLeft, finished] = trials[task / tasksOfTrial];
        const int model = task % tasksOfTrial;
        const Progress part = progress.part((1 - rankingShare) / tasks);
        QElapsedTimer clock;
        clock.start();
        if (model == folds.models())
            trial.leak = tester.testRandomSplit(trial, part);
        else
            tester.testModel(trial, model, scores, part);
        const double seconds = model == folds.models() ? 0 : 1e-9 * clock.nsecsElapsed();

        std::unique_lock lock(mutex);
        trial.seconds += seconds;
        if (--tasksLeft > 0)
            return;
        lock.unlock();
        tester.predict(std::exchange(scores, {}), trial);
        comparison.count(trial);
        lock.lock();
        for (finished = true; delivered < trials.size() && trials[delivered].finished; ++delivered) {
            comparison.trials.push_back(std::move(trials[delivered].trial));
            if (watcher)
                watcher(comparison);
        }
    });
}

} // namespace

Comparison compare(Dataset dataset, const ComparisonPlan& plan, const Progress& progress, const TrialWatcher& watcher)
{
    std::vector<Pipeline> pipelines = trialsOf(plan);
    for (Pipeline& pipeline : pipelines)
        pipeline.data = dataset.request;
    const std::vector<Batch> batches = batchesOf(pipelines);
    for (double shareLeft = 1;;) {
        Comparison comparison{.dataset = dataset,
                              .plan = plan,
                              .plannedTrials = static_cast<int>(pipelines.size()),
                              .madeBy = QString("Tymbal %1").arg(version())};
        const Folds folds = prepareFolds(comparison);
        const double scale = shareLeft;
        std::vector<std::optional<FileError>> failures(dataset.sounds.size());
        for (const Batch& batch : batches) {
            // A draw of a few instances of each class needs all of their copies.
            const auto neediest = std::ranges::max_element(batch.pipelines, {}, &Pipeline::perClass);
            const CrossValidation validation(dataset, folds, *neediest, plan.useCache, failures,
                                             progress.part(scale * batch.extraction));
            shareLeft -= scale * batch.extraction;
            if (std::ranges::any_of(failures, &std::optional<FileError>::has_value))
                break;
            testBatch(comparison, batch, folds, validation, progress.part(scale * batch.testing), watcher);
            shareLeft -= scale * batch.testing;
        }
        if (comparison.trials.size() == pipelines.size())
            return comparison;
        // Every trial must be tested on the same sounds.
        dropFailed(dataset, failures);
        dropUntestableClasses(dataset);
    }
}

} // namespace tymbal
