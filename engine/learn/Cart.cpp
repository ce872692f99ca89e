#include "Cart.h"

#include <array>
#include <numeric>

namespace tymbal {
namespace {

constexpr double shareJitter = 5e-4;

/// A node that is yet to be split or made a leaf.
struct Bud {
    std::size_t node = 0;
    std::size_t depth = 0;
    std::span<TreeSample> samples;
};

/// Tries features in random order, so that of two equally good ones neither is preferred.
void tryFeatures(SplitFinder& finder, std::vector<std::uint32_t>& order, std::size_t wanted, Random& random,
                 const Progress& progress)
{
    for (std::size_t drawn = 0; drawn < order.size() && wanted > 0; ++drawn) {
        progress.check();
        std::swap(order[drawn], order[drawn + random.below(order.size() - drawn)]);
        if (finder.tryFeature(order[drawn]))
            --wanted;
    }
}

} // namespace

Cart::Cart(const RankedFeatures& features, std::vector<TreeSample> samples, int classCount, const TreeLimits& limits,
           Random& random, const Progress& progress)
    : m_nodes(1)
{
    SplitFinder finder(features, classCount, limits.leafRows);
    std::vector<std::uint32_t> order(features.values().columns());
    std::iota(order.begin(), order.end(), 0);

    std::size_t unreported = 0;
    std::vector<Bud> buds{{.samples = samples}};
    while (!buds.empty()) {
        const Bud bud = buds.back();
        buds.pop_back();
        finder.start(bud.samples);
        const bool mayDeepen = limits.depth == 0 || bud.depth < limits.depth;
        if (mayDeepen && finder.classes().size() > 1 && bud.samples.size() >= 2 * limits.leafRows)
            tryFeatures(finder, order, limits.features, random, progress);

        if (const std::optional<Split>& split = finder.best()) {
            const std::size_t child = m_nodes.size();
            m_nodes[bud.node] = {split->feature, split->threshold, static_cast<std::uint32_t>(child)};
            m_nodes.resize(child + 2);
            const std::size_t below = finder.partition();
            buds.push_back({child + 1, bud.depth + 1, bud.samples.subspan(below)});
            buds.push_back({child, bud.depth + 1, bud.samples.first(below)});
        } else {
            m_nodes[bud.node] = addLeaf(finder, random);
            unreported += bud.samples.size();
            if (buds.empty() || unreported > samples.size() / 64)
                progress.advance(static_cast<double>(std::exchange(unreported, 0)) / samples.size());
        }
    }
    m_nodes.shrink_to_fit();
    m_shares.shrink_to_fit();
}

Cart::Node Cart::addLeaf(const SplitFinder& finder, Random& random)
{
    const Node leaf{.first = static_cast<std::uint32_t>(m_shares.size()),
                    .shares = static_cast<std::uint32_t>(finder.classes().size())};
    for (const int id : finder.classes())
        m_shares.push_back(
            {id, static_cast<float>(finder.share(id) * (1 + random.uniform(-shareJitter, shareJitter)))});
    return leaf;
}

void Cart::vote(const Matrix& rows, std::size_t first, std::size_t count, float weight, Matrix& scores) const
{
    // Each step down waits for memory, so several rows descend together and their waits overlap.
    constexpr std::size_t together = 64;
    std::array<std::uint32_t, together> nodes{};
    std::array<std::uint32_t, together> descending{};
    for (std::size_t start = first; start < first + count; start += together) {
        const std::size_t size = std::min(together, first + count - start);
        nodes.fill(0);
        std::iota(descending.begin(), descending.end(), 0);
        for (std::size_t left = m_nodes[0].shares == 0 ? size : 0; left > 0;) {
            for (const std::uint32_t lane : std::span(descending).first(std::exchange(left, 0))) {
                const Node& node = m_nodes[nodes[lane]];
                nodes[lane] = node.first + (rows(start + lane, node.feature) > node.threshold);
                descending[left] = lane;
                left += m_nodes[nodes[lane]].shares == 0;
            }
        }
        for (std::size_t lane = 0; lane < size; ++lane) {
            const Node& leaf = m_nodes[nodes[lane]];
            for (const Share& share : std::span(m_shares).subspan(leaf.first, leaf.shares))
                scores(start + lane, share.classId) += weight * share.value;
        }
    }
}

} // namespace tymbal
