#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"

#include <functional>
#include <span>
#include <vector>

namespace tymbal {

/// Which instances are alike, and how strongly. Each link is listed at both its ends, with one weight.
class NeighbourGraph {
public:
    struct Link {
        std::uint32_t other = 0;
        float weight = 0;
    };

    /// Turns the squared distances of one instance's neighbours, the nearest first, into weights, in place.
    using Weigh = std::function<void(std::span<float>)>;
    /// The weight of a link, from those that its two ends give it. One of them may be 0.
    using Join = float (*)(float, float);

    /// Links each instance to its `count` nearest, or to all the others where there are fewer. The search is exact, and
    /// quadratic in time.
    NeighbourGraph(const arma::fmat& instances, std::size_t count, const Weigh& weigh, Join join,
                   const Progress& progress);

    /// In rising order of the other instance.
    std::span<const Link> linksOf(std::size_t instance) const
    {
        return {m_links.data() + m_starts[instance], m_links.data() + m_ends[instance]};
    }

private:
    std::vector<Link> m_links;
    std::vector<std::size_t> m_starts;
    std::vector<std::size_t> m_ends;
};

/// Turns `values`, which start at 0 and rise, into exp(-rate * value), at the rate where `measure` is `target`, or as
/// near as it gets. `measure` takes the sum of the results and the sum of their products with rate * value, and must
/// fall as the rate rises.
void decayToTarget(std::span<float> values, double target, double (*measure)(double sum, double weightedSum));

} // namespace tymbal
