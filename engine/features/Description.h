#pragma once

#include "engine/core/numeric/Matrices.h"

#include <vector>

namespace tymbal {

/// What a recipe makes of a Passage. It is apart from Recipe.h, which the programs include.
struct Description {
    arma::fmat features; ///< a column for each instance
    /// How loud each instance's song is, as a power on any one scale; empty where the recipe does not say.
    std::vector<float> powers;
};

} // namespace tymbal
