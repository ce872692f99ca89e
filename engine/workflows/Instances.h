#pragma once

#include "Dataset.h"

namespace tymbal {

/// What a recipe makes of one Sound.
struct Instances {
    std::vector<Span> spans;
    Matrix rows;               ///< one a span
    std::size_t available = 0; ///< how many the recipe cut, of which `spans` are an evenly spaced sample
};

/// The instances of each of `dataset`'s sounds, at most `mostPerSound` of each. With 0, the limit is the highest that
/// keeps them to about 8,000 in all, but at least 30 while that gives no more than 50,000. A recording that cannot
/// be read gets an entry in `failures`, which has one for each sound, and no instances.
std::vector<Instances> extractInstances(const Dataset& dataset, const Recipe& recipe, int mostPerSound,
                                        std::span<std::optional<FileError>> failures, const Progress& progress);

} // namespace tymbal
