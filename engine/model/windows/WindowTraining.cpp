#include "engine/model/windows/WindowTraining.h"

#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "engine/model/IdentifierParts.h"
#include "engine/model/SongClasses.h"
#include "engine/model/windows/SynthesisedBackground.h"

#include <QObject>

#include <set>

namespace tymbal {
namespace {

constexpr int mostFolds = 5;

/// The user's background is a class of its own, so that it weighs as much as all that was synthesised.
Examples withSynthesised(const Examples& labelled, const arma::fmat& synthesised)
{
    Examples all{arma::join_rows(synthesised, labelled.features), std::vector<int>(synthesised.n_cols),
                 std::vector<int>(synthesised.n_cols)};
    all.classes.resize(all.features.n_cols, 1);
    all.groups.insert(all.groups.end(), labelled.groups.begin(), labelled.groups.end());
    return all;
}

/// What the folds' models made of the sounds that they held out.
struct HeldOut {
    std::vector<std::optional<HeldOutPrediction>>
        songs;                                   ///< for each sound, if it is a song whose class its model had learnt
    std::vector<std::optional<Evidence>> marked; ///< for each sound that is background or has the above
};

struct Trainer {
    const Dataset& dataset;
    const Pipeline& pipeline;
    const CrossValidation& validation;
    SongClasses songs;
    std::vector<arma::fmat> synthesised; ///< for each set of features

    /// Trains one model, and tests it on what it holds out. None where it has no song to learn.
    std::optional<EvidenceModel> train(int model, HeldOut& heldOut, const Progress& progress) const
    {
        const FeatureSet& set = validation.features(model);
        std::vector<InstanceId> ofSongs;
        std::vector<InstanceId> ofBackground;
        for (const InstanceId& instance : validation.training(model, pipeline.perClass))
            (songs.of(dataset.sounds[instance.sound]) == noSong ? ofBackground : ofSongs).push_back(instance);
        if (ofSongs.empty()) {
            progress.advance(1);
            return std::nullopt;
        }
        Examples examples = examplesOf(dataset, set, ofSongs, true);
        for (int& classIndex : examples.classes)
            classIndex = songs.numbers[classIndex];
        EvidenceModel evidenceModel(
            learnerOf(pipeline), examples, static_cast<int>(songs.classes.size()),
            withSynthesised(examplesOf(dataset, set, ofBackground, false), synthesised[validation.setOf(model)]),
            validation.seedOf(model), progress);

        const std::set learnt(examples.classes.begin(), examples.classes.end());
        const auto evidenceOf = [&](const arma::fmat& features) {
            return evidenceModel.evidence(features, progress.part(0));
        };
        for (const std::size_t sound : validation.heldOut(model)) {
            const int truth = songs.of(dataset.sounds[sound]);
            if (truth != noSong && !learnt.contains(truth))
                continue;
            const arma::fmat marked = evidenceOf(set.sounds[sound].features);
            heldOut.marked[sound] = Evidence::of(marked);
            if (truth == noSong)
                continue;
            const Instances& asNew = set.asNew(sound);
            HeldOutPrediction& song = heldOut.songs[sound].emplace(
                HeldOutPrediction{truth, &asNew == &set.sounds[sound] ? marked : evidenceOf(asNew.features)});
            for (const arma::fmat& variant : asNew.variants)
                song.variants.push_back(Evidence::of(evidenceOf(variant)));
        }
        return evidenceModel;
    }
};

void addScores(ModelCard& card, std::span<const HeldOutPrediction> predictions, const DecisionRule& rule, int folds)
{
    ConfusionMatrix matrix(static_cast<int>(card.classes.size()));
    ModelCard::Scores scores{folds};
    for (const HeldOutPrediction& prediction : predictions) {
        const Evidence whole = Evidence::of(prediction.instances);
        const Verdict verdict = rule.verdict(whole, card.classes);
        matrix.add(prediction.truth, whole.bestClass());
        scores.topThree += std::ranges::count(verdict.best, card.classes[prediction.truth].name, &Guess::label);
        scores.namedShare += verdict.kind <= Verdict::Kind::Ancestor ? 1 : 0;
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

Training trainOn(const Dataset& dataset, const Pipeline& pipeline, const Folds& folds,
                 const CrossValidation& validation, std::size_t synthesisedSounds, const Progress& progress)
{
    Trainer trainer{dataset, pipeline, validation, SongClasses(dataset)};
    progress.setStage(QObject::tr("Synthesising background"));
    for (const FeatureSet& set : validation.featureSets()) {
        trainer.synthesised.push_back(synthesisedBackground(set, dataset, synthesisedSounds, pipeline.seed,
                                                            progress.part(0.45 / validation.featureSets().size())));
    }

    progress.setStage(QObject::tr("Training and testing"));
    HeldOut heldOut;
    heldOut.songs.resize(dataset.sounds.size());
    heldOut.marked.resize(dataset.sounds.size());
    std::unique_ptr<EvidenceModel> evidenceModel;
    // The final model takes longest, so it starts first.
    parallelFor(folds.models(), [&](std::size_t task) {
        const int model = folds.count - static_cast<int>(task);
        auto trained = trainer.train(model, heldOut, progress.part(0.55 / folds.models()));
        if (model == folds.count && trained)
            evidenceModel = std::make_unique<EvidenceModel>(std::move(*trained));
    });

    const FeatureSet& set = validation.usualFeatures();
    ModelCard card = cardOf(dataset, pipeline, set.recipe);
    card.analysis = set.analysis;
    std::vector<HeldOutPrediction> predictions;
    for (std::optional<HeldOutPrediction>& song : heldOut.songs) {
        if (song)
            predictions.push_back(std::move(*song));
    }
    DecisionRule rule(predictions, card.classes.size());
    addScores(card, predictions, rule, folds.count);
    std::vector<std::optional<Verdict>> verdicts;
    verdicts.reserve(heldOut.marked.size());
    for (const std::optional<Evidence>& evidence : heldOut.marked)
        verdicts.push_back(evidence ? std::optional(rule.verdict(*evidence, card.classes)) : std::nullopt);
    std::unique_ptr<Recipe> recipe = recipes().make(card.recipe);
    const Identifier identifier(std::make_shared<Identifier::Parts>(Identifier::Parts{
        std::move(card), WindowModel{std::move(recipe), std::move(*evidenceModel), std::move(rule)}}));
    return {identifier, dataset, std::move(verdicts)};
}

} // namespace

Training trainWindows(Dataset dataset, const Pipeline& pipeline, bool useCache, const Progress& progress,
                      std::size_t synthesisedSounds)
{
    constexpr double extractionShare = 0.55;
    dropSharedSounds(dataset);
    dropUntestableClasses(dataset);
    for (double share = extractionShare;; share = 0) {
        const Folds folds = dealFolds(dataset, mostFolds, pipeline.seed);
        std::vector<std::optional<FileError>> failures(dataset.sounds.size());
        const CrossValidation validation(dataset, folds, pipeline, useCache, failures, progress.part(share));
        if (std::ranges::none_of(failures, &std::optional<FileError>::has_value))
            return trainOn(dataset, pipeline, folds, validation, synthesisedSounds, progress.part(1 - extractionShare));
        dropFailed(dataset, failures);
        dropUntestableClasses(dataset);
    }
}

} // namespace tymbal
