#pragma once

#include "MapMethod.h"

namespace tymbal {

/// The first two principal components (Hotelling, 1933), found by his own power iteration on the covariance matrix.
class Pca : public MapMethod {
public:
    static MethodInfo info();
    explicit Pca(const Settings& /*settings*/ = {}) {}

    Placement place(const Matrix& rows, std::uint64_t seed, const Progress& progress,
                    const PlacesWatcher& watch) const override;
};

/// Where a non-linear map starts from, so that it keeps the broad arrangement of the rows (Kobak and Linderman, 2021):
/// their principal components, with the first's standard deviation `spread`, and a little noise to part equal rows.
std::vector<Place> startingPlaces(const Matrix& rows, double spread, std::uint64_t seed, const Progress& progress);

} // namespace tymbal
