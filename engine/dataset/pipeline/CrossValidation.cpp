#include "engine/dataset/pipeline/CrossValidation.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/evaluation/Folds.h"

#include <QObject>

#include <numeric>

namespace tymbal {
namespace {

/// The final model is the same whatever the number of folds.
constexpr std::uint64_t finalStream = 5;

} // namespace

Folds dealFolds(const Dataset& dataset, int count, std::uint64_t seed)
{
    // Groups are numbered anew, so that a test set does not change how the rest are dealt.
    std::map<int, int> numbers;
    std::vector<Member> members;
    for (const Sound& sound : dataset.sounds) {
        if (!sound.inTestSet)
            members.push_back({sound.classIndex, numbers.try_emplace(sound.group, numbers.size()).first->second});
    }
    Folds folds{assignFolds(members, count, seed)};
    folds.count = std::ranges::max(folds.ofSound) + 1;
    folds.ofSound.insert(folds.ofSound.begin(), dataset.sounds.size() - members.size(), folds.count);
    folds.withFinal = dataset.hasTestSet() || dataset.request.purpose != Purpose::Compare;
    return folds;
}

std::vector<InstanceId> instancesOf(const FeatureSet& set, std::size_t sound)
{
    std::vector<InstanceId> instances;
    instances.reserve(set.sounds[sound].spans.size());
    for (std::size_t index = 0; index < set.sounds[sound].spans.size(); ++index)
        instances.push_back({sound, false, index});
    return instances;
}

std::vector<InstanceId> drawPerClass(const Dataset& dataset, std::span<const InstanceId> instances, int perClass,
                                     std::uint64_t seed)
{
    std::vector<std::vector<InstanceId>> byClass(dataset.classes.size());
    for (const InstanceId& instance : instances)
        byClass[dataset.sounds[instance.sound].classIndex].push_back(instance);
    Random random(seed);
    std::vector<InstanceId> drawn;
    for (std::vector<InstanceId>& ofClass : byClass) {
        random.shuffle(ofClass);
        if (perClass > 0 && std::ssize(ofClass) > perClass)
            ofClass.resize(perClass);
        drawn.insert(drawn.end(), ofClass.begin(), ofClass.end());
    }
    std::ranges::sort(drawn);
    return drawn;
}

Examples examplesOf(const Dataset& dataset, const FeatureSet& set, std::span<const InstanceId> instances,
                    bool withVariants)
{
    const auto sourceOf = [&](const InstanceId& id) -> const Instances& {
        return (id.unmarked ? set.unmarked : set.sounds)[id.sound];
    };
    const auto copiesOf = [&](const InstanceId& id) -> std::size_t {
        const Instances& source = sourceOf(id);
        return !withVariants ? 0 : source.copies.empty() ? source.variants.size() : source.copies[id.index];
    };
    const std::size_t total =
        std::transform_reduce(instances.begin(), instances.end(), instances.size(), std::plus(), copiesOf);
    Examples examples{arma::fmat(set.names.size(), total, arma::fill::none)};
    for (const InstanceId& id : instances) {
        for (std::size_t copy = 0; copy <= copiesOf(id); ++copy) {
            const arma::fmat& features = copy == 0 ? sourceOf(id).features : sourceOf(id).variants[copy - 1];
            examples.features.col(examples.classes.size()) = features.col(id.index);
            examples.classes.push_back(dataset.sounds[id.sound].classIndex);
            examples.groups.push_back(dataset.sounds[id.sound].group);
            examples.repeats.push_back(copy == 0 ? 1 : set.repeats[id.sound]);
        }
    }
    return examples;
}

Learner learnerOf(const Pipeline& pipeline)
{
    return {pipeline.classifier, pipeline.topFeatures, pipeline.tune};
}

CrossValidation::CrossValidation(const Dataset& dataset, const Folds& folds, const Pipeline& pipeline, bool useCache,
                                 std::span<std::optional<FileError>> failures, const Progress& progress)
    : m_dataset(dataset), m_folds(folds), m_seed(pipeline.seed)
{
    progress.setStage(QObject::tr("Extracting features"));
    FeaturePlan plan{.recipe = pipeline.recipe,
                     .augmentation = pipeline.augmentation,
                     .mostPerSound = pipeline.instancesPerRecording,
                     .seed = pipeline.seed,
                     .useCache = useCache,
                     .forModel = true,
                     .forScores = dataset.request.purpose == Purpose::Compare && pipeline.perClass == 0};
    std::vector<Selection> selections(folds.models());
    for (int model = 0; model < folds.models(); ++model) {
        // A single group leaves its fold nothing to train on, and so no settings to choose.
        const int chooser = folds.count == 1 ? folds.count : model;
        for (std::size_t sound = 0; sound < dataset.sounds.size(); ++sound) {
            const Sound& each = dataset.sounds[sound];
            // A model listens where its songs are, however much wind it is taught to pass over.
            if (dataset.request.purpose == Purpose::Train && dataset.classRoles[each.classIndex] != LabelRole::Song)
                continue;
            if (folds.trains(sound, chooser) || (!each.isMarked() && !each.inTestSet))
                selections[model].push_back(sound);
        }
    }
    std::vector<MethodChoice> distinct;
    for (const MethodChoice& recipe : suitedRecipes(dataset, plan, selections, progress.part(0))) {
        m_setOfModel.push_back(std::ranges::find(distinct, recipe) - distinct.begin());
        if (m_setOfModel.back() == distinct.size())
            distinct.push_back(recipe);
    }
    for (const MethodChoice& recipe : distinct) {
        plan.recipe = recipe;
        m_sets.push_back(extractFeatures(dataset, plan, failures, progress.part(1.0 / distinct.size())));
    }
}

const FeatureSet& CrossValidation::usualFeatures() const
{
    if (m_folds.withFinal)
        return features(m_folds.count);
    return m_sets[std::ranges::max(m_setOfModel, {},
                                   [this](std::size_t set) { return std::ranges::count(m_setOfModel, set); })];
}

std::uint64_t CrossValidation::seedOf(int model) const
{
    return Random::derive(m_seed, model == m_folds.count ? finalStream : model);
}

std::vector<InstanceId> CrossValidation::training(int model, int perClass) const
{
    std::vector<InstanceId> instances;
    for (std::size_t sound = 0; sound < m_dataset.sounds.size(); ++sound) {
        if (m_folds.trains(sound, model))
            std::ranges::copy(instancesOf(features(model), sound), std::back_inserter(instances));
    }
    return drawPerClass(m_dataset, instances, perClass, Random::derive(seedOf(model), 0));
}

std::vector<std::size_t> CrossValidation::heldOut(int model) const
{
    std::vector<std::size_t> sounds;
    for (std::size_t sound = 0; sound < m_dataset.sounds.size(); ++sound) {
        if (m_folds.ofSound[sound] == model)
            sounds.push_back(sound);
    }
    return sounds;
}

} // namespace tymbal
