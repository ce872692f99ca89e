#include "engine/learn/maps/NeighbourGraph.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/FastExp.h"
#include "engine/learn/Neighbours.h"

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t blockSize = 512;

/// `count` links for each instance in turn.
std::vector<NeighbourGraph::Link> weighedNeighbours(const arma::fmat& instances, std::size_t count,
                                                    const NeighbourGraph::Weigh& weigh, const Progress& progress)
{
    std::vector<NeighbourGraph::Link> links(instances.n_cols * count);
    if (count == 0) {
        progress.advance(1);
        return links;
    }
    std::vector<Neighbour> found = nearestNeighbours(instances, instances, count + 1, progress.part(0.9));
    forEachBlock(instances.n_cols, blockSize, progress.part(0.1), [&](std::size_t first, std::size_t instanceCount) {
        std::vector<float> weights(count);
        for (std::size_t instance = first; instance < first + instanceCount; ++instance) {
            // Among many equal instances, one need not have found itself. Then the furthest is left out.
            const std::span others = std::span(found).subspan(instance * (count + 1), count + 1);
            const auto own = std::ranges::find(others, instance, &Neighbour::instance);
            std::shift_left(own, others.end(), 1);
            std::ranges::transform(others.first(count), weights.begin(), &Neighbour::squareDistance);
            weigh(weights);
            for (std::size_t i = 0; i < count; ++i)
                links[instance * count + i] = {others[i].instance, weights[i]};
        }
    });
    return links;
}

} // namespace

NeighbourGraph::NeighbourGraph(const arma::fmat& instances, std::size_t count, const Weigh& weigh, Join join,
                               const Progress& progress)
    : m_starts(instances.n_cols + 1)
{
    const std::size_t n = instances.n_cols;
    count = std::min(count, std::max<std::size_t>(n, 1) - 1);
    const std::vector<Link> directed = weighedNeighbours(instances, count, weigh, progress.part(0.95));

    for (const Link& link : directed)
        ++m_starts[link.other + 1];
    for (std::size_t instance = 0; instance < n; ++instance)
        m_starts[instance + 1] += m_starts[instance] + count;
    m_links.resize(m_starts.back());
    m_ends = m_starts;
    for (std::size_t instance = 0; instance < n; ++instance) {
        progress.check();
        for (const Link& link : std::span(directed).subspan(instance * count, count)) {
            m_links[m_ends[instance]++] = link;
            m_links[m_ends[link.other]++] = {static_cast<std::uint32_t>(instance), link.weight};
        }
    }
    forEachBlock(n, blockSize, progress.part(0.05), [&](std::size_t first, std::size_t instanceCount) {
        for (std::size_t instance = first; instance < first + instanceCount; ++instance) {
            const std::span<Link> links(m_links.data() + m_starts[instance], m_links.data() + m_ends[instance]);
            std::ranges::sort(links, {}, &Link::other);
            std::size_t kept = 0;
            for (std::size_t i = 0; i < links.size(); ++i) {
                const Link link = links[i];
                const bool mutual = i + 1 < links.size() && links[i + 1].other == link.other;
                links[kept++] = {link.other, join(link.weight, mutual ? links[++i].weight : 0)};
            }
            m_ends[instance] = m_starts[instance] + kept;
        }
    });
}

void decayToTarget(std::span<float> values, double target, double (*measure)(double, double))
{
    // Halving the range of the logarithm finds the rate to a few parts in a million.
    constexpr int steps = 22;
    const float furthest = values.back();
    double low = -8;
    double high = 24;
    float rate = 0;
    for (float& value : values)
        value = furthest > 0 ? value / furthest : 0;
    for (int step = 0; step < steps; ++step) {
        rate = static_cast<float>(std::exp2((low + high) / 2));
        float sum = 0;
        float weightedSum = 0;
        for (const float value : values) {
            const float weight = expOfNegative(-rate * value);
            sum += weight;
            weightedSum += weight * rate * value;
        }
        (measure(sum, weightedSum) > target ? low : high) = (low + high) / 2;
    }
    for (float& value : values)
        value = expOfNegative(-rate * value);
}

} // namespace tymbal
