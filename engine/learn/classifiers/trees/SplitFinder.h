#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tymbal {

/// Each instance's place in the order of each feature, worked out once for all the trees of a model. It takes as much
/// memory as `values`, which must outlive it. Safe on several threads at once.
class RankedFeatures {
public:
    RankedFeatures(const arma::fmat& values, const Progress& progress);

    const arma::fmat& values() const { return m_values; }
    /// By instance. No two instances share a rank, even where their values are equal.
    const std::vector<std::uint32_t>& ranks(std::size_t feature) const { return m_ranks[feature]; }

private:
    const arma::fmat& m_values;
    std::vector<std::vector<std::uint32_t>> m_ranks;
};

/// A training instance as one tree sees it. No instance is in a tree twice; one drawn twice has twice the weight.
struct TreeSample {
    std::uint32_t instance = 0;
    int classId = 0;
    double weight = 0;
};

struct Split {
    std::uint32_t feature = 0;
    float threshold = 0;
    std::uint32_t lastRank = 0; ///< of the highest sample that is not above the threshold
};

/// Finds the split with the least Gini impurity, for one node after another. For one thread.
class SplitFinder {
public:
    /// No split leaves fewer than `leafSize` samples on a side.
    SplitFinder(const RankedFeatures& features, int classCount, std::size_t leafSize);

    /// Turns to the node that holds `samples`, which must not be empty.
    void start(std::span<TreeSample> samples);
    /// The classes that the node has samples of.
    const std::vector<int>& classes() const { return m_classes; }
    /// A class's share of the node's weight.
    double share(int classId) const { return m_weights[classId] / m_weight; }

    /// Looks at every threshold on `feature`, in time linear in the samples. False if it is constant in the node.
    bool tryFeature(std::uint32_t feature);
    /// The best split of the node so far; of equals, the first.
    const std::optional<Split>& best() const { return m_best; }
    /// How much best() lowers the Gini impurity, times the node's weight.
    double gain() const { return std::max(0.0, m_bestPurity - m_squares / m_weight); }
    /// Moves the samples that are not above best() to the front, and says how many they are.
    std::size_t partition();

private:
    void sortBy(std::uint32_t feature);

    const RankedFeatures& m_features;
    std::size_t m_leafSize;

    std::span<TreeSample> m_samples;
    std::vector<int> m_classes;
    std::vector<double> m_weights; ///< by class
    double m_weight = 0;
    double m_squares = 0; ///< the sum of the squares of m_weights
    std::optional<Split> m_best;
    double m_bestPurity = 0;

    std::vector<double> m_weightsBelow;    ///< by class
    std::vector<std::uint64_t> m_rankBits; ///< a bit for each rank; clear between sorts
    std::vector<std::uint64_t> m_wordBits; ///< a bit for each word of m_rankBits that is not 0
    std::vector<std::uint32_t> m_atRank;   ///< indices into m_samples
    std::vector<std::uint32_t> m_sorted;   ///< indices into m_samples
    std::vector<TreeSample> m_above;
};

} // namespace tymbal
