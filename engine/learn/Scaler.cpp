#include "Scaler.h"

#include "Error.h"
#include "ModelStream.h"
#include "RowBlocks.h"
#include "Vectorised.h"

#include <QObject>

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockRows = 1024;
/// A feature that varies by less than this share of its mean shows only rounding, which scaling would blow up.
constexpr double leastVariation = 2e-7;
/// In standard deviations; hardly one training row in a thousand can lie further out. A feature that all but stood
/// still in training would otherwise outvote all the others whenever it moved.
constexpr float furthest = 30;

TYMBAL_VECTORISED void addMoments(std::span<const float> row, const float* origins, double* sums, double* squares)
{
    for (std::size_t i = 0; i < row.size(); ++i) {
        const double offset = static_cast<double>(row[i]) - origins[i];
        sums[i] += offset;
        squares[i] += offset * offset;
    }
}

/// False if a value is not finite.
TYMBAL_VECTORISED bool scale(std::span<const float> row, const double* means, const double* factors, float* scaled)
{
    int faults = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        faults += !std::isfinite(row[i]);
        scaled[i] = std::clamp(static_cast<float>((row[i] - means[i]) * factors[i]), -furthest, furthest);
    }
    return faults == 0;
}

} // namespace

Scaler::Scaler(const Matrix& rows, const Progress& progress) : m_means(rows.columns()), m_factors(rows.columns())
{
    // Measuring from the first row keeps a large mean from swamping a small variance.
    std::vector<double> sums(rows.columns());
    std::vector<double> squares(rows.columns());
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        progress.check();
        addMoments(rows.row(row), rows.data(), sums.data(), squares.data());
    }
    for (std::size_t column = 0; column < rows.columns() && rows.rows() > 0; ++column) {
        const double offset = sums[column] / rows.rows();
        const double deviation = std::sqrt(std::max(0.0, squares[column] / rows.rows() - offset * offset));
        m_means[column] = rows(0, column) + offset;
        m_factors[column] = deviation > leastVariation * std::abs(m_means[column]) ? 1 / deviation : 0;
    }
}

Scaler::Scaler(ModelReader& in) : m_means(in.count(4)), m_factors(m_means.size())
{
    for (std::size_t column = 0; column < featureCount(); ++column) {
        m_means[column] = in.precise();
        m_factors[column] = in.precise();
    }
}

void Scaler::save(ModelWriter& out) const
{
    out.integer(featureCount());
    for (std::size_t column = 0; column < featureCount(); ++column) {
        out.precise(m_means[column]);
        out.precise(m_factors[column]);
    }
}

Matrix Scaler::apply(const Matrix& rows, const Progress& progress) const
{
    if (rows.rows() > 0 && rows.columns() != featureCount()) {
        throw Error(QObject::tr("the model was trained on %1 features, not %2")
                        .arg(QString::number(featureCount()), QString::number(rows.columns())));
    }
    Matrix scaled(rows.rows(), featureCount());
    forEachRowBlock(rows.rows(), blockRows, progress, [&](std::size_t first, std::size_t count) {
        for (std::size_t row = first; row < first + count; ++row) {
            const auto values = rows.row(row);
            if (scale(values, m_means.data(), m_factors.data(), scaled.row(row).data()))
                continue;
            const auto fault = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
            throw Error(
                QObject::tr("feature %1 of an instance is not a finite number").arg(fault - values.begin() + 1));
        }
    });
    return scaled;
}

} // namespace tymbal
