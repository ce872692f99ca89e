#include "engine/learn/classifiers/Mixture.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/Softmax.h"

#include <limits>
#include <numeric>

namespace tymbal::mixture {
namespace {

constexpr std::size_t blockSize = 1024;
constexpr int mostIterations = 100;
/// EM stops when an iteration adds less than this to the mean log-likelihood of an instance.
constexpr double leastGain = 1e-3;
/// A component whose shares add up to less than this many instances is dropped.
constexpr double leastCount = 1e-3;

float squaredDistance(std::span<const float> left, std::span<const float> right)
{
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F, std::plus(),
                                 [](float a, float b) { return (a - b) * (a - b); });
}

/// Draws k-means++ centres, and gives the number of each instance's nearest.
std::vector<std::size_t> cluster(const arma::fmat& instances, std::size_t centres, Random& random,
                                 const Progress& progress)
{
    std::vector<std::size_t> nearest(instances.n_cols);
    std::vector<float> distances(instances.n_cols, std::numeric_limits<float>::infinity());
    std::vector<double> running(instances.n_cols);
    std::size_t drawn = random.below(instances.n_cols);
    for (std::size_t centre = 0; centre < centres && drawn < instances.n_cols; ++centre) {
        progress.check();
        double total = 0;
        for (std::size_t instance = 0; instance < instances.n_cols; ++instance) {
            const float distance = squaredDistance(columnOf(instances, instance), columnOf(instances, drawn));
            if (distance < distances[instance]) {
                distances[instance] = distance;
                nearest[instance] = centre;
            }
            total += distances[instance];
            running[instance] = total;
        }
        // Once every instance lies on a centre, this finds none.
        drawn = std::ranges::upper_bound(running, random.uniform(0, total)) - running.begin();
    }
    return nearest;
}

/// The likeliest mixture of `total` instances. Each of `blockSums` has a column for each component: the sum of a
/// block's powers, each weighted by the component's share of that instance.
arma::fmat maximise(const std::vector<arma::fmat>& blockSums, std::size_t total, double varianceFloor)
{
    arma::fmat factors(arma::size(blockSums[0]));
    const std::size_t features = factors.n_rows / 2;
    std::vector<std::size_t> kept;
    for (std::size_t component = 0; component < factors.n_cols; ++component) {
        std::vector<double> sums(factors.n_rows);
        for (const arma::fmat& block : blockSums)
            std::ranges::transform(sums, columnOf(block, component), sums.begin(), std::plus());
        const double count = sums.back();
        if (count < leastCount)
            continue;
        kept.push_back(component);

        double constant = std::log(count / total);
        for (std::size_t feature = 0; feature < features; ++feature) {
            const double mean = sums[feature] / count;
            const double variance = std::max(0.0, sums[features + feature] / count - mean * mean) + varianceFloor;
            factors(feature, component) = static_cast<float>(mean / variance);
            factors(features + feature, component) = static_cast<float>(-0.5 / variance);
            constant -= 0.5 * (mean * mean / variance + std::log(2 * std::numbers::pi * variance));
        }
        columnOf(factors, component).back() = static_cast<float>(constant);
    }
    return selectColumns(factors, kept);
}

} // namespace

arma::fmat powers(const arma::fmat& instances, std::size_t first, std::size_t count)
{
    arma::fmat result(2 * instances.n_rows + 1, count, arma::fill::none);
    for (std::size_t instance = 0; instance < count; ++instance) {
        const auto values = columnOf(instances, first + instance);
        const auto squares = std::ranges::copy(values, result.colptr(instance)).out;
        *std::ranges::transform(values, squares, [](float value) { return value * value; }).out = 1;
    }
    return result;
}

Fit fit(const arma::fmat& instances, std::size_t components, double varianceFloor, Random& random,
        const Progress& progress)
{
    const std::size_t blocks = blockCount(instances.n_cols, blockSize);
    std::vector<arma::fmat> blockPowers(blocks);
    std::vector<arma::fmat> blockSums(blocks);
    const std::vector<std::size_t> nearest = cluster(instances, components, random, progress);
    forEachBlock(instances.n_cols, blockSize, progress.part(0), [&](std::size_t first, std::size_t count) {
        arma::fmat shares(count, components);
        for (std::size_t instance = 0; instance < count; ++instance)
            shares(instance, nearest[first + instance]) = 1;
        const std::size_t block = first / blockSize;
        blockPowers[block] = powers(instances, first, count);
        blockSums[block] = blockPowers[block] * shares;
    });
    arma::fmat factors = maximise(blockSums, instances.n_cols, varianceFloor);

    int iterations = 0;
    double likelihood = -std::numeric_limits<double>::infinity();
    for (bool improving = true; improving && iterations < mostIterations; ++iterations) {
        std::vector<double> blockLikelihoods(blocks);
        forEachBlock(blocks, 1, progress.part(1.0 / mostIterations), [&](std::size_t block, std::size_t) {
            arma::fmat shares = blockPowers[block].t() * factors;
            const std::vector<float> each = softmaxRows(shares, 0, shares.n_cols);
            blockLikelihoods[block] = std::accumulate(each.begin(), each.end(), 0.0);
            blockSums[block] = blockPowers[block] * shares;
        });
        factors = maximise(blockSums, instances.n_cols, varianceFloor);
        const double mean = std::accumulate(blockLikelihoods.begin(), blockLikelihoods.end(), 0.0) / instances.n_cols;
        improving = std::abs(mean - std::exchange(likelihood, mean)) >= leastGain;
    }
    progress.advance(1 - static_cast<double>(iterations) / mostIterations);
    return {std::move(factors), likelihood * instances.n_cols};
}

} // namespace tymbal::mixture
