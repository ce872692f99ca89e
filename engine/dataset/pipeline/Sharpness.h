#pragma once

#include "engine/core/numeric/MatrixForward.h"

#include <span>
#include <vector>

namespace tymbal {

/// What a model that never trained on a sound's group made of it.
struct HeldOutSound {
    int truth = 0;
    const arma::fmat* scores = nullptr; ///< a column for each instance, which begins with a score for each class
};

/// Summed in double precision.
std::vector<float> meanColumn(const arma::fmat& matrix);

/// Turns a classifier's scores into calibrated probabilities, as fitSharpness() does. The mean of many instances'
/// scores is surer than one's, so each has its own.
struct Sharpness {
    float single = 1;
    float whole = 1;

    static Sharpness fit(std::span<const HeldOutSound> sounds, std::size_t classCount);
    std::vector<double> probabilities(std::span<const float> meanScores, std::size_t instances) const;
};

} // namespace tymbal
