#include "engine/compare/kept/ComparisonArchive.h"

#include "engine/compare/kept/StoredRun.h"
#include "engine/compare/report/ComparisonText.h"
#include "engine/core/text/NumberText.h"
#include "engine/store/Cbor.h"

#include <QtEndian>

namespace tymbal {

void listFields(Instance& instance, const auto& field)
{
    field("sound", instance.sound);
    field("span", instance.span);
}

void listFields(TestedFeatures& set, const auto& field)
{
    field("recipe", set.recipe);
    field("names", set.names);
    field("instances", set.instances);
    field("importance", set.importance);
    field("band", set.band);
}

void listFields(BandConflict& conflict, const auto& field)
{
    field("low_rate_files", conflict.lowRateFiles);
    field("cut_classes", conflict.cutClasses);
    field("common_band", conflict.commonBand);
    field("wider_band", conflict.widerBand);
    field("description", conflict.description);
}

void listFields(Sound& sound, const auto& field)
{
    Recording& recording = sound.recording;
    field("recording", recording.id);
    field("path", recording.path);
    field("sample_rate", recording.format.sampleRate);
    field("channels", recording.format.channels);
    field("frames", recording.format.frames);
    field("synthetic", recording.synthetic);
    field("class", sound.classIndex);
    field("group", sound.group);
    field("spans", sound.spans);
    field("in_test_set", sound.inTestSet);
}

void listFields(Outcome& outcome, const auto& field)
{
    field("predictions", outcome.predictions);
    field("top_three", outcome.topThree);
    field("probabilities", outcome.probabilities.packed);
    field("confidences", outcome.confidences);
}

void listFields(Trial& trial, const auto& field)
{
    field("pipeline", static_cast<Pipeline&>(trial));
    field("per_recording", trial.perRecording);
    field("per_instance", trial.perInstance);
    field("tuned", trial.tuned);
    field("seconds", trial.seconds);
    field("most_examples", trial.mostExamples);
    field("sampled_copies", trial.sampledCopies);
}

void listFields(ComparisonPlan& plan, const auto& field)
{
    field("recipes", plan.recipes);
    field("classifiers", plan.classifiers);
    field("folds", plan.folds);
    field("seed", plan.seed);
    field("per_recording", plan.instancesPerRecording);
    field("augmentations", plan.augmentations);
    field("windows", plan.windows);
    field("per_class", plan.perClass);
    field("top_features", plan.topFeatures);
    field("ablation", plan.ablation);
    field("tune", plan.tune);
    field("folding", plan.folding);
    field("show_leak", plan.showLeak);
    field("importance", plan.importance);
}

void listFields(RunSummary& run, const auto& field)
{
    field("plan", run.plan);
    field("request", run.request);
    field("fingerprint", run.fingerprint);
    field("description", run.description);
    field("leader", run.leader);
    field("accuracy", run.accuracy);
    field("trials", run.trials);
    field("planned_trials", run.plannedTrials);
}

void listFields(StoredRun& run, const auto& field)
{
    Comparison& comparison = run.comparison;
    Dataset& dataset = comparison.dataset;
    field("classes", dataset.classes);
    field("ancestors", dataset.ancestors);
    field("class_ranks", dataset.classRanks);
    field("class_roles", dataset.classRoles);
    field("groups", dataset.groups);
    field("sounds", dataset.sounds);
    field("analysis", dataset.analysis);
    field("band_conflict", dataset.bandConflict);
    field("notes", dataset.notes);
    field("folds", comparison.folds);
    field("fold_count", comparison.foldCount);
    field("trials", comparison.trials);
    field("made_by", comparison.madeBy);
    field("tested_with_marks", comparison.testedWithMarks);
    field("feature_sets", run.featureSets);
    field("set_of_trial", run.setOfTrial);
    field("leaks", run.leaks);
    field("problem_paths", run.problemPaths);
    field("problem_causes", run.problemCauses);
}

namespace {

/// It goes up only where a reader that passes over unknown fields would show something wrong.
constexpr qint64 formatVersion = 2;
constexpr qsizetype mostContentBytes = 1 << 30;

void require(bool condition)
{
    DamagedData::unless(condition);
}

Error unreadable()
{
    return Error(QObject::tr("This run is damaged, or was saved by a later version of Tymbal."));
}

StoredRun flatten(const Comparison& comparison)
{
    StoredRun flat{comparison};
    for (const TestedFeatures* last = nullptr; const Trial& trial : comparison.trials) {
        if (std::exchange(last, trial.features.get()) != trial.features.get())
            flat.featureSets.push_back(*last);
        flat.setOfTrial.push_back(flat.featureSets.size() - 1);
        std::vector<int>& pairs = flat.leaks.emplace_back();
        for (int truth = 0; trial.leak && truth < trial.leak->classCount(); ++truth) {
            for (int predicted = 0; predicted < trial.leak->classCount(); ++predicted) {
                for (auto left = trial.leak->count(truth, predicted); left > 0; --left)
                    pairs.insert(pairs.end(), {truth, predicted});
            }
        }
    }
    for (const FileError& problem : comparison.dataset.problems) {
        flat.problemPaths << problem.message().chopped(problem.cause().size() + 2);
        flat.problemCauses << problem.cause();
    }
    return flat;
}

template <class Items, class Index = std::identity>
void requireBelow(const Items& items, std::int64_t limit, Index index = {})
{
    require(!items.empty());
    for (const auto& item : items)
        require(std::cmp_greater_equal(std::invoke(index, item), 0) && std::cmp_less(std::invoke(index, item), limit));
}

void checkDataset(const Comparison& comparison)
{
    const Dataset& dataset = comparison.dataset;
    requireBelow(dataset.sounds, dataset.classes.size(), &Sound::classIndex);
    requireBelow(dataset.sounds, dataset.groups.size(), &Sound::group);
    requireBelow(comparison.folds, comparison.foldCount);
    const auto testSet = std::ranges::count(dataset.sounds, true, &Sound::inTestSet);
    require(std::ranges::is_partitioned(dataset.sounds, &Sound::inTestSet) &&
            std::ssize(comparison.folds) == (testSet > 0 ? testSet : std::ssize(dataset.sounds)) &&
            dataset.classRanks.size() == dataset.classes.size() &&
            std::ssize(dataset.classRoles) == dataset.classes.size() &&
            comparison.foldCount <= ComparisonPlan::mostFolds &&
            std::ssize(dataset.ancestors) == dataset.classes.size() &&
            dataset.classes.size() <= std::ssize(dataset.sounds));
    for (const Sound& sound : dataset.sounds)
        require(!sound.spans.empty() && sound.recording.format.sampleRate > 0);
}

void restoreTrials(Comparison& comparison, StoredRun& flat)
{
    const Dataset& dataset = comparison.dataset;
    std::vector<std::shared_ptr<const TestedFeatures>> sets;
    for (TestedFeatures& set : flat.featureSets) {
        requireBelow(set.instances, comparison.folds.size(), &Instance::sound);
        require(!set.names.empty() &&
                std::ssize(set.importance) == (comparison.plan.importance ? set.names.size() : 0));
        recipes().info(set.recipe.id).complete(set.recipe.settings);
        sets.push_back(std::make_shared<const TestedFeatures>(std::move(set)));
    }
    requireBelow(flat.setOfTrial, sets.size());
    require(flat.setOfTrial.size() == comparison.trials.size() && flat.leaks.size() == comparison.trials.size() &&
            comparison.trials.size() <= ComparisonPlan::mostTrials);
    for (std::size_t i = 0; i < comparison.trials.size(); ++i) {
        Trial& trial = comparison.trials[i];
        trial.features = sets[flat.setOfTrial[i]];
        checkPipeline(trial);
        require(trial.perRecording.predictions.size() == comparison.folds.size() &&
                trial.perInstance.predictions.size() == trial.features->instances.size() &&
                std::ssize(trial.tuned) == comparison.foldCount);
        for (const Level level : bothLevels)
            requireBelow(trial.outcome(level).predictions, dataset.classes.size());
        comparison.count(trial);
        if (!comparison.plan.showLeak)
            continue;
        requireBelow(flat.leaks[i], dataset.classes.size());
        trial.leak.emplace(dataset.classes.size());
        for (std::size_t pair = 1; pair < flat.leaks[i].size(); pair += 2)
            trial.leak->add(flat.leaks[i][pair - 1], flat.leaks[i][pair]);
    }
}

} // namespace

ArchivedRun archive(const Comparison& comparison)
{
    const PlainNumbers plain;
    const Trial& leader = comparison.trials[ranking(comparison, Level::Recording).front()];
    std::vector<Facet> facets = facetsOf(comparison.plan);
    if (comparison.plan.recipes.size() == 1)
        facets.insert(facets.begin() + 1, Facet::Recipe);
    RunSummary summary{comparison.plan,
                       comparison.dataset.request,
                       comparison.dataset.fingerprint,
                       comparison.description(),
                       trialTitle(leader, facets),
                       leader.perRecording.matrix.accuracy(),
                       static_cast<int>(comparison.trials.size()),
                       comparison.plannedTrials};
    return {QCborValue(QCborArray{formatVersion, toCbor(summary)}).toCbor(),
            qCompress(toCbor(flatten(comparison)).toCbor(), 1)};
}

RunSummary readSummary(const QByteArray& summary)
try {
    RunSummary run;
    if (format1::holds(summary)) {
        run = format1::readSummary(summary);
    } else {
        const QCborValue cbor = parseCbor(summary);
        require(cbor[0].toInteger() == formatVersion);
        fromCbor(cbor[1], run);
    }
    trialsOf(run.plan);
    return run;
} catch (const DamagedData&) {
    throw unreadable();
}

Comparison readComparison(const ArchivedRun& run)
try {
    const RunSummary summary = readSummary(run.summary);
    // Compressed bytes begin with the length that they claim.
    require(run.content.size() > 4 && qFromBigEndian<quint32>(run.content.constData()) <= mostContentBytes);
    const bool old = format1::holds(run.summary);
    StoredRun stored = old ? format1::readContent(qUncompress(run.content), summary)
                           : fromCbor<StoredRun>(parseCbor(qUncompress(run.content)));
    Comparison& comparison = stored.comparison;
    comparison.dataset.request = summary.request;
    comparison.dataset.fingerprint = summary.fingerprint;
    comparison.plan = summary.plan;
    comparison.plannedTrials = summary.plannedTrials;
    checkDataset(comparison);
    restoreTrials(comparison, stored);
    for (qsizetype i = 0; i < stored.problemPaths.size(); ++i)
        comparison.dataset.problems.emplace_back(stored.problemPaths[i], stored.problemCauses.value(i));
    return std::move(comparison);
} catch (const DamagedData&) {
    throw unreadable();
}

} // namespace tymbal
