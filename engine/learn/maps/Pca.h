#pragma once

#include "engine/learn/maps/MapMethod.h"

namespace tymbal {

/// The first two principal components (Hotelling, 1933), from the eigenvectors of the covariance matrix.
class Pca : public MapMethod {
public:
    static MethodInfo info();
    explicit Pca(const Settings& /*settings*/ = {}) {}

    Placement place(const arma::fmat& instances, std::uint64_t seed, const Progress& progress,
                    const PlacesWatcher& watch) const override;
};

/// Where a non-linear map starts from, so that it keeps the broad arrangement of the instances (Kobak and Linderman,
/// 2021): their principal components, with the first's standard deviation `spread`, and a little noise to part equal
/// instances.
std::vector<Place> startingPlaces(const arma::fmat& instances, double spread, std::uint64_t seed,
                                  const Progress& progress);

} // namespace tymbal
