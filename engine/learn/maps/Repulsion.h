#pragma once

#include "engine/learn/maps/MapMethod.h"

namespace tymbal {

/// The push of all the points of a t-SNE map on each, in n log n time. Distant points act as one (Barnes and Hut, 1986;
/// van der Maaten, 2014). Near points share one list of what pushes them (Barnes, 1990), so the tree is walked once for
/// a whole group, whose sums are then done side by side in SIMD lanes.
class Repulsion {
public:
    /// Sorts the points into the tree. It stays right as they move, but slowly grows less quick.
    void arrange(std::span<const Place> places);
    /// With w = 1 / (1 + squared distance), sets each of `pushes` to the sum of w² times the offset from every other
    /// point, and returns the sum of w over all ordered pairs. There are as many places as were last arranged.
    double push(std::span<const Place> places, std::span<Place> pushes, const Progress& progress);

    static constexpr std::uint32_t groupSize = 32;
    struct Source {
        Place place;
        float count = 1;
    };

private:
    /// Nodes lie in the order of a walk down the tree: a node's first child follows it.
    struct Node {
        Source centre;
        float squareSize = 0; ///< of its box's longer side
        Place low;
        Place high;
        std::uint32_t first = 0; ///< its points, in m_points
        std::uint32_t end = 0;
        std::uint32_t next = 0; ///< the first node that is not below it
    };
    struct Point {
        Place place;
        std::uint32_t index = 0;
    };

    void split(std::uint32_t first, std::uint32_t end, bool inGroup);
    void fitBox(Node& node) const;
    void refit(std::span<const Place> places);
    void listSources(const Node& group, std::vector<Source>& sources) const;

    std::vector<Point> m_points;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_groups; ///< nodes
};

} // namespace tymbal
