#include "engine/learn/evaluation/Calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

/// A case whose margin is wider than this many times the median counts as if its scores were closer together.
constexpr double widestMargin = 5;

/// How far the true class scores above its nearest rival.
double marginOf(const HeldOutScores& each)
{
    float rival = -INFINITY;
    for (int other = 0; other < std::ssize(each.scores); ++other)
        rival = other == each.truth ? rival : std::max(rival, each.scores[other]);
    return each.scores[each.truth] - rival;
}

/// Of the cases that are no ties.
double medianMargin(std::span<const HeldOutScores> cases)
{
    std::vector<double> widths;
    for (const HeldOutScores& each : cases) {
        if (const double width = std::abs(marginOf(each)); width > 0)
            widths.push_back(width);
    }
    std::ranges::sort(widths);
    return widths.empty() ? 1 : widths[widths.size() / 2];
}

/// How much higher the model expects the true class to score than it does. It rises with the sharpness, and is 0 at
/// the best one.
double overconfidence(std::span<const HeldOutScores> cases, double sharpness, double doubt, double widest)
{
    double sum = 0;
    for (const HeldOutScores& each : cases) {
        const double margin = marginOf(each);
        const double shrink = widest / std::max(std::abs(margin), widest);
        const std::vector<double> chances = chancesOf(each.scores, sharpness * shrink);
        const double expected = std::inner_product(chances.begin(), chances.end(), each.scores.begin(), 0.0);
        sum += each.weight * shrink * (expected - each.scores[each.truth] + doubt * margin);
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
    const double widest = widestMargin * medianMargin(cases);
    double low = 1e-6;
    double high = 1e4;
    while (high > 1.01 * low) {
        const double middle = std::sqrt(low * high);
        (overconfidence(cases, middle, 1 / (count + 2), widest) > 0 ? high : low) = middle;
    }
    return low;
}

} // namespace tymbal
