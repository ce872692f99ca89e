#pragma once

#include "engine/audio/Resampler.h"
#include "engine/dataset/Dataset.h"
#include "engine/features/augment/Augmentation.h"

namespace tymbal {

/// The sound of `span` at the analysis rate, as each of `variants` makes it; Variant() leaves it as it is. All hold
/// only what lay in the analysis band and in the span's own. The span is read whole. Throws FileError and Cancelled.
std::vector<std::vector<float>> renderVariants(ResampledReader& audio, int fileRate, const Span& span,
                                               std::span<const Variant> variants, const Analysis& analysis,
                                               std::uint64_t seed, const Progress& progress);

struct VariantPlan {
    static constexpr double shortestWindow = 0.01;
    static constexpr double longestWindow = 10;

    MethodChoice augmentation{"narrow"};
    double windowSeconds = 0.1;
    bool pad = true; ///< silence brings a shorter file to the window's length
    std::uint64_t seed = 0;
};

/// How many files exportVariants() would write. It reads no audio. Throws UsageError.
std::size_t countVariantFiles(const Dataset& dataset, const VariantPlan& plan);

/// Cuts the dataset into windows, and writes each and its variants as WAV files in a sub-folder for its class, under
/// Wang and Vhaduri's scheme of names: recording#segment#window#variant#copy.wav. Each file, and a manifest.csv, says
/// which recording and group it comes from. Returns how many were written; recordings that cannot be read join the
/// dataset's problems. Throws FileError where `folder` is not new or empty, or cannot be written.
std::size_t exportVariants(const QString& folder, Dataset& dataset, const VariantPlan& plan, const Progress& progress);

} // namespace tymbal
