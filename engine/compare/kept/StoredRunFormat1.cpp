#include "engine/compare/kept/StoredRun.h"
#include "engine/store/Cbor.h"

#include <QDataStream>

namespace tymbal::format1 {
namespace {

constexpr QByteArrayView version("\0\0\0\0\0\0\0\1", 8);

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : m_stream(bytes)
    {
        DamagedData::unless(bytes.startsWith(version));
        m_stream.setVersion(QDataStream::Qt_6_4);
        m_stream.skipRawData(version.size());
    }

    void operator()(auto&... fields) { (read(fields), ...); }

private:
    void plain(auto& value) { DamagedData::unless((m_stream >> value).status() == QDataStream::Ok); }

    void read(double& number)
    {
        plain(number);
        DamagedData::unless(std::isfinite(number));
    }
    void read(QString& text) { plain(text); }
    void read(QByteArray& bytes) { plain(bytes); }

    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void read(Whole& whole)
    {
        std::conditional_t<sizeof(Whole) <= 4, qint32, qint64> wide = 0;
        plain(wide);
        whole = static_cast<Whole>(wide);
    }

    /// A list grows as its items are read, so a false length cannot claim memory.
    template <class List>
        requires requires(List list) { list.emplace_back(); }
    void read(List& list)
    {
        qint64 size = 0;
        for (plain(size), list.clear(); size > 0; --size)
            read(list.emplace_back());
    }

    template <class Item>
    void read(std::optional<Item>& item)
    {
        bool present = false;
        read(present);
        if (present)
            read(item.emplace());
    }

    void read(Settings& settings)
    {
        std::vector<std::pair<QString, double>> pairs;
        read(pairs);
        settings = Settings(pairs.begin(), pairs.end());
    }

    void read(std::pair<QString, double>& pair) { (*this)(pair.first, pair.second); }
    void read(MethodChoice& choice) { (*this)(choice.id, choice.settings); }
    void read(Band& band) { (*this)(band.lowHz, band.highHz); }
    void read(Span& span) { (*this)(span.range.start, span.range.end, span.channel, span.band); }
    void read(Instance& instance) { (*this)(instance.sound, instance.span); }
    void read(Interval& interval) { (*this)(interval.low, interval.high); }
    void read(TestedFeatures& set) { (*this)(set.recipe, set.names, set.instances, set.importance); }

    void read(BandConflict& conflict)
    {
        (*this)(conflict.lowRateFiles, conflict.cutClasses, conflict.commonBand, conflict.widerBand,
                conflict.description);
    }

    void read(Sound& sound)
    {
        Recording& recording = sound.recording;
        (*this)(recording.id, recording.path, recording.format.sampleRate, recording.format.channels,
                recording.format.frames, recording.synthetic, sound.classIndex, sound.group, sound.spans);
    }

    void read(Outcome& outcome)
    {
        (*this)(outcome.predictions, outcome.topThree, outcome.intervals.accuracy, outcome.intervals.balancedAccuracy,
                outcome.intervals.macroF1);
    }

    void read(Trial& trial)
    {
        (*this)(trial.recipe, trial.classifier, trial.augmentation, trial.perClass, trial.topFeatures,
                trial.perRecording, trial.perInstance, trial.tuned, trial.seconds);
    }

    QDataStream m_stream;
};

} // namespace

bool holds(const QByteArray& summary)
{
    return summary.startsWith(version);
}

RunSummary readSummary(const QByteArray& summary)
{
    RunSummary run;
    ComparisonPlan& plan = run.plan;
    bool onePerClass = false;
    Reader{summary}(plan.recipes, plan.classifiers, plan.folds, plan.seed, plan.instancesPerRecording,
                    plan.augmentations, plan.windows, plan.perClass, plan.topFeatures, plan.ablation, plan.tune,
                    onePerClass, plan.showLeak, plan.importance, run.request.band, run.request.rank, run.fingerprint,
                    run.description, run.leader, run.accuracy, run.trials, run.plannedTrials);
    plan.folding = onePerClass ? Folding::OnePerClass : Folding::Grouped;
    return run;
}

StoredRun readContent(const QByteArray& content, const RunSummary& summary)
{
    StoredRun run;
    Comparison& comparison = run.comparison;
    Dataset& dataset = comparison.dataset;
    Reader{content}(dataset.classes, dataset.ancestors, dataset.groups, dataset.sounds, dataset.analysis.sampleRate,
                    dataset.analysis.band, dataset.bandConflict, dataset.notes, comparison.folds, comparison.foldCount,
                    comparison.trials, comparison.madeBy, run.featureSets, run.setOfTrial, run.leaks, run.problemPaths,
                    run.problemCauses);
    comparison.testedWithMarks = std::ranges::any_of(dataset.sounds, &Sound::isMarked);
    dataset.classRanks.resize(dataset.classes.size());
    dataset.classRoles.resize(dataset.classes.size());
    for (TestedFeatures& set : run.featureSets)
        set.band = recipes().make(set.recipe)->band(dataset.analysis);
    for (Trial& trial : comparison.trials) {
        trial.tune = summary.plan.tune;
        trial.instancesPerRecording = summary.plan.instancesPerRecording;
        trial.seed = summary.plan.seed;
        trial.data = summary.request;
    }
    return run;
}

} // namespace tymbal::format1
