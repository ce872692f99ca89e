#include "engine/survey/evaluation/Evaluation.h"

#include "engine/audio/AudioOpening.h"
#include "engine/audio/AudioStamp.h"
#include "engine/core/Parallel.h"
#include "engine/core/text/Text.h"
#include "engine/dataset/DatasetGroups.h"
#include "engine/model/TrainedOn.h"
#include "engine/survey/evaluation/EvaluationText.h"

#include <QObject>

namespace tymbal {
namespace {

using State = TestedRecording::State;

void chooseRecordings(const Collection& collection, Evaluation& evaluation)
{
    const Sides sides(collection, evaluation.plan.testSet);
    const auto isTested = [&](const auto& entry) { return sides.of(entry.second) == Side::Test; };
    evaluation.onTestSet = std::ranges::any_of(collection.recordings, isTested);
    for (const auto& entry : collection.recordings) {
        if (!evaluation.onTestSet || isTested(entry))
            evaluation.recordings.push_back({entry.second});
    }
    std::ranges::stable_sort(evaluation.recordings, naturalLess,
                             [](const TestedRecording& each) -> const QString& { return each.recording.path; });
}

/// A clip of a recording that trained is taken to have trained.
void compareWithTraining(const ModelCard& card, TestedRecording& tested)
{
    const auto trained = [&](const QString& path) {
        const qint64 digest = path.isEmpty() ? 0 : readStamp(path).digest;
        return digest != 0 && std::ranges::count(card.trainedOn, digest) > 0;
    };
    if (trained(tested.recording.path) || trained(tested.recording.cutFrom))
        tested.state = State::Trained;
    tested.sharesGroup = std::ranges::any_of(groupDigests(tested.recording), [&](qint64 digest) {
        return std::ranges::count(card.trainedGroups, digest) > 0;
    });
}

/// The passages of each recording, with their truth. Those that are not to be scored have none.
std::vector<std::vector<ScoredPassage>> readTruth(const LabelledData& data, Evaluation& evaluation,
                                                  const Progress& progress)
{
    const TruthReader reader(evaluation.card, data.collection.labels, evaluation.plan.blockSeconds);
    std::vector<std::vector<ScoredPassage>> truth;
    for (TestedRecording& tested : evaluation.recordings) {
        progress.check();
        std::vector<ScoredPassage>& passages = truth.emplace_back();
        compareWithTraining(evaluation.card, tested);
        if (tested.state == State::Trained)
            continue;
        const std::vector<Segment> segments = data.segmentsOf(tested.recording.id);
        Recording recording = tested.recording;
        recording.fullyLabelled |=
            evaluation.plan.fullyLabelled && std::ranges::count(segments, Status::Confirmed, &Segment::status) > 0;
        passages = reader.passagesOf(recording, segments);
        if (passages.empty())
            tested.state = State::Unlabelled;
    }
    return truth;
}

/// A low threshold joins songs that a higher one leaves apart, so only a pass of its own gives what a survey finds.
void listen(const Identifier& model, const EvaluationPlan& plan, TestedRecording& tested, const Exclusions& excluded,
            std::span<ScoredPassage> passages, const Progress& progress)
{
    const Recording& recording = tested.recording;
    if (openAudio(recording, progress).format() != recording.format)
        throw FileError(recording.path, QObject::tr("has changed in length or rate since it was added"));
    const auto survey = [&](double threshold) {
        return spotSongs(model, recording, {recording.format.whole()}, excluded, {.threshold = threshold},
                         progress.part(0.5));
    };
    const std::vector<Detection> candidates = survey(plan.lowestThreshold());
    if (candidates.empty() || plan.threshold == plan.lowestThreshold()) {
        tested.detections = candidates;
        progress.advance(0.5);
    } else {
        tested.detections = survey(plan.threshold);
    }
    noteDetections(passages, tested.detections, candidates, model.card(), recording.format.sampleRate);
}

void listenToAll(const Identifier& model, const LabelledData& data, Evaluation& evaluation,
                 std::vector<std::vector<ScoredPassage>>& truth, const Progress& progress)
{
    double seconds = 0;
    std::vector<Exclusions> excluded;
    for (const TestedRecording& tested : evaluation.recordings) {
        seconds += tested.state == State::Scored ? tested.recording.format.seconds() : 0;
        excluded.emplace_back(data.segmentsOf(tested.recording.id));
    }
    std::vector<std::optional<FileError>> failures(truth.size());
    parallelFor(truth.size(), [&](std::size_t i) {
        TestedRecording& tested = evaluation.recordings[i];
        if (tested.state != State::Scored)
            return;
        try {
            listen(model, evaluation.plan, tested, excluded[i], truth[i],
                   progress.part(tested.recording.format.seconds() / seconds));
        } catch (const FileError& error) {
            failures[i] = error;
            tested.state = State::Failed;
        }
    });
    for (const std::optional<FileError>& failure : failures) {
        if (failure)
            evaluation.problems.push_back(*failure);
    }
}

/// Groups are joined as they are for a comparison.
void gatherPassages(Evaluation& evaluation, std::vector<std::vector<ScoredPassage>> truth, const Progress& progress)
{
    Dataset scored;
    for (const TestedRecording& tested : evaluation.recordings) {
        if (tested.state == State::Scored)
            scored.sounds.push_back({tested.recording});
    }
    assignGroups(scored, progress);
    evaluation.groups = scored.groups;
    evaluation.dataNotes << scored.notes;
    auto sound = scored.sounds.begin();
    for (int i = 0; i < std::ssize(truth); ++i) {
        if (evaluation.recordings[i].state != State::Scored)
            continue;
        for (ScoredPassage& passage : truth[i]) {
            passage.recording = i;
            passage.group = sound->group;
            evaluation.passages.push_back(std::move(passage));
        }
        ++sound;
    }
}

} // namespace

std::span<const ScoredPassage> Evaluation::passagesOf(int recording) const
{
    return std::ranges::equal_range(passages, recording, {}, &ScoredPassage::recording);
}

QStringList Evaluation::fileNames(State state) const
{
    QStringList names;
    for (const TestedRecording& tested : recordings) {
        if (tested.state == state)
            names << tested.recording.fileName();
    }
    return names;
}

void Evaluation::count()
{
    scores = scoresOf(passages, classCount());
    confusions = confusionsOf(passages, classCount());
    strangers = strangersOf(confusions, passages, classCount());
}

Evaluation evaluate(const EvaluationPlan& plan, const LabelledData& data, const Progress& progress)
{
    const Identifier model = Identifier::load(plan.modelPath);
    Evaluation evaluation{.plan = plan, .card = model.card(), .dataNotes = data.notes};
    chooseRecordings(data.collection, evaluation);
    progress.setStage(QObject::tr("Gathering labelled sound"));
    std::vector<std::vector<ScoredPassage>> truth = readTruth(data, evaluation, progress);
    progress.setStage(QObject::tr("Listening"));
    listenToAll(model, data, evaluation, truth, progress.part(0.98));
    gatherPassages(evaluation, std::move(truth), progress.part(0.02));
    if (evaluation.passages.empty()) {
        QStringList lines = {QObject::tr("There is nothing to score. An evaluation needs labelled recordings that did "
                                         "not train the model.")};
        for (const FileError& problem : evaluation.problems)
            lines << problem.message();
        throw Error((lines + leftOutNotes(evaluation)).join('\n'));
    }
    evaluation.count();
    return evaluation;
}

} // namespace tymbal
