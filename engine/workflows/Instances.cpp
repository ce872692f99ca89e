#include "Instances.h"

#include "Parallel.h"

#include <numeric>

namespace tymbal {
namespace {

// Windows of one recording are near copies of one another: past a few dozen they add time, not knowledge.
constexpr std::size_t comfortableTotal = 8000;
constexpr std::size_t usefulPerSound = 30;
constexpr std::size_t highestTotal = 50000;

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

std::vector<Instances> extractInstances(const Dataset& dataset, const Recipe& recipe, int mostPerSound,
                                        std::span<std::optional<FileError>> failures, const Progress& progress)
{
    const std::vector<Sound>& sounds = dataset.sounds;
    // Sounds are cut twice, since all the spans of a season's recordings would not fit in memory.
    const auto cut = [&](std::size_t i) { return recipe.cut(sounds[i].spans, sounds[i].recording.format.sampleRate); };
    std::vector<std::size_t> counts(sounds.size());
    parallelFor(sounds.size(), [&](std::size_t i) {
        progress.check();
        counts[i] = cut(i).size();
    });
    const std::size_t limit = mostPerSound > 0 ? mostPerSound
                                               : std::max(limitFor(comfortableTotal, counts),
                                                          std::min(usefulPerSound, limitFor(highestTotal, counts)));
    const double total = std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus(),
                                               [&](std::size_t count) { return std::min(count, limit); });

    std::vector<Instances> instances(sounds.size());
    parallelFor(sounds.size(), [&](std::size_t i) {
        try {
            std::vector<Span> spans = evenlySpaced(cut(i), limit);
            AudioReader audio(sounds[i].recording.path);
            Matrix rows = recipe.extract(audio, spans, dataset.analysis, progress.part(spans.size() / total));
            instances[i] = {std::move(spans), std::move(rows), counts[i]};
        } catch (const FileError& error) {
            failures[i] = error;
        }
    });
    return instances;
}

} // namespace tymbal
