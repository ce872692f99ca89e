#pragma once

#include <span>
#include <vector>

namespace tymbal {

/// A model's scores for something that it was not trained on, and the class that it really is.
struct HeldOutScores {
    std::span<const float> scores;
    int truth = 0;
    double weight = 1;
};

/// The shares, adding up to 1, whose logarithms are `sharpness` times `scores` plus a constant.
std::vector<double> chancesOf(std::span<const float> scores, double sharpness);

/// The sharpness with which chancesOf() best foretells `cases` (temperature scaling: Guo and others, 2017). As by Platt
/// (1999), it allows that the next case may be the first to be wrong, so a few right answers never give certainty.
/// It is 1 where there are no cases.
double fitSharpness(std::span<const HeldOutScores> cases);

} // namespace tymbal
