#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/classifiers/trees/SplitFinder.h"

namespace tymbal {

class ModelReader;
class ModelWriter;
struct ModelShape;

/// What the values in a tree's leaves are.
enum class Leaves { Shares, Logits };

struct TreeLimits {
    std::size_t depth = 0;    ///< the most splits from root to leaf; 0 for no limit
    std::size_t leafSize = 1; ///< the fewest samples in a leaf
    std::size_t features = 0; ///< how many features that vary are tried at a node, drawn at random
};

/// A classification tree grown by Gini impurity, with exact thresholds and no pruning (Breiman, Friedman, Olshen and
/// Stone, 1984). Growing costs samples x depth x features tried. Safe on several threads once grown.
class Cart {
public:
    struct Node {
        std::uint32_t feature = 0;
        float threshold = 0;      ///< instances above it go to the second child
        std::uint32_t first = 0;  ///< the first of two children in m_nodes, or of a leaf's entries in m_shares
        std::uint32_t shares = 0; ///< how many entries a leaf has; 0 for a split
    };

    struct Share {
        int classId = 0;
        float value = 0;
    };

    Cart() = default;
    /// A tree grown elsewhere. The root is first, and children come after their parents.
    Cart(std::vector<Node> nodes, std::vector<Share> shares) : m_nodes(std::move(nodes)), m_shares(std::move(shares)) {}
    Cart(const RankedFeatures& features, std::vector<TreeSample> samples, int classCount, const TreeLimits& limits,
         Random& random, const Progress& progress);
    Cart(ModelReader& in, const ModelShape& shape, Leaves leaves);
    void save(ModelWriter& out) const;

    /// By feature, how much its splits lowered the impurity. A tree that was not grown here has none.
    const std::vector<float>& gains() const { return m_gains; }

    /// For `count` instances from `first`, adds `weight` times each class's share of the instance's leaf to its column
    /// of `scores`. Each share is off by up to 0.05%, drawn when the tree was grown. Sums of whole votes would often
    /// tie, and whoever took the first of the highest scores would then favour the classes that are listed first.
    void vote(const arma::fmat& instances, std::size_t first, std::size_t count, float weight,
              arma::fmat& scores) const;

private:
    Node addLeaf(const SplitFinder& finder, Random& random);

    std::vector<Node> m_nodes;
    std::vector<Share> m_shares;
    std::vector<float> m_gains;
};

} // namespace tymbal
