#include "engine/compare/Comparison.h"

#include "engine/core/text/Text.h"

#include <QObject>
#include <QSet>

#include <set>

namespace tymbal {

QString Comparison::description(const QString& band) const
{
    QSet<QString> paths;
    for (const Sound& sound : dataset.sounds)
        paths << sound.recording.path;
    const bool synthetic =
        std::ranges::any_of(dataset.sounds, [](const Sound& sound) { return sound.recording.synthetic; });
    return (synthetic ? QObject::tr("%L1 recordings (synthetic) of %2 classes in %3 groups; %4; band %5.")
                      : QObject::tr("%L1 recordings of %2 classes in %3 groups; %4; band %5."))
        .arg(paths.size())
        .arg(dataset.classes.size())
        .arg(dataset.groups.size())
        .arg(validationText(), band.isEmpty() ? bandText(dataset.analysis.band) : band);
}

QString Comparison::validationText() const
{
    if (!dataset.hasTestSet())
        return QObject::tr("%1 folds").arg(foldCount);
    QSet<QString> paths;
    for (const Sound& sound : std::span(dataset.sounds).first(folds.size()))
        paths << sound.recording.path;
    return QObject::tr("a test set of %1 (%2)")
        .arg(counted(paths.size(), QObject::tr("%1 recording"), QObject::tr("%1 recordings")),
             dataset.request.testSet.text());
}

int Comparison::trainingGroupsOf(int classIndex) const
{
    std::vector<std::set<int>> groups(foldCount);
    for (std::size_t i = 0; i < dataset.sounds.size(); ++i) {
        for (int fold = 0; dataset.sounds[i].classIndex == classIndex && fold < foldCount; ++fold) {
            if (i >= folds.size() || folds[i] != fold)
                groups[fold].insert(dataset.sounds[i].group);
        }
    }
    return static_cast<int>(std::ranges::min(groups, {}, &std::set<int>::size).size());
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
        outcome.intervals = scoreIntervals(all, dataset.classes.size(), testing());
    }
}

Pipeline Comparison::pipelineToTrain(const Trial& trial) const
{
    Pipeline pipeline = static_cast<const Pipeline&>(trial);
    pipeline.data.purpose = Purpose::Train;
    pipeline.data.band = dataset.analysis.band;
    if (pipeline.data.testSet.kind != TestSet::Kind::Field)
        pipeline.data.testSet = {};
    return pipeline;
}

} // namespace tymbal
