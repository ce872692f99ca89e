#pragma once

#include "engine/core/Method.h"

#include <cstdint>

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
    /// For a classifier: on the modelAnalysis(), and with marked sounds also as a new recording would present them.
    /// The recipe is then one that suitedRecipes() gave.
    bool forModel = false;
    /// For scores alone: only what trains gets variants, and noisy copies may be left to sampleCopies().
    bool forScores = false;
};

} // namespace tymbal
