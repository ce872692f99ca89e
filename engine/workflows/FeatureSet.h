#pragma once

#include "Dataset.h"
#include "Extraction.h"

namespace tymbal {

struct FeaturePlan {
    MethodChoice recipe;
    MethodChoice augmentation{"none"};
    /// The most instances of each sound. With 0, the limit is the highest that keeps them to about 8,000 in all, but
    /// at least 30 while that gives no more than 50,000.
    int mostPerSound = 0;
    std::uint64_t seed = 0; ///< of the variants
    bool useCache = false;  ///< takes what it can from the user's feature cache, and adds the rest to it
    /// Where it is not 0 and `mostPerSound` is, the limit is the highest, from 1, that keeps them to this many in all.
    std::size_t mostInAll = 0;
};

/// What one recipe makes of a dataset.
struct FeatureSet {
    MethodChoice recipe; ///< with values for the settings that were automatic
    QStringList names;
    std::vector<Variant> variants;
    std::vector<Instances> sounds; ///< for each of the dataset's sounds, without their pauses
    std::size_t available = 0;     ///< how many instances the recipe cut
    std::size_t taken = 0;         ///< how many of them, evenly spaced in each sound, were extracted
    std::vector<double> thinning;  ///< for each sound, how many instances were cut for each that was extracted
};

/// What a recipe is told of each of the dataset's sounds.
std::vector<Material> materialsOf(const Dataset& dataset);

/// A recording that cannot be read gets an entry in `failures`, which has one for each sound, and no instances.
/// Throws UsageError and Cancelled.
FeatureSet extractFeatures(const Dataset& dataset, const FeaturePlan& plan,
                           std::span<std::optional<FileError>> failures, const Progress& progress);

} // namespace tymbal
