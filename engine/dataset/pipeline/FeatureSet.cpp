#include "engine/dataset/pipeline/FeatureSet.h"

#include "engine/core/Parallel.h"
#include "engine/dataset/AnalysisBand.h"
#include "engine/dataset/pipeline/CachedFeatures.h"
#include "engine/dataset/pipeline/CopySample.h"
#include "engine/dataset/pipeline/Thinning.h"
#include "engine/features/Unmarked.h"

#include <numeric>

namespace tymbal {
namespace {

// Windows of one recording are near copies of one another: past a few dozen they add time, not knowledge.
constexpr std::size_t comfortableTotal = 8000;
constexpr std::size_t usefulPerSound = 30;
constexpr std::size_t highestTotal = 50000;
/// All the instances of a season's recordings would not fit in memory, so they are thinned as they are cut.
constexpr std::size_t mostSpansHeld = 2'000'000;

std::vector<Span> evenlySpaced(const std::vector<Span>& spans, std::size_t most)
{
    std::vector<Span> sample(std::min(most, spans.size()));
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = spans[(2 * i + 1) * spans.size() / (2 * sample.size())];
    return sample;
}

std::vector<Material> materialsOf(const Dataset& dataset)
{
    std::map<RecordingId, std::vector<const Sound*>> byRecording;
    for (const Sound& sound : dataset.sounds)
        byRecording[sound.recording.id].push_back(&sound);
    std::vector<Material> materials;
    for (const Sound& sound : dataset.sounds) {
        std::vector<Span> others;
        for (const Sound* other : byRecording[sound.recording.id]) {
            if (other != &sound)
                others.insert(others.end(), other->spans.begin(), other->spans.end());
        }
        std::ranges::stable_sort(others, {}, &Span::range);
        materials.push_back(
            {sound.recording.path, sound.recording.format, sound.spans, std::move(others), sound.excluded});
    }
    return materials;
}

Analysis analysisOf(const Dataset& dataset, const FeaturePlan& plan)
{
    return plan.forModel ? modelAnalysis(dataset.analysis, plan.recipe) : dataset.analysis;
}

/// One way of cutting one sound.
struct Task {
    std::size_t sound = 0;
    Marks marks = Marks::Used;
    CachedFeatures::Cut cut;
};

/// The test set has no say in it.
std::size_t limitOfEachSound(const Dataset& dataset, const FeaturePlan& plan, std::span<const Task> tasks)
{
    if (plan.mostPerSound > 0)
        return plan.mostPerSound;
    std::vector<std::size_t> counts;
    for (const Task& task : tasks) {
        if (task.marks == Marks::Used && !dataset.sounds[task.sound].inTestSet)
            counts.push_back(task.cut.count);
    }
    if (plan.mostInAll > 0)
        return limitFor(plan.mostInAll, counts);
    // limitFor() never exceeds the longest of these, and the test set's sounds may be longer.
    const bool allFit = std::reduce(counts.begin(), counts.end()) <= highestTotal;
    return std::max(limitFor(comfortableTotal, counts),
                    allFit ? usefulPerSound : std::min(usefulPerSound, limitFor(highestTotal, counts)));
}

/// For each sound. The test set has no say in them.
std::vector<CopyShare> sharesOfCopies(const Dataset& dataset, const FeaturePlan& plan,
                                      std::span<const Variant> variants, std::span<const Task> tasks)
{
    const auto isNoiseAlone = [](const Variant& variant) {
        return variant == Variant{.noiseSnrDb = variant.noiseSnrDb};
    };
    if (!plan.forScores || recipes().make(plan.recipe)->traits().normalises || variants.empty() ||
        !std::ranges::all_of(variants, isNoiseAlone))
        return std::vector<CopyShare>(dataset.sounds.size());
    std::vector<CopySource> sources(dataset.sounds.size());
    for (const Task& task : tasks) {
        if (const Sound& sound = dataset.sounds[task.sound]; task.marks == Marks::Used && !sound.inTestSet)
            sources[task.sound] = {sound.classIndex, sound.group, task.cut.sample.size()};
    }
    return sampleCopies(sources, variants.size(), plan.seed);
}

} // namespace

std::vector<MethodChoice> suitedRecipes(const Dataset& dataset, const FeaturePlan& plan,
                                        std::span<const Selection> selections, const Progress& progress)
{
    const std::vector<Material> materials = materialsOf(dataset);
    const Analysis analysis = analysisOf(dataset, plan);
    const auto suit = [&] { return recipes().make(plan.recipe)->suit(materials, selections, analysis, progress); };
    std::vector<MethodChoice> choices;
    for (Settings& settings :
         CachedFeatures(plan.useCache, analysis).suited(plan.recipe, materials, selections, suit)) {
        settings.insert(plan.recipe.settings.begin(), plan.recipe.settings.end());
        choices.push_back({plan.recipe.id, std::move(settings)});
    }
    return choices;
}

FeatureSet extractFeatures(const Dataset& dataset, const FeaturePlan& plan,
                           std::span<std::optional<FileError>> failures, const Progress& progress)
{
    const std::vector<Material> materials = materialsOf(dataset);
    FeatureSet set{.recipe = plan.recipe,
                   .analysis = analysisOf(dataset, plan),
                   .variants = augmentations().make(plan.augmentation)->variants(),
                   .sounds = std::vector<Instances>(materials.size()),
                   .unmarked = std::vector<Instances>(materials.size())};
    if (!plan.forModel) {
        Selection all(materials.size());
        std::iota(all.begin(), all.end(), 0);
        set.recipe = suitedRecipes(dataset, plan, {&all, 1}, progress.part(0)).front();
    }
    const auto recipe = recipes().make(set.recipe);
    set.names = recipe->featureNames();
    if (materials.empty())
        return set;

    std::vector<Task> tasks;
    for (std::size_t i = 0; i < materials.size(); ++i) {
        const bool twoWays = plan.forModel && dataset.sounds[i].isMarked();
        if (!twoWays || !dataset.sounds[i].inTestSet)
            tasks.push_back({i, Marks::Used});
        if (twoWays)
            tasks.push_back({i, Marks::Hidden});
    }
    const auto forEachTask = [&](auto work) {
        std::vector<std::optional<FileError>> errors(tasks.size());
        parallelFor(tasks.size(), [&](std::size_t i) {
            try {
                if (!failures[tasks[i].sound])
                    work(tasks[i], materials[tasks[i].sound]);
            } catch (const FileError& error) {
                errors[i] = error;
            }
        });
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            if (errors[i])
                failures[tasks[i].sound] = errors[i];
        }
    };

