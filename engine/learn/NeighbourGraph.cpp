#include "NeighbourGraph.h"

#include "FastExp.h"
#include "Neighbours.h"
#include "RowBlocks.h"

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t blockRows = 512;

/// `count` links for each row in turn.
std::vector<NeighbourGraph::Link> weighedNeighbours(const Matrix& rows, std::size_t count,
                                                    const NeighbourGraph::Weigh& weigh, const Progress& progress)
{
    std::vector<NeighbourGraph::Link> links(rows.rows() * count);
    if (count == 0) {
        progress.advance(1);
        return links;
    }
    std::vector<Neighbour> found = nearestNeighbours(rows, rows, count + 1, progress.part(0.9));
    forEachRowBlock(rows.rows(), blockRows, progress.part(0.1), [&](std::size_t first, std::size_t rowCount) {
        std::vector<float> weights(count);
        for (std::size_t row = first; row < first + rowCount; ++row) {
            // Among many equal rows, one need not have found itself. Then the furthest is left out.
            const std::span others = std::span(found).subspan(row * (count + 1), count + 1);
            const auto own = std::ranges::find(others, row, &Neighbour::row);
            std::shift_left(own, others.end(), 1);
            std::ranges::transform(others.first(count), weights.begin(), &Neighbour::squareDistance);
            weigh(weights);
            for (std::size_t i = 0; i < count; ++i)
                links[row * count + i] = {others[i].row, weights[i]};
        }
    });
    return links;
}

} // namespace

NeighbourGraph::NeighbourGraph(const Matrix& rows, std::size_t count, const Weigh& weigh, Join join,
                               const Progress& progress)
    : m_starts(rows.rows() + 1)
{
    const std::size_t n = rows.rows();
    count = std::min(count, std::max<std::size_t>(n, 1) - 1);
    const std::vector<Link> directed = weighedNeighbours(rows, count, weigh, progress.part(0.95));

    for (const Link& link : directed)
        ++m_starts[link.other + 1];
    for (std::size_t row = 0; row < n; ++row)
        m_starts[row + 1] += m_starts[row] + count;
    m_links.resize(m_starts.back());
    m_ends = m_starts;
    for (std::size_t row = 0; row < n; ++row) {
        progress.check();
        for (const Link& link : std::span(directed).subspan(row * count, count)) {
            m_links[m_ends[row]++] = link;
            m_links[m_ends[link.other]++] = {static_cast<std::uint32_t>(row), link.weight};
        }
    }
    forEachRowBlock(n, blockRows, progress.part(0.05), [&](std::size_t first, std::size_t rowCount) {
        for (std::size_t row = first; row < first + rowCount; ++row) {
            const std::span<Link> links(m_links.data() + m_starts[row], m_links.data() + m_ends[row]);
            std::ranges::sort(links, {}, &Link::other);
            std::size_t kept = 0;
            for (std::size_t i = 0; i < links.size(); ++i) {
                const Link link = links[i];
                const bool mutual = i + 1 < links.size() && links[i + 1].other == link.other;
                links[kept++] = {link.other, join(link.weight, mutual ? links[++i].weight : 0)};
            }
            m_ends[row] = m_starts[row] + kept;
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
