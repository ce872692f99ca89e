#include "Calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

/// How much higher the model expects the true class to score than it does. It rises with the sharpness, and is 0 at
/// the best one.
double overconfidence(std::span<const HeldOutScores> cases, double sharpness, double doubt)
{
    double sum = 0;
    for (const auto& [scores, truth, weight] : cases) {
        const std::vector<double> chances = chancesOf(scores, sharpness);
        float rival = -INFINITY;
        for (int other = 0; other < std::ssize(scores); ++other)
            rival = other == truth ? rival : std::max(rival, scores[other]);
        const double expected = std::inner_product(chances.begin(), chances.end(), scores.begin(), 0.0);
        sum += weight * (expected - ((1 - doubt) * scores[truth] + doubt * rival));
    }
    return sum;
}

} // namespace

std::vector<double> chancesOf(std::span<const float> scores, double sharpness)
{
    const double highest = std::ranges::max(scores);
    std::vector<double> chances(scores.size());
    std::ranges::transform(scores, chances.begin(),
                           [&](float score) { return std::exp(sharpness * (score - highest)); });
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances)
        chance /= total;
    return chances;
}

double fitSharpness(std::span<const HeldOutScores> cases)
{
    if (cases.empty() || cases.front().scores.size() < 2)
        return 1;
    double count = 0;
    for (const HeldOutScores& each : cases)
        count += each.weight;
    double low = 1e-6;
    double high = 1e4;
    while (high > 1.01 * low) {
        const double middle = std::sqrt(low * high);
        (overconfidence(cases, middle, 1 / (count + 2)) > 0 ? high : low) = middle;
    }
    return low;
}

} // namespace tymbal
