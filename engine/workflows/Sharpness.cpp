#include "Sharpness.h"

#include "Calibration.h"

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t singlesOfASound = 8;

} // namespace

std::vector<float> meanRow(const Matrix& rows)
{
    std::vector<double> sums(rows.columns());
    for (std::size_t row = 0; row < rows.rows(); ++row)
        std::ranges::transform(sums, rows.row(row), sums.begin(), std::plus());
    std::vector<float> mean(sums.size());
    std::ranges::transform(sums, mean.begin(), [&](double sum) { return static_cast<float>(sum / rows.rows()); });
    return mean;
}

Sharpness Sharpness::fit(std::span<const HeldOutSound> sounds, std::size_t classCount)
{
    std::vector<std::vector<float>> means;
    means.reserve(sounds.size());
    std::vector<HeldOutScores> singles;
    std::vector<HeldOutScores> wholes;
    for (const auto& [truth, scores] : sounds) {
        wholes.push_back({std::span(means.emplace_back(meanRow(*scores))).first(classCount), truth});
        const std::size_t count = std::min(scores->rows(), singlesOfASound);
        for (std::size_t i = 0; i < count; ++i)
            singles.push_back({scores->row(i * scores->rows() / count).first(classCount), truth, 1.0 / count});
    }
    return {static_cast<float>(fitSharpness(singles)), static_cast<float>(fitSharpness(wholes))};
}

std::vector<double> Sharpness::probabilities(std::span<const float> meanScores, std::size_t instances) const
{
    return chancesOf(meanScores, std::lerp(whole, single, 1.0F / instances));
}

} // namespace tymbal
