#pragma once

#include "engine/dataset/Dataset.h"
#include "engine/dataset/pipeline/FeaturePlan.h"
#include "engine/features/Extraction.h"

namespace tymbal {

/// What one recipe makes of a dataset.
struct FeatureSet {
    MethodChoice recipe; ///< with values for the settings that were automatic
    Analysis analysis;
    QStringList names;
    std::vector<Variant> variants;
    /// For each of the dataset's sounds, cut from its marks, without the pauses.
    std::vector<Instances> sounds;
    /// For a model, the same by cutUnmarked(); empty for a sound that is all of its recording.
    std::vector<Instances> unmarked;
    std::size_t available = 0;    ///< how many instances the recipe cut
    std::size_t taken = 0;        ///< how many of them, evenly spaced in each sound, were extracted
    std::vector<double> thinning; ///< for each sound, how many instances were cut for each that was extracted
    std::vector<int> repeats;     ///< for each sound, how many each of its variants counts as

    /// What a test may see of a sound.
    const Instances& asNew(std::size_t sound) const
    {
        return sound < unmarked.size() && !unmarked[sound].spans.empty() ? unmarked[sound] : sounds[sound];
    }
};

/// For each selection of the dataset's sounds, the plan's recipe with the automatic settings that suit those alone.
std::vector<MethodChoice> suitedRecipes(const Dataset& dataset, const FeaturePlan& plan,
                                        std::span<const Selection> selections, const Progress& progress);

/// A recording that cannot be read gets an entry in `failures`, which has one for each sound, and no instances.
/// Throws UsageError and Cancelled.
FeatureSet extractFeatures(const Dataset& dataset, const FeaturePlan& plan,
                           std::span<std::optional<FileError>> failures, const Progress& progress);

} // namespace tymbal
