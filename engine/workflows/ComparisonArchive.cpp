#include "ComparisonArchive.h"

#include "Augmentation.h"
#include "Classifier.h"
#include "ComparisonText.h"
#include "NumberText.h"

#include <QDataStream>
#include <QIODevice>
#include <QObject>
#include <QtEndian>

namespace tymbal {
namespace {

constexpr qint64 formatVersion = 1;
constexpr qsizetype mostContentBytes = 1 << 30;

void require(bool condition)
{
    if (!condition)
        throw Error(QObject::tr("This run is damaged, or was saved by a later version of Tymbal."));
}

/// One list of fields for each type serves both writing and reading, so that the two cannot drift apart.
class Archive {
public:
    explicit Archive(QByteArray* bytes) : m_stream(bytes, QIODevice::WriteOnly) { start(); }
    explicit Archive(const QByteArray& bytes) : m_stream(bytes), m_reading(true) { start(); }

    /// Writing changes nothing.
    void operator()(auto&... fields) { (field(fields), ...); }

private:
    void start()
    {
        m_stream.setVersion(QDataStream::Qt_6_4);
        qint64 version = formatVersion;
        plain(version);
        require(version == formatVersion);
    }

    void plain(auto& value)
    {
        if (m_reading)
            m_stream >> value;
        else
            m_stream << value;
        require(m_stream.status() == QDataStream::Ok);
    }

    void field(double& number)
    {
        plain(number);
        require(std::isfinite(number));
    }
    void field(QString& text) { plain(text); }
    void field(QByteArray& bytes) { plain(bytes); }

    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void field(Whole& whole)
    {
        auto wide = static_cast<std::conditional_t<sizeof(Whole) <= 4, qint32, qint64>>(whole);
        plain(wide);
        if (m_reading)
            whole = static_cast<Whole>(wide);
    }

    /// A list grows as its items are read, so a false length cannot claim memory.
    template <class List>
        requires requires(List list) { list.emplace_back(); }
    void field(List& list)
    {
        qint64 size = list.size();
        plain(size);
        if (m_reading)
            list.clear();
        for (qint64 i = 0; i < size; ++i)
            field(m_reading ? list.emplace_back() : list[i]);
    }

    template <class Item>
    void field(std::optional<Item>& item)
    {
        bool present = item.has_value();
        field(present);
        if (present)
            field(m_reading ? item.emplace() : *item);
    }

    void field(Settings& settings)
    {
        std::vector<std::pair<QString, double>> pairs(settings.begin(), settings.end());
        field(pairs);
        if (m_reading)
            settings = Settings(pairs.begin(), pairs.end());
    }

    void field(std::pair<QString, double>& pair) { (*this)(pair.first, pair.second); }
    void field(MethodChoice& choice) { (*this)(choice.id, choice.settings); }
    void field(Band& band) { (*this)(band.lowHz, band.highHz); }
    void field(Span& span) { (*this)(span.range.start, span.range.end, span.channel, span.band); }
    void field(Instance& instance) { (*this)(instance.sound, instance.span); }
    void field(Interval& interval) { (*this)(interval.low, interval.high); }
    void field(TestedFeatures& set) { (*this)(set.recipe, set.names, set.instances, set.importance); }

    void field(BandConflict& conflict)
    {
        (*this)(conflict.lowRateFiles, conflict.cutClasses, conflict.commonBand, conflict.widerBand,
                conflict.description);
    }

    void field(Sound& sound)
    {
        Recording& recording = sound.recording;
        (*this)(recording.id, recording.path, recording.format.sampleRate, recording.format.channels,
                recording.format.frames, recording.synthetic, sound.classIndex, sound.group, sound.spans);
    }

    void field(Outcome& outcome)
    {
        (*this)(outcome.predictions, outcome.topThree, outcome.intervals.accuracy, outcome.intervals.balancedAccuracy,
                outcome.intervals.macroF1);
    }

    void field(Trial& trial)
    {
        (*this)(trial.recipe, trial.classifier, trial.augmentation, trial.perClass, trial.topFeatures,
                trial.perRecording, trial.perInstance, trial.tuned, trial.seconds);
    }

