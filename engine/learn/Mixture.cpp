#include "Mixture.h"

#include "RowBlocks.h"
#include "Softmax.h"

#include <cblas.h>

#include <limits>
#include <numeric>

namespace tymbal::mixture {
namespace {

constexpr std::size_t blockRows = 1024;
constexpr int mostIterations = 100;
/// EM stops when an iteration adds less than this to the mean log-likelihood of a row.
constexpr double leastGain = 1e-3;
/// A component whose shares add up to less than this many rows is dropped.
constexpr double leastRows = 1e-3;

float squaredDistance(std::span<const float> left, std::span<const float> right)
{
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F, std::plus(),
                                 [](float a, float b) { return (a - b) * (a - b); });
}

/// Draws k-means++ centres, and gives the number of each row's nearest.
std::vector<std::size_t> cluster(const Matrix& rows, std::size_t centres, Random& random, const Progress& progress)
{
    std::vector<std::size_t> nearest(rows.rows());
    std::vector<float> distances(rows.rows(), std::numeric_limits<float>::infinity());
    std::vector<double> running(rows.rows());
    std::size_t drawn = random.below(rows.rows());
    for (std::size_t centre = 0; centre < centres && drawn < rows.rows(); ++centre) {
        progress.check();
        double total = 0;
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const float distance = squaredDistance(rows.row(row), rows.row(drawn));
            if (distance < distances[row]) {
                distances[row] = distance;
                nearest[row] = centre;
            }
            total += distances[row];
            running[row] = total;
        }
        // Once every row lies on a centre, this finds none.
        drawn = std::ranges::upper_bound(running, random.uniform(0, total)) - running.begin();
    }
    return nearest;
}

/// For each component, the sum of the rows' powers, each weighted by the component's share of it.
Matrix weightedPowers(const Matrix& shares, const Matrix& rowPowers)
{
    Matrix sums(shares.rows(), rowPowers.columns());
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, sums.rows(), sums.columns(), rowPowers.rows(), 1,
                shares.data(), shares.columns(), rowPowers.data(), rowPowers.columns(), 1, sums.data(), sums.columns());
    return sums;
}

/// The likeliest mixture, given weightedPowers() of each block of `rows` rows in all.
Matrix maximise(const std::vector<Matrix>& blockSums, std::size_t rows, double varianceFloor)
{
    Matrix factors(blockSums[0].rows(), blockSums[0].columns());
    const std::size_t features = factors.columns() / 2;
    std::vector<std::size_t> kept;
    for (std::size_t component = 0; component < factors.rows(); ++component) {
        std::vector<double> sums(factors.columns());
        for (const Matrix& block : blockSums)
            std::ranges::transform(sums, block.row(component), sums.begin(), std::plus());
        const double count = sums.back();
        if (count < leastRows)
            continue;
        kept.push_back(component);

        double constant = std::log(count / rows);
        for (std::size_t feature = 0; feature < features; ++feature) {
            const double mean = sums[feature] / count;
            const double variance = std::max(0.0, sums[features + feature] / count - mean * mean) + varianceFloor;
            factors(component, feature) = static_cast<float>(mean / variance);
            factors(component, features + feature) = static_cast<float>(-0.5 / variance);
            constant -= 0.5 * (mean * mean / variance + std::log(2 * std::numbers::pi * variance));
        }
        factors.row(component).back() = static_cast<float>(constant);
    }
    return factors.select(kept);
}

} // namespace

Matrix powers(const Matrix& rows, std::size_t first, std::size_t count)
{
    Matrix result(count, 2 * rows.columns() + 1);
    for (std::size_t row = 0; row < count; ++row) {
        const auto values = rows.row(first + row);
        const auto squares = std::ranges::copy(values, result.row(row).begin()).out;
        *std::ranges::transform(values, squares, [](float value) { return value * value; }).out = 1;
    }
    return result;
}

Matrix logDensities(const Matrix& factors, const Matrix& rowPowers)
{
    Matrix densities(factors.rows(), rowPowers.rows());
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, densities.rows(), densities.columns(), factors.columns(), 1,
                factors.data(), factors.columns(), rowPowers.data(), rowPowers.columns(), 1, densities.data(),
                densities.columns());
    return densities;
}

Fit fit(const Matrix& rows, std::size_t components, double varianceFloor, Random& random, const Progress& progress)
{
    const std::size_t blocks = blockCount(rows.rows(), blockRows);
    std::vector<Matrix> blockPowers(blocks);
    std::vector<Matrix> blockSums(blocks);
    const std::vector<std::size_t> nearest = cluster(rows, components, random, progress);
    forEachRowBlock(rows.rows(), blockRows, progress.part(0), [&](std::size_t first, std::size_t count) {
        Matrix shares(components, count);
        for (std::size_t row = 0; row < count; ++row)
            shares(nearest[first + row], row) = 1;
        const std::size_t block = first / blockRows;
        blockPowers[block] = powers(rows, first, count);
        blockSums[block] = weightedPowers(shares, blockPowers[block]);
    });
    Matrix factors = maximise(blockSums, rows.rows(), varianceFloor);

    int iterations = 0;
    double likelihood = -std::numeric_limits<double>::infinity();
    for (bool improving = true; improving && iterations < mostIterations; ++iterations) {
        std::vector<double> blockLikelihoods(blocks);
        forEachRowBlock(blocks, 1, progress.part(1.0 / mostIterations), [&](std::size_t block, std::size_t) {
            Matrix shares = logDensities(factors, blockPowers[block]);
            const std::vector<float> each = softmaxColumns(shares, 0, shares.rows());
            blockLikelihoods[block] = std::accumulate(each.begin(), each.end(), 0.0);
            blockSums[block] = weightedPowers(shares, blockPowers[block]);
        });
        factors = maximise(blockSums, rows.rows(), varianceFloor);
        const double mean = std::accumulate(blockLikelihoods.begin(), blockLikelihoods.end(), 0.0) / rows.rows();
        improving = std::abs(mean - std::exchange(likelihood, mean)) >= leastGain;
    }
    progress.advance(1 - static_cast<double>(iterations) / mostIterations);
    return {std::move(factors), likelihood * rows.rows()};
}

} // namespace tymbal::mixture
