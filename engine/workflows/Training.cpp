#include "Training.h"

#include "AnalysisBand.h"
#include "ConfusionMatrix.h"
#include "Judge.h"
#include "LabelPlanner.h"
#include "Parallel.h"
#include "Random.h"
#include "SynthesisedBackground.h"
#include "Version.h"

#include <QDateTime>

#include <set>

namespace tymbal {
namespace {

constexpr int mostFolds = 5;
constexpr std::size_t synthesisedSounds = 1000;
constexpr std::size_t singlesOfASound = 8;
constexpr int noSong = -1;

/// A dataset's features, with its songs told from its background.
struct Lesson {
    const Dataset& dataset;
    FeatureSet features;
    Matrix synthesised;
    std::vector<int> songOfClass; ///< the card's number for each of the dataset's classes, or noSong
    int songCount = 0;

    int songOf(std::size_t sound) const { return songOfClass[dataset.sounds[sound].classIndex]; }
};

/// The songs, with their variants, or else the background, of the sounds that `chosen` marks.
Examples examplesOf(const Lesson& lesson, const std::vector<bool>& chosen, bool songs)
{
    Examples examples;
    std::vector<const Matrix*> parts;
    const auto add = [&](const Matrix& rows, int classIndex, int group) {
        parts.push_back(&rows);
        examples.classes.resize(examples.classes.size() + rows.rows(), classIndex);
        examples.groups.resize(examples.classes.size(), group);
    };
    if (!songs)
        add(lesson.synthesised, 0, 0);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (!chosen[i] || (lesson.songOf(i) != noSong) != songs)
            continue;
        const Instances& instances = lesson.features.sounds[i];
        // The user's background is a class of its own, so that it weighs as much as all that was synthesised.
        const int classIndex = songs ? lesson.songOf(i) : 1;
        add(instances.rows, classIndex, lesson.dataset.sounds[i].group);
        for (const Matrix& variant : std::span(instances.variants).first(songs ? instances.variants.size() : 0))
            add(variant, classIndex, lesson.dataset.sounds[i].group);
    }
    examples.rows = Matrix(examples.classes.size(), lesson.synthesised.columns());
    float* next = examples.rows.data();
    for (const Matrix* part : parts)
        next = std::copy_n(part->data(), part->rows() * part->columns(), next);
    return examples;
}

Evidence meanEvidence(const Matrix& rows)
{
    Evidence evidence;
    for (std::size_t row = 0; row < rows.rows(); ++row)
        evidence.add(rows.row(row));
    return evidence;
}

Hearing hear(const Listener& listener, const Instances& instances, const Progress& silent)
{
    const Matrix rows = listener.evidence(instances.rows, silent);
    Hearing hearing{.whole = meanEvidence(rows)};
    hearing.singles.resize(std::min(rows.rows(), singlesOfASound));
    for (std::size_t i = 0; i < hearing.singles.size(); ++i)
        hearing.singles[i].add(rows.row(i * rows.rows() / hearing.singles.size()));
    for (const Matrix& variant : instances.variants)
        hearing.variants.push_back(meanEvidence(listener.evidence(variant, silent)));
    return hearing;
}

/// Trains on the sounds outside `fold`, and fills in the hearings of those in it. None where that leaves no song.
std::optional<Listener> trainWithout(int fold, std::span<const int> folds, const Lesson& lesson,
                                     const TrainingPlan& plan, std::span<Hearing> hearings, const Progress& progress)
{
    std::vector<bool> chosen;
    for (const int own : folds)
        chosen.push_back(own != fold);
    const Examples songs = examplesOf(lesson, chosen, true);
    if (songs.classes.empty()) {
        progress.advance(1);
        return std::nullopt;
    }
    Listener listener(plan.learner, songs, lesson.songCount, examplesOf(lesson, chosen, false),
                      Random::derive(plan.seed, fold), progress);
    const std::set learnt(songs.classes.begin(), songs.classes.end());
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        if (chosen[i])
            continue;
        hearings[i] = hear(listener, lesson.features.sounds[i], progress.part(0));
        hearings[i].truth = lesson.songOf(i);
        hearings[i].learnt = learnt.contains(lesson.songOf(i));
    }
    return listener;
}

/// Takes the recordings that could not be read out of both the dataset and its features.
FeatureSet featuresOf(Dataset& dataset, const FeaturePlan& plan, const Progress& progress)
{
    progress.setStage(QObject::tr("Extracting features"));
    std::vector<std::optional<FileError>> failures(dataset.sounds.size());
    FeatureSet features = extractFeatures(dataset, plan, failures, progress);
    const std::vector<Sound> before = dataset.sounds;
    dropFailed(dataset, failures);
    std::vector<Instances> kept;
    for (std::size_t i = 0; i < before.size() && kept.size() < dataset.sounds.size(); ++i) {
        if (before[i].recording.id == dataset.sounds[kept.size()].recording.id)
            kept.push_back(std::move(features.sounds[i]));
    }
    features.sounds = std::move(kept);
    dropUntestableClasses(dataset);
    return features;
}