    void field(RunSummary& run)
    {
        ComparisonPlan& plan = run.plan;
        bool onePerClass = plan.folding == Folding::OnePerClass;
        (*this)(plan.recipes, plan.classifiers, plan.folds, plan.seed, plan.instancesPerRecording, plan.augmentations,
                plan.windows, plan.perClass, plan.topFeatures, plan.ablation, plan.tune, onePerClass, plan.showLeak,
                plan.importance, run.request.band, run.request.rank, run.fingerprint, run.description, run.leader,
                run.accuracy, run.trials, run.plannedTrials);
        plan.folding = onePerClass ? Folding::OnePerClass : Folding::Grouped;
    }

    QDataStream m_stream;
    bool m_reading = false;
};

/// What a Comparison holds by pointer or in a form that cannot be set field by field.
struct Flattened {
    std::vector<TestedFeatures> featureSets;
    std::vector<std::size_t> setOfTrial;
    std::vector<std::vector<int>> leaks; ///< for each trial, the true and the predicted class of each instance in turn
    QStringList problemPaths;
    QStringList problemCauses;
};

void transfer(Archive& archive, Comparison& comparison, Flattened& flat)
{
    Dataset& dataset = comparison.dataset;
    archive(dataset.classes, dataset.ancestors, dataset.groups, dataset.sounds, dataset.analysis.sampleRate,
            dataset.analysis.band, dataset.bandConflict, dataset.notes, comparison.folds, comparison.foldCount,
            comparison.trials, comparison.madeBy, flat.featureSets, flat.setOfTrial, flat.leaks, flat.problemPaths,
            flat.problemCauses);
}

Flattened flatten(const Comparison& comparison)
{
    Flattened flat;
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
    require(comparison.folds.size() == dataset.sounds.size() && comparison.foldCount <= ComparisonPlan::mostFolds &&
            std::ssize(dataset.ancestors) == dataset.classes.size() &&
            dataset.classes.size() <= std::ssize(dataset.sounds));
    for (const Sound& sound : dataset.sounds)
        require(!sound.spans.empty() && sound.recording.format.sampleRate > 0);
}

void restoreTrials(Comparison& comparison, Flattened& flat)
{
    const Dataset& dataset = comparison.dataset;
    std::vector<std::shared_ptr<const TestedFeatures>> sets;
    for (TestedFeatures& set : flat.featureSets) {
        requireBelow(set.instances, dataset.sounds.size(), &Instance::sound);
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
        recipes().info(trial.recipe.id).complete(trial.recipe.settings);
        classifiers().make(trial.classifier);
        augmentations().make(trial.augmentation);
        require(trial.perRecording.predictions.size() == dataset.sounds.size() &&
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
    ArchivedRun run;
    Archive{&run.summary}(summary);

    Comparison copy = comparison;
    Flattened flat = flatten(comparison);
    QByteArray content;
    Archive writer(&content);
    transfer(writer, copy, flat);
    run.content = qCompress(content, 1);
    return run;
}

RunSummary readSummary(const QByteArray& summary)
{
    RunSummary run;
    Archive{summary}(run);
    trialsOf(run.plan);
    return run;
}

Comparison readComparison(const ArchivedRun& run)
{
    const RunSummary summary = readSummary(run.summary);
    Comparison comparison{.dataset = {.request = summary.request, .fingerprint = summary.fingerprint},
                          .plan = summary.plan,
                          .plannedTrials = summary.plannedTrials};
    // Compressed bytes begin with the length that they claim.
    require(run.content.size() > 4 && qFromBigEndian<quint32>(run.content.constData()) <= mostContentBytes);
    Flattened flat;
    Archive reader(qUncompress(run.content));
    transfer(reader, comparison, flat);
    checkDataset(comparison);
    restoreTrials(comparison, flat);
    for (qsizetype i = 0; i < flat.problemPaths.size(); ++i)
        comparison.dataset.problems.emplace_back(flat.problemPaths[i], flat.problemCauses.value(i));
    return comparison;
}

} // namespace tymbal
