#include "engine/learn/classifiers/RbfKernel.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/FastExp.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Neighbours.h"

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockPoints = 256;

/// Turns one point's dot products with others into kernel values.
constexpr Vectorised exponentiate = [](std::span<const float> products, float ownOffset, const float* offsets,
                                       float* values) {
    for (std::size_t i = 0; i < products.size(); ++i)
        values[i] = expOfNegative(products[i] + (ownOffset + offsets[i]));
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
                exponentiate(columnOf(kernel, point), m_offsets[first + point], &at.m_offsets[firstAt],
                             kernel.colptr(point));
            part += kernel * borrowColumns(weights, first, count).t();
        }
        if (firstAt == 0)
            sums = std::move(part);
        else
            sums = arma::join_cols(sums, part);
    }
    return sums;
}

void KernelColumns::add(std::span<const std::size_t> places, const Progress& progress)
{
    arma::fmat& coordinates = m_points.m_coordinates;
    arma::fvec& offsets = m_points.m_offsets;
    const std::size_t old = std::exchange(m_size, m_size + places.size());
    m_columns.resize(std::max(m_columns.size(), m_size));
    for (std::size_t i = 0; i < places.size(); ++i) {
        coordinates.swap_cols(old + i, places[i]);
        std::swap(offsets[old + i], offsets[places[i]]);
        m_columns[old + i].resize(m_points.size());
    }
    for (std::size_t point = 0; point < old; ++point) {
        std::vector<float>& column = m_columns[point];
        for (std::size_t i = 0; i < places.size(); ++i) {
            std::swap(column[old + i], column[places[i]]);
            m_columns[old + i][point] = column[old + i];
        }
    }
    const arma::fmat added = borrowColumns(coordinates, old, places.size());
    forEachBlock(m_points.size() - old, blockPoints, progress.part(0), [&](std::size_t past, std::size_t count) {
        const std::size_t first = old + past;
        const arma::fmat products = borrowColumns(coordinates, first, count).t() * added;
        for (std::size_t point = old; point < m_size; ++point)
            exponentiate(columnOf(products, point - old), offsets[point], &offsets[first], &m_columns[point][first]);
    });
    for (std::size_t point = old; point < m_size; ++point)
        m_columns[point][point] = 1;
}

} // namespace tymbal
