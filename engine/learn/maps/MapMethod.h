#pragma once

#include "engine/core/Progress.h"
#include "engine/core/Registry.h"
#include "engine/core/numeric/MatrixForward.h"

#include <array>
#include <functional>
#include <optional>
#include <span>

namespace tymbal {

struct Place {
    float x = 0;
    float y = 0;

    bool operator==(const Place&) const = default;
};

/// Where each instance lies on a map. Both axes have one scale.
struct Placement {
    std::vector<Place> places;
    /// For each axis, the share of the instances' variance that lies along it. Only a linear map has them; the axes of
    /// the others mean nothing.
    std::optional<std::array<double, 2>> varianceShares;
};

/// Is shown the places after each step of a map that is settling, on the working thread.
using PlacesWatcher = std::function<void(std::span<const Place>)>;

/// A way of laying instances out on a plane, so that similar ones lie close together. The same seed gives the same map
/// on any number of threads. Memory is linear in the number of instances. Safe on several threads at once.
class MapMethod {
public:
    virtual ~MapMethod() = default;

    /// A finite place for each of any number of instances of finite numbers. Throws Cancelled.
    virtual Placement place(const arma::fmat& instances, std::uint64_t seed, const Progress& progress,
                            const PlacesWatcher& watch = {}) const = 0;
};

const Registry<MapMethod>& mapMethods();

/// Whether the points that are close on a map are close in `instances` too: 1 where each point's nearest `neighbours`
/// are its true ones, and about 0.5 for chance (Venna and Kaski, 2001). It is judged on at most `mostPoints`, evenly
/// spaced, at the cost of a pass over the instances for each. NaN for fewer than three instances.
double trustworthiness(const arma::fmat& instances, std::span<const Place> places, std::size_t neighbours,
                       std::size_t mostPoints, const Progress& progress);

} // namespace tymbal