    CachedFeatures cache(plan.useCache, set.analysis);
    const std::size_t held =
        plan.mostPerSound > 0 ? plan.mostPerSound : std::max(usefulPerSound, mostSpansHeld / materials.size());
    // Without a detector, cutting reads no audio, and is quicker than the cache.
    const bool detects = !recipe->traits().detector.isEmpty();
    forEachTask([&](Task& task, const Material& material) {
        const auto cut = [&]() -> CachedFeatures::Cut {
            const std::vector<Span> all = task.marks == Marks::Used
                                              ? recipe->cut(material, set.analysis, progress.part(0))
                                              : cutUnmarked(*recipe, material, set.analysis, progress.part(0));
            return {all.size(), evenlySpaced(all, held)};
        };
        task.cut = detects ? cache.cut(set.recipe, material, task.marks, held, cut) : cut();
        progress.advance(0.1 / tasks.size());
    });

    const std::size_t limit = limitOfEachSound(dataset, plan, tasks);
    set.thinning.resize(materials.size());
    for (auto& [sound, marks, cut] : tasks) {
        cut.sample = evenlySpaced(cut.sample, limit);
        if (marks == Marks::Used) {
            set.available += cut.count;
            set.taken += cut.sample.size();
            set.thinning[sound] = static_cast<double>(cut.count) / std::max<std::size_t>(cut.sample.size(), 1);
        }
    }

    const std::vector<CopyShare> shares = sharesOfCopies(dataset, plan, set.variants, tasks);
    std::ranges::transform(shares, std::back_inserter(set.repeats), &CopyShare::repeats);
    const auto variantsOf = [&](const Task& task) {
        const bool isOnlyTested =
            dataset.sounds[task.sound].inTestSet || (plan.forScores && task.marks == Marks::Hidden);
        const std::vector<std::size_t>& counts = shares[task.sound].counts;
        const std::size_t needed = counts.empty() ? set.variants.size() : std::ranges::max(counts);
        return std::span(set.variants).first(isOnlyTested ? 0 : needed);
    };
    const auto workOf = [&](const Task& task) {
        return task.cut.sample.size() * (1 + static_cast<double>(variantsOf(task).size()) / set.repeats[task.sound]);
    };
    const double work = std::transform_reduce(tasks.begin(), tasks.end(), 0.0, std::plus(), workOf);

    forEachTask([&](const Task& task, const Material& material) {
        const std::vector<Span>& spans = task.cut.sample;
        const Progress part = progress.part(0.9 * workOf(task) / work);
        const auto variants = variantsOf(task);
        const auto copies = variants.empty() ? std::span<const std::size_t>() : shares[task.sound].counts;
        bool computed = false;
        Instances& result = (task.marks == Marks::Used ? set.sounds : set.unmarked)[task.sound];
        result = cache.instances(set.recipe, material, task.marks, spans, variants, copies, plan.seed, [&] {
            computed = true;
            AudioReader audio(material.path, material.format.sampleRate);
            Instances instances = task.marks == Marks::Used ? extract(*recipe, audio, spans, set.analysis, part,
                                                                      variants, plan.seed, material.excluded, copies)
                                                            : extractUnmarked(*recipe, audio, spans, set.analysis, part,
                                                                              variants, plan.seed, material.excluded);
            dropPauses(instances);
            return instances;
        });
        if (!computed)
            part.advance(1);
    });
    return set;
}

} // namespace tymbal
