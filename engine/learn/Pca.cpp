#include "Pca.h"

#include "Random.h"

#include <QObject>

#include <cblas.h>

namespace tymbal {
namespace {

constexpr std::size_t blockRows = 1024;
constexpr int mostIterations = 2000;
constexpr double settled = 1e-13;

using Vector = std::vector<double>;

Vector meanOf(const Matrix& rows)
{
    Vector mean(rows.columns());
    for (std::size_t row = 0; row < rows.rows(); ++row)
        std::ranges::transform(mean, rows.row(row), mean.begin(), std::plus());
    for (double& value : mean)
        value /= static_cast<double>(rows.rows());
    return mean;
}

/// Calls `visit(first, count, values)` on each block of the rows, with their mean taken away.
void forEachCentredBlock(const Matrix& rows, const Vector& mean, const Progress& progress, const auto& visit)
{
    Vector block(blockRows * mean.size());
    for (std::size_t first = 0; first < rows.rows(); first += blockRows) {
        const std::size_t count = std::min(blockRows, rows.rows() - first);
        for (std::size_t i = 0; i < count; ++i)
            std::ranges::transform(rows.row(first + i), mean, &block[i * mean.size()], std::minus());
        visit(first, static_cast<int>(count), block.data());
        progress.advance(static_cast<double>(count) / rows.rows());
    }
}

/// Takes the direction of the greatest variance out of `scatter`, of which the upper triangle counts, and returns it
/// with that variance. It is all zeros where no more than `least` is left.
std::pair<Vector, double> takeComponent(Vector& scatter, int size, double least, const Progress& progress)
{
    Random random(1);
    Vector axis(size);
    for (double& value : axis)
        value = random.normal();
    cblas_dscal(size, 1 / cblas_dnrm2(size, axis.data(), 1), axis.data(), 1);
    Vector next(size);
    double variance = 0;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        progress.check();
        cblas_dsymv(CblasRowMajor, CblasUpper, size, 1, scatter.data(), size, axis.data(), 1, 0, next.data(), 1);
        variance = cblas_dnrm2(size, next.data(), 1);
        if (variance <= least)
            return {Vector(size), 0};
        cblas_dscal(size, 1 / variance, next.data(), 1);
        axis.swap(next);
        if (1 - cblas_ddot(size, axis.data(), 1, next.data(), 1) < settled)
            break;
    }
    // A component's sign is arbitrary. This choice keeps the map from flipping when a few rows change.
    if (axis[cblas_idamax(size, axis.data(), 1)] < 0)
        cblas_dscal(size, -1, axis.data(), 1);
    cblas_dsyr(CblasRowMajor, CblasUpper, size, -variance, axis.data(), 1, scatter.data(), size);
    return {axis, variance};
}

} // namespace

MethodInfo Pca::info()
{
    return {
        "pca", QObject::tr("PCA"),
        QObject::tr("The two directions in which the sounds differ most. Distances are true, but classes overlap.")};
}

Placement Pca::place(const Matrix& rows, std::uint64_t /*seed*/, const Progress& progress,
                     const PlacesWatcher& /*watch*/) const
{
    Placement result{std::vector<Place>(rows.rows()), std::array<double, 2>{}};
    const int size = static_cast<int>(rows.columns());
    if (rows.rows() == 0 || size == 0) {
        progress.advance(1);
        return result;
    }
    const Vector mean = meanOf(rows);
    Vector scatter(mean.size() * mean.size());
    forEachCentredBlock(rows, mean, progress.part(0.8), [&](std::size_t, int count, const double* values) {
        cblas_dsyrk(CblasRowMajor, CblasUpper, CblasTrans, size, count, 1, values, size, 1, scatter.data(), size);
    });
    const double total = cblas_dasum(size, scatter.data(), size + 1);
    std::array<Vector, 2> axes;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        auto [axis, variance] = takeComponent(scatter, size, 1e-12 * total, progress);
        axes[i] = std::move(axis);
        (*result.varianceShares)[i] = total > 0 ? variance / total : 0;
    }
    forEachCentredBlock(rows, mean, progress.part(0.2), [&](std::size_t first, int count, const double* values) {
        for (int i = 0; i < count; ++i, values += size) {
            result.places[first + i] = {static_cast<float>(cblas_ddot(size, values, 1, axes[0].data(), 1)),
                                        static_cast<float>(cblas_ddot(size, values, 1, axes[1].data(), 1))};
        }
    });
    return result;
}

std::vector<Place> startingPlaces(const Matrix& rows, double spread, std::uint64_t seed, const Progress& progress)
{
    constexpr double noiseShare = 0.01;
    std::vector<Place> places = Pca().place(rows, seed, progress, {}).places;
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
