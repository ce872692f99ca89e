#include "engine/dataset/pipeline/Sharpness.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/evaluation/Calibration.h"

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t singlesOfASound = 8;

} // namespace

std::vector<float> meanColumn(const arma::fmat& matrix)
{
    std::vector<double> sums(matrix.n_rows);
    for (std::size_t column = 0; column < matrix.n_cols; ++column)
        std::ranges::transform(sums, columnOf(matrix, column), sums.begin(), std::plus());
    std::vector<float> mean(sums.size());
    std::ranges::transform(sums, mean.begin(), [&](double sum) { return static_cast<float>(sum / matrix.n_cols); });
    return mean;
}

Sharpness Sharpness::fit(std::span<const HeldOutSound> sounds, std::size_t classCount)
{
    std::vector<std::vector<float>> means;
    means.reserve(sounds.size());
    std::vector<HeldOutScores> singles;
    std::vector<HeldOutScores> wholes;
    for (const auto& [truth, scores] : sounds) {
        wholes.push_back({std::span(means.emplace_back(meanColumn(*scores))).first(classCount), truth});
        const std::size_t count = std::min<std::size_t>(scores->n_cols, singlesOfASound);
        for (std::size_t i = 0; i < count; ++i)
            singles.push_back({columnOf(*scores, i * scores->n_cols / count).first(classCount), truth, 1.0 / count});
    }
    return {static_cast<float>(fitSharpness(singles)), static_cast<float>(fitSharpness(wholes))};
}

std::vector<double> Sharpness::probabilities(std::span<const float> meanScores, std::size_t instances) const
{
    return chancesOf(meanScores, std::lerp(whole, single, 1.0F / instances));
}

} // namespace tymbal
