#pragma once

#include "engine/audio/AudioReader.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/features/Recipe.h"
#include "engine/features/augment/Augmentation.h"

namespace tymbal {

/// What a recipe makes of some instances of one recording.
struct Instances {
    std::vector<Span> spans;
    arma::fmat features;              ///< a column for each span
    std::vector<float> powers;        ///< as in Description
    std::vector<arma::fmat> variants; ///< like `features`, for each variant that was asked for; for training only
    /// For each span, how many of the first variants it has; its other columns are zeros. If empty, it has all.
    std::vector<std::size_t> copies;
};

/// The one way from audio to features, for training and for prediction. `spans` are any of those that the recipe cut,
/// in order. It holds only a few instances' audio at a time. `seed` decides the variants' noise. What is read around
/// a short instance keeps out of `excluded`. Instances that overlap share their noise, unless Instances::copies is
/// given, which a recipe that normalises does not take.
/// Throws FileError, and UsageError for a band that does not fit the rate.
Instances extract(const Recipe& recipe, AudioReader& audio, std::vector<Span> spans, const Analysis& analysis,
                  const Progress& progress, std::span<const Variant> variants = {}, std::uint64_t seed = 0,
                  const Exclusions& excluded = {}, std::span<const std::size_t> copies = {});

/// MethodInfo::revision of each algorithm between an audio file and a model's input, by name.
using Revisions = std::map<QString, int>;
/// This program's, for a recipe with those settings.
Revisions revisionsOf(const MethodChoice& recipe);

/// Keeps the instances at `indices`, which rise.
void keepOnly(Instances& instances, std::span<const std::size_t> indices);
/// Which of a sound's instances hold its song, as opposed to the pauses: those with a tenth of the highest power.
std::vector<std::size_t> loudOnes(std::span<const float> powers);
/// Keeps only the loudOnes(), where the recipe gave powers.
void dropPauses(Instances& instances);

} // namespace tymbal
