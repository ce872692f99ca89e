#include "engine/learn/classifiers/RbfKernel.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/FastExp.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Neighbours.h"

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockPoints = 256;

/// Turns one point's dot products with others into kernel values.
constexpr Vectorised exponentiate = [](float* products, float ownOffset, const float* offsets, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        products[i] = expOfNegative(products[i] + (ownOffset + offsets[i]));
};

arma::fmat scaledColumns(const arma::fmat& instances, std::span<const std::size_t> chosen, float scale)
{
    arma::fmat columns = selectColumns(instances, chosen);
    columns *= scale;
    return columns;
}

} // namespace

RbfPoints::RbfPoints(arma::fmat coordinates)
    : m_coordinates(std::move(coordinates)), m_offsets(-0.5F * squaredLengths(m_coordinates))
{
}

RbfPoints::RbfPoints(const arma::fmat& instances, std::span<const std::size_t> chosen, float gamma)
    : RbfPoints(scaledColumns(instances, chosen, std::sqrt(2 * gamma)))
{
}

RbfPoints::RbfPoints(ModelReader& in, std::size_t features) : RbfPoints(in.matrix(in.count(features), features).t()) {}

void RbfPoints::save(ModelWriter& out) const
{
    out.integer(size());
    out.matrix(m_coordinates.t());
}

arma::fmat RbfPoints::weightedSums(const arma::fmat& weights, const RbfPoints& at, const Progress& progress) const
{
    arma::fmat sums;
    arma::fmat kernel;
    for (std::size_t firstAt = 0; firstAt < at.size(); firstAt += blockPoints) {
        const arma::fmat others = borrowColumns(at.m_coordinates, firstAt, std::min(blockPoints, at.size() - firstAt));
        arma::fmat part(others.n_cols, weights.n_rows);
        for (std::size_t first = 0; first < size(); first += blockPoints) {
            progress.check();
            const std::size_t count = std::min(blockPoints, size() - first);
            kernel = others.t() * borrowColumns(m_coordinates, first, count);
            for (std::size_t point = 0; point < count; ++point)
                exponentiate(kernel.colptr(point), m_offsets[first + point], &at.m_offsets[firstAt], kernel.n_rows);
            part += kernel * borrowColumns(weights, first, count).t();
        }
        if (firstAt == 0)
            sums = std::move(part);
        else
            sums = arma::join_cols(sums, part);
    }
    return sums;
}

const float* KernelColumns::of(std::size_t point)
{
    arma::fvec& column = m_columns[point];
    if (column.empty()) {
        column = m_transposed * m_points.m_coordinates.col(point);
        exponentiate(column.memptr(), m_points.m_offsets[point], m_points.m_offsets.memptr(), column.n_elem);
        column[point] = 1;
    }
    return column.memptr();
}

} // namespace tymbal
