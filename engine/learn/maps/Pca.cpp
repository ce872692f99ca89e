#include "engine/learn/maps/Pca.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/PrincipalAxes.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr std::size_t blockSize = 1024;
/// A component with less than this share of the variance shows only rounding.
constexpr double leastShare = 1e-6;

} // namespace

MethodInfo Pca::info()
{
    return {
        "pca", QObject::tr("PCA"),
        QObject::tr("The two directions in which the sounds differ most. Distances are true, but classes overlap.")};
}

Placement Pca::place(const arma::fmat& instances, std::uint64_t /*seed*/, const Progress& progress,
                     const PlacesWatcher& /*watch*/) const
{
    Placement result{std::vector<Place>(instances.n_cols), std::array<double, 2>{}};
    if (instances.empty()) {
        progress.advance(1);
        return result;
    }
    progress.check();
    const PrincipalAxes principal(instances, progress.part(0.8));
    arma::fmat axes(instances.n_rows, 2);
    for (std::size_t axis = 0; axis < std::min(axes.n_cols, principal.shares.n_elem); ++axis) {
        if (principal.shares[axis] <= leastShare)
            break;
        // A component's sign is arbitrary. This choice keeps the map from flipping when a few instances change.
        const arma::fvec component = principal.axes.col(axis);
        axes.col(axis) = component * arma::sign(component[arma::abs(component).index_max()]);
        (*result.varianceShares)[axis] = principal.shares[axis];
    }
    forEachBlock(instances.n_cols, blockSize, progress.part(0.2), [&](std::size_t first, std::size_t count) {
        arma::fmat centred = instances.cols(first, first + count - 1);
        centred.each_col() -= principal.mean;
        const arma::fmat places = centred.t() * axes;
        for (std::size_t i = 0; i < count; ++i)
            result.places[first + i] = {places(i, 0), places(i, 1)};
    });
    return result;
}

std::vector<Place> startingPlaces(const arma::fmat& instances, double spread, std::uint64_t seed,
                                  const Progress& progress)
{
    constexpr double noiseShare = 0.01;
    std::vector<Place> places = Pca().place(instances, seed, progress, {}).places;
    double squares = 0;
    for (const Place& place : places)
        squares += static_cast<double>(place.x) * place.x;
    const double scale = squares > 0 ? spread / std::sqrt(squares / places.size()) : 0;
    Random random(seed);
    for (Place& place : places) {
        place.x = static_cast<float>(random.normal(scale * place.x, noiseShare * spread));
        place.y = static_cast<float>(random.normal(scale * place.y, noiseShare * spread));
    }
    return places;
}

} // namespace tymbal
