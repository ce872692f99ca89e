#include "FeatureSet.h"

#include "CachedFeatures.h"
#include "Parallel.h"

#include <numeric>

namespace tymbal {
namespace {

// Windows of one recording are near copies of one another: past a few dozen they add time, not knowledge.
constexpr std::size_t comfortableTotal = 8000;
constexpr std::size_t usefulPerSound = 30;
constexpr std::size_t highestTotal = 50000;
/// All the instances of a season's recordings would not fit in memory, so they are thinned as they are cut.
constexpr std::size_t mostSpansHeld = 2'000'000;

/// The highest limit for each sound, from 1, that keeps the sum within `total`.
std::size_t limitFor(std::size_t total, std::vector<std::size_t> counts)
{
    std::ranges::sort(counts);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const std::size_t share = total / (counts.size() - i);
        if (counts[i] > share)
            return std::max<std::size_t>(1, share);
        total -= counts[i];
    }
    return counts.back();
}

std::vector<Span> evenlySpaced(const std::vector<Span>& spans, std::size_t most)
{
    std::vector<Span> sample(std::min(most, spans.size()));
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = spans[(2 * i + 1) * spans.size() / (2 * sample.size())];
    return sample;
}

} // namespace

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
        materials.push_back({sound.recording.path, sound.recording.format, sound.spans, std::move(others)});
    }
    return materials;
}

FeatureSet extractFeatures(const Dataset& dataset, const FeaturePlan& plan,
                           std::span<std::optional<FileError>> failures, const Progress& progress)
{
    const std::vector<Material> materials = materialsOf(dataset);
    FeatureSet set{.recipe = plan.recipe, .variants = augmentations().make(plan.augmentation)->variants()};
    CachedFeatures cache(plan.useCache, dataset.analysis);
    const auto suit = [&] { return recipes().make(plan.recipe)->suit(materials, dataset.analysis, progress.part(0)); };
    for (const auto& [key, value] : cache.suited(plan.recipe, materials, suit))
        set.recipe.settings[key] = value;
    const auto recipe = recipes().make(set.recipe);
    set.names = recipe->featureNames();
    set.sounds.resize(materials.size());
    if (materials.empty())
        return set;

    const auto forEachSound = [&](auto work) {
        parallelFor(materials.size(), [&](std::size_t i) {
            try {
                if (!failures[i])
                    work(i);
            } catch (const FileError& error) {
                failures[i] = error;
            }
        });
    };
    std::vector<std::vector<Span>> spans(materials.size());
    std::vector<std::size_t> counts(materials.size());
    const std::size_t held =
        plan.mostPerSound > 0 ? plan.mostPerSound : std::max(usefulPerSound, mostSpansHeld / materials.size());
    forEachSound([&](std::size_t i) {
        auto [count, sample] = cache.cut(set.recipe, materials[i], held, [&]() -> CachedFeatures::Cut {
            const std::vector<Span> all = recipe->cut(materials[i], dataset.analysis, progress.part(0));
            return {all.size(), evenlySpaced(all, held)};
        });
        counts[i] = count;
        spans[i] = std::move(sample);
        progress.advance(0.1 / counts.size());
    });
    const std::size_t limit = plan.mostPerSound > 0 ? held
                              : plan.mostInAll > 0 ? limitFor(plan.mostInAll, counts)
                                                   : std::max(limitFor(comfortableTotal, counts),
                                                              std::min(usefulPerSound, limitFor(highestTotal, counts)));
    for (std::size_t i = 0; i < spans.size(); ++i) {
        spans[i] = evenlySpaced(spans[i], limit);
        set.available += counts[i];
        set.taken += spans[i].size();
        set.thinning.push_back(static_cast<double>(counts[i]) / std::max<std::size_t>(spans[i].size(), 1));
    }

    forEachSound([&](std::size_t i) {
        const Progress part = progress.part(0.9 * spans[i].size() / set.taken);
        bool computed = false;
        set.sounds[i] = cache.instances(set.recipe, materials[i], spans[i], set.variants, plan.seed, [&] {
            computed = true;
            AudioReader audio(materials[i].path, materials[i].format.sampleRate);
            Instances instances = extract(*recipe, audio, spans[i], dataset.analysis, part, set.variants, plan.seed);
            dropPauses(instances);
            return instances;
        });
        if (!computed)
            part.advance(1);
    });
    return set;
}

} // namespace tymbal
