#include "engine/learn/Scaler.h"

#include "engine/core/Error.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ModelStream.h"

#include <QObject>

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockSize = 1024;
/// A feature that varies by less than this share of its mean shows only rounding, which scaling would blow up.
constexpr double leastVariation = 2e-7;
/// In standard deviations; hardly one training instance in a thousand can lie further out. A feature that all but stood
/// still in training would otherwise outvote all the others whenever it moved.
constexpr float furthest = 30;

constexpr Vectorised addMoments = [](std::span<const float> features, const float* origins, double repeats,
                                     double* sums, double* squares) {
    for (std::size_t i = 0; i < features.size(); ++i) {
        const double offset = static_cast<double>(features[i]) - origins[i];
        sums[i] += repeats * offset;
        squares[i] += repeats * offset * offset;
    }
};

/// False if a value is not finite.
constexpr Vectorised scale = [](std::span<const float> features, const double* means, const double* factors,
                                float* scaled) -> bool {
    int faults = 0;
    for (std::size_t i = 0; i < features.size(); ++i) {
        faults += !std::isfinite(features[i]);
        scaled[i] = std::clamp(static_cast<float>((features[i] - means[i]) * factors[i]), -furthest, furthest);
    }
    return faults == 0;
};

} // namespace

Scaler::Scaler(const arma::fmat& instances, const Progress& progress, std::span<const int> repeats)
    : m_means(instances.n_rows), m_factors(instances.n_rows)
{
    // Measuring from the first instance keeps a large mean from swamping a small variance.
    std::vector<double> sums(instances.n_rows);
    std::vector<double> squares(instances.n_rows);
    double count = 0;
    for (std::size_t instance = 0; instance < instances.n_cols; ++instance) {
        progress.check();
        const int times = repeats.empty() ? 1 : repeats[instance];
        count += times;
        addMoments(columnOf(instances, instance), instances.memptr(), times, sums.data(), squares.data());
    }
    for (std::size_t feature = 0; feature < instances.n_rows && instances.n_cols > 0; ++feature) {
        const double offset = sums[feature] / count;
        const double deviation = std::sqrt(std::max(0.0, squares[feature] / count - offset * offset));
        m_means[feature] = instances(feature, 0) + offset;
        m_factors[feature] = deviation > leastVariation * std::abs(m_means[feature]) ? 1 / deviation : 0;
    }
}

Scaler::Scaler(ModelReader& in) : m_means(in.count(4)), m_factors(m_means.size())
{
    for (std::size_t feature = 0; feature < featureCount(); ++feature) {
        m_means[feature] = in.precise();
        m_factors[feature] = in.precise();
    }
}

void Scaler::save(ModelWriter& out) const
{
    out.integer(featureCount());
    for (std::size_t feature = 0; feature < featureCount(); ++feature) {
        out.precise(m_means[feature]);
        out.precise(m_factors[feature]);
    }
}

arma::fmat Scaler::apply(const arma::fmat& instances, const Progress& progress) const
{
    if (instances.n_cols > 0 && instances.n_rows != featureCount()) {
        throw Error(QObject::tr("the model was trained on %1 features, not %2")
                        .arg(QString::number(featureCount()), QString::number(instances.n_rows)));
    }
    arma::fmat scaled(featureCount(), instances.n_cols, arma::fill::none);
    forEachBlock(instances.n_cols, blockSize, progress, [&](std::size_t first, std::size_t count) {
        for (std::size_t instance = first; instance < first + count; ++instance) {
            const auto values = columnOf(instances, instance);
            if (scale(values, m_means.data(), m_factors.data(), scaled.colptr(instance)))
                continue;
            const auto fault = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
            throw Error(
                QObject::tr("feature %1 of an instance is not a finite number").arg(fault - values.begin() + 1));
        }
    });
    return scaled;
}

} // namespace tymbal
