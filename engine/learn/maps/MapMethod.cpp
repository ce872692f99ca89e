#include "engine/learn/maps/MapMethod.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/Neighbours.h"
#include "engine/learn/maps/Pca.h"
#include "engine/learn/maps/Tsne.h"
#include "engine/learn/maps/Umap.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t blockPoints = 32;

/// The `count` points nearest to `point` on the map.
std::vector<std::size_t> nearestOnMap(std::span<const Place> places, std::size_t point, std::size_t count)
{
    std::vector<std::pair<float, std::size_t>> nearest(count, {INFINITY, 0});
    for (std::size_t other = 0; other < places.size(); ++other) {
        const float dx = places[other].x - places[point].x;
        const float dy = places[other].y - places[point].y;
        if (const float square = dx * dx + dy * dy; square < nearest.front().first && other != point) {
            std::ranges::pop_heap(nearest);
            nearest.back() = {square, other};
            std::ranges::push_heap(nearest);
        }
    }
    std::vector<std::size_t> indices(count);
    std::ranges::transform(nearest, indices.begin(), &std::pair<float, std::size_t>::second);
    return indices;
}

} // namespace

const Registry<MapMethod>& mapMethods()
{
    static const auto registry = Registry<MapMethod>::of<Tsne, Umap, Pca>(QObject::tr("map method"));
    return registry;
}

double trustworthiness(const arma::fmat& instances, std::span<const Place> places, std::size_t neighbours,
                       std::size_t mostPoints, const Progress& progress)
{
    const std::size_t n = instances.n_cols;
    if (n < 3) {
        progress.advance(1);
        return NAN;
    }
    const std::size_t k = std::min(neighbours, (n - 1) / 2);
    std::vector<std::size_t> judged(std::min(n, mostPoints));
    for (std::size_t i = 0; i < judged.size(); ++i)
        judged[i] = i * n / judged.size();
    const arma::fvec squares = squaredLengths(instances);

    std::vector<double> penalties(judged.size());
    forEachBlock(judged.size(), blockPoints, progress, [&](std::size_t first, std::size_t count) {
        // Squared distances, less a constant in each column, which does not change their order.
        const arma::fmat own = -2 * selectColumns(instances, std::span(judged).subspan(first, count));
        arma::fmat distances = instances.t() * own;
        distances.each_col() += squares;
        for (std::size_t i = 0; i < count; ++i) {
            const std::span<float> ranks = columnOf(distances, i);
            ranks[judged[first + i]] = INFINITY;
            for (const std::size_t other : nearestOnMap(places, judged[first + i], k)) {
                const auto nearer =
                    std::ranges::count_if(ranks, [bound = ranks[other]](float each) { return each < bound; });
                penalties[first + i] += std::max<double>(0, nearer + 1.0 - k);
            }
        }
    });
    return 1 - 2 * std::reduce(penalties.begin(), penalties.end()) / (judged.size() * k * (2.0 * n - 3.0 * k - 1));
}

} // namespace tymbal
