#include "engine/learn/classifiers/trees/Cart.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Classifier.h"
#include "engine/learn/ModelStream.h"

#include <array>
#include <numeric>

namespace tymbal {
namespace {

constexpr double shareJitter = 5e-4;
/// Less than training can give, and enough to keep an instance's votes from adding up to 0.
constexpr float leastShare = 1e-20F;

/// A node that is yet to be split or made a leaf.
struct OpenNode {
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
    : m_nodes(1), m_gains(features.values().n_rows)
{
    SplitFinder finder(features, classCount, limits.leafSize);
    std::vector<std::uint32_t> order(features.values().n_rows);
    std::iota(order.begin(), order.end(), 0);

    std::size_t unreported = 0;
    std::vector<OpenNode> pending{{.samples = samples}};
    while (!pending.empty()) {
        const OpenNode open = pending.back();
        pending.pop_back();
        finder.start(open.samples);
        const bool mayDeepen = limits.depth == 0 || open.depth < limits.depth;
        if (mayDeepen && finder.classes().size() > 1 && open.samples.size() >= 2 * limits.leafSize)
            tryFeatures(finder, order, limits.features, random, progress);

        if (const std::optional<Split>& split = finder.best()) {
            const std::size_t child = m_nodes.size();
            m_nodes[open.node] = {split->feature, split->threshold, static_cast<std::uint32_t>(child)};
            m_nodes.resize(child + 2);
            m_gains[split->feature] += static_cast<float>(finder.gain());
            const std::size_t below = finder.partition();
            pending.push_back({child + 1, open.depth + 1, open.samples.subspan(below)});
            pending.push_back({child, open.depth + 1, open.samples.first(below)});
        } else {
            m_nodes[open.node] = addLeaf(finder, random);
            unreported += open.samples.size();
            if (pending.empty() || unreported > samples.size() / 64)
                progress.advance(static_cast<double>(std::exchange(unreported, 0)) / samples.size());
        }
    }
    m_nodes.shrink_to_fit();
    m_shares.shrink_to_fit();
}

Cart::Cart(ModelReader& in, const ModelShape& shape, Leaves leaves)
{
    m_shares.resize(in.count(2));
    for (Share& share : m_shares) {
        share = {static_cast<int>(in.integerBelow(shape.classes)), in.number()};
        ModelReader::require(leaves == Leaves::Logits || share.value >= leastShare);
    }
    m_nodes.resize(in.count(4));
    ModelReader::require(!m_nodes.empty());
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        Node& node = m_nodes[index];
        node.feature = in.integerBelow(shape.features);
        node.threshold = in.number();
        node.shares = in.integerBelow(std::min(shape.classes, m_shares.size()) + 1);
        node.first = in.integerBelow(node.shares > 0 ? m_shares.size() - node.shares + 1 : m_nodes.size() - 1);
        // Children come after their parents, so every descent ends.
        ModelReader::require(node.shares > 0 || node.first > index);
    }
}

void Cart::save(ModelWriter& out) const
{
    out.integer(m_shares.size());
    for (const Share& share : m_shares) {
        out.integer(share.classId);
        out.number(share.value);
    }
    out.integer(m_nodes.size());
    for (const Node& node : m_nodes) {
        out.integer(node.feature);
        out.number(node.threshold);
        out.integer(node.shares);
        out.integer(node.first);
    }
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

void Cart::vote(const arma::fmat& instances, std::size_t first, std::size_t count, float weight,
                arma::fmat& scores) const
{
    // Each step down waits for memory, so several instances descend together and their waits overlap.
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
                nodes[lane] = node.first + (instances.at(node.feature, start + lane) > node.threshold);
                descending[left] = lane;
                left += m_nodes[nodes[lane]].shares == 0;
            }
        }
        for (std::size_t lane = 0; lane < size; ++lane) {
            const Node& leaf = m_nodes[nodes[lane]];
            for (const Share& share : std::span(m_shares).subspan(leaf.first, leaf.shares))
                scores.at(share.classId, start + lane) += weight * share.value;
        }
    }
}

} // namespace tymbal
