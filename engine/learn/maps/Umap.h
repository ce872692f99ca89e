#pragma once

#include "engine/learn/maps/MapMethod.h"

namespace tymbal {

/// Uniform manifold approximation and projection (McInnes, Healy and Melville, 2018). It departs from the paper in
/// starting from the principal components, and in moving each point against the places that the others had before the
/// step, which lets threads share the work and still give one result.
class Umap : public MapMethod {
public:
    static MethodInfo info();
    explicit Umap(const Settings& settings);

    Placement place(const arma::fmat& instances, std::uint64_t seed, const Progress& progress,
                    const PlacesWatcher& watch) const override;

private:
    std::size_t m_neighbours; ///< counting the point itself, as the paper does
    double m_spacing;
    int m_steps;
};

} // namespace tymbal
