#include "ClassCentres.h"

#include "ClassRows.h"
#include "ModelStream.h"

#include <cblas.h>

#include <cmath>

namespace tymbal {
namespace {

/// A feature that happens to be steady within every class is still allowed this share of its whole variance.
constexpr double leastShare = 0.1;
/// One that never varied in training would otherwise outweigh all the rest.
constexpr float farthest = 5;

} // namespace

ClassCentres::ClassCentres(const TrainingSet& data) : m_gains(1, data.rows.columns())
{
    const std::vector<float> weights = groupWeights(data);
    m_centres = classMeans(data, weights);
    const std::size_t columns = data.rows.columns();
    std::vector<double> sums(columns);
    std::vector<double> squares(columns);
    std::vector<double> within(columns);
    double total = 0;
    for (std::size_t row = 0; row < weights.size(); ++row) {
        total += weights[row];
        for (std::size_t column = 0; column < columns; ++column) {
            const double value = data.rows(row, column);
            sums[column] += weights[row] * value;
            squares[column] += weights[row] * value * value;
            within[column] += weights[row] * std::pow(value - m_centres(data.classes[row], column), 2);
        }
    }
    for (std::size_t column = 0; column < columns; ++column) {
        const double whole = squares[column] - sums[column] * sums[column] / total;
        const double variance = (within[column] + leastShare * whole) / total;
        m_gains(0, column) = variance > 1e-10 ? static_cast<float>(1 / std::sqrt(variance)) : 0;
    }
}

ClassCentres::ClassCentres(ModelReader& in, ModelShape shape)
    : m_centres(in.matrix(shape.classes, shape.features)), m_gains(in.matrix(1, shape.features))
{
}

void ClassCentres::save(ModelWriter& out) const
{
    out.matrix(m_centres);
    out.matrix(m_gains);
}

Matrix ClassCentres::distances(const Matrix& rows) const
{
    Matrix distances(rows.rows(), m_centres.rows());
    std::vector<float> apart(rows.columns());
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        for (std::size_t id = 0; id < m_centres.rows(); ++id) {
            for (std::size_t column = 0; column < apart.size(); ++column)
                apart[column] =
                    std::min(farthest, std::abs((rows(row, column) - m_centres(id, column)) * m_gains(0, column)));
            distances(row, id) = cblas_sasum(apart.size(), apart.data(), 1) / apart.size();
        }
    }
    return distances;
}

} // namespace tymbal