/// Numbers the songs' classes, and describes them.
std::vector<ModelCard::Class> listClasses(Lesson& lesson)
{
    const Dataset& dataset = lesson.dataset;
    std::vector<ModelCard::Class> classes;
    for (qsizetype i = 0; i < dataset.classes.size(); ++i) {
        const auto isBackground = [](const QString& name) { return spellingKey(name) == backgroundLabel; };
        const bool song = !isBackground(dataset.classes[i]) && std::ranges::none_of(dataset.ancestors[i], isBackground);
        lesson.songOfClass.push_back(song ? lesson.songCount++ : noSong);
        if (song)
            classes.push_back({dataset.classes[i], dataset.ancestors[i]});
    }
    if (classes.empty())
        throw Error(QObject::tr("Only background is labelled. Label some songs too."));

    std::set<std::pair<int, int>> groups;
    for (const Sound& sound : dataset.sounds) {
        const int song = lesson.songOfClass[sound.classIndex];
        if (song == noSong)
            continue;
        ++classes[song].recordings;
        classes[song].groups += groups.emplace(song, sound.group).second ? 1 : 0;
        for (const Span& span : sound.spans)
            classes[song].seconds += toSeconds(span.range.length(), sound.recording.format.sampleRate);
    }
    return classes;
}

void addScores(ModelCard& card, std::span<const Hearing> hearings, std::span<const std::optional<Verdict>> verdicts,
               int folds)
{
    ConfusionMatrix matrix(static_cast<int>(card.classes.size()));
    ModelCard::Scores scores{folds};
    for (std::size_t i = 0; i < hearings.size(); ++i) {
        const std::optional<Verdict>& verdict = verdicts[i];
        if (!hearings[i].learnt || !verdict)
            continue;
        matrix.add(hearings[i].truth, hearings[i].whole.bestClass());
        scores.topThree += std::ranges::count(verdict->best, card.classes[hearings[i].truth].name, &Guess::label);
        scores.namedShare += verdict->kind <= Verdict::Kind::Ancestor ? 1 : 0;
    }
    int tested = 0;
    for (int i = 0; i < matrix.classCount(); ++i) {
        if (matrix.rowTotal(i) == 0)
            continue;
        ++tested;
        card.classes[i].recall = matrix.recall(i);
        scores.macroF1 += matrix.f1(i);
    }
    if (tested < 2) {
        for (ModelCard::Class& each : card.classes)
            each.recall.reset();
        return;
    }
    scores.recordings = static_cast<int>(matrix.total());
    scores.accuracy = matrix.accuracy();
    scores.macroF1 /= tested;
    scores.topThree /= scores.recordings;
    scores.namedShare /= scores.recordings;
    card.heldOut = scores;
}

} // namespace

Training train(Dataset dataset, const TrainingPlan& plan, const Progress& progress)
{
    classifiers().make(plan.learner.classifier);
    // The model will meet recordings of other rates, so it must not depend on the top of this one's band.
    Band& band = dataset.analysis.band;
    const double top = commonBand(dataset.analysis.sampleRate, true).highHz;
    if (top > band.lowHz && recipes().make(plan.recipe)->band(dataset.analysis).highHz > top)
        band.highHz = top;
    const MethodChoice augmentation = plan.augmentation.value_or(usualAugmentation(plan.recipe.id));
    const FeaturePlan featurePlan{plan.recipe, augmentation, 0, plan.seed, plan.useCache};
    Lesson lesson{dataset, featuresOf(dataset, featurePlan, progress.part(0.55))};
    ModelCard card{.madeBy = "Tymbal " + QString(version()),
                   .created = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                   .classes = listClasses(lesson),
                   .analysis = dataset.analysis,
                   .recipe = lesson.features.recipe,
                   .augmentation = augmentation,
                   .classifier = plan.learner.classifier,
                   .seed = plan.seed,
                   .notes = dataset.notes};
    progress.setStage(QObject::tr("Synthesising background"));
    lesson.synthesised =
        synthesisedBackground(lesson.features, dataset, synthesisedSounds, plan.seed, progress.part(0.2));

    // The fold after the last holds no sound, and so gives the model of them all.
    progress.setStage(QObject::tr("Training and testing"));
    const std::vector<int> folds = groupedFolds(dataset, mostFolds, plan.seed);
    const int foldCount = std::ranges::max(folds) + 1;
    std::vector<Hearing> hearings(folds.size());
    std::unique_ptr<Listener> listener;
    parallelFor(foldCount + 1, [&](std::size_t task) {
        const int fold = foldCount - static_cast<int>(task);
        auto trained = trainWithout(fold, folds, lesson, plan, hearings, progress.part(0.25 / (foldCount + 1)));
        if (fold == foldCount && trained)
            listener = std::make_unique<Listener>(std::move(*trained));
    });

    Judge judge(hearings, card.classes.size());
    std::vector<std::optional<Verdict>> verdicts(hearings.size());
    for (std::size_t i = 0; i < hearings.size(); ++i) {
        if (hearings[i].learnt || (hearings[i].truth == noSong))
            verdicts[i] = judge.verdict(hearings[i].whole, card.classes);
    }
    addScores(card, hearings, verdicts, foldCount);
    std::unique_ptr<Recipe> recipe = recipes().make(card.recipe);
    const Identifier identifier(std::make_shared<Identifier::Parts>(
        Identifier::Parts{std::move(card), std::move(recipe), std::move(*listener), std::move(judge)}));
    return {identifier, std::move(dataset), std::move(verdicts)};
}

} // namespace tymbal
