#include "RbfKernel.h"

#include "FastExp.h"
#include "ModelStream.h"
#include "Vectorised.h"

#include <cblas.h>

#include <cmath>
#include <memory>

namespace tymbal {
namespace {

constexpr std::size_t blockPoints = 256;

/// Turns one point's dot products with others into kernel values.
TYMBAL_VECTORISED void exponentiate(float* products, float ownOffset, const float* offsets, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        products[i] = expOfNegative(products[i] + (ownOffset + offsets[i]));
}

TYMBAL_VECTORISED void scaleAndOffset(std::span<float> coordinates, float scale, float* offsets)
{
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        coordinates[i] *= scale;
        offsets[i] -= 0.5F * coordinates[i] * coordinates[i];
    }
}

} // namespace

RbfPoints::RbfPoints(const Matrix& rows, std::span<const std::size_t> chosen, float gamma)
    : m_coordinates(rows.columns(), chosen.size()), m_offsets(chosen.size())
{
    for (std::size_t point = 0; point < size(); ++point) {
        for (std::size_t feature = 0; feature < rows.columns(); ++feature)
            m_coordinates(feature, point) = rows(chosen[point], feature);
    }
    for (std::size_t feature = 0; feature < rows.columns(); ++feature)
        scaleAndOffset(m_coordinates.row(feature), std::sqrt(2 * gamma), m_offsets.data());
}

RbfPoints::RbfPoints(ModelReader& in, std::size_t features) : m_offsets(in.count(features))
{
    m_coordinates = in.matrix(features, size());
    for (std::size_t feature = 0; feature < features; ++feature)
        scaleAndOffset(m_coordinates.row(feature), 1, m_offsets.data());
}

void RbfPoints::save(ModelWriter& out) const
{
    out.integer(size());
    out.matrix(m_coordinates);
}

std::vector<float> RbfPoints::kernelRow(std::size_t point) const
{
    std::vector<float> row(size());
    cblas_sgemv(CblasRowMajor, CblasTrans, m_coordinates.rows(), size(), 1, m_coordinates.data(), size(),
                m_coordinates.data() + point, size(), 1, row.data(), 1);
    exponentiate(row.data(), m_offsets[point], m_offsets.data(), size());
    row[point] = 1;
    return row;
}

void RbfPoints::addWeightedSums(const Matrix& weights, const RbfPoints& at, float* sums, const Progress& progress) const
{
    const auto kernel =
        std::make_unique_for_overwrite<float[]>(std::min(blockPoints, size()) * std::min(blockPoints, at.size()));
    for (std::size_t firstAt = 0; firstAt < at.size(); firstAt += blockPoints) {
        const std::size_t width = std::min(blockPoints, at.size() - firstAt);
        for (std::size_t first = 0; first < size(); first += blockPoints) {
            progress.check();
            const std::size_t height = std::min(blockPoints, size() - first);
            cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, height, width, m_coordinates.rows(), 1,
                        m_coordinates.data() + first, size(), at.m_coordinates.data() + firstAt, at.size(), 0,
                        kernel.get(), width);
            for (std::size_t point = 0; point < height; ++point)
                exponentiate(&kernel[point * width], m_offsets[first + point], &at.m_offsets[firstAt], width);
            cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, weights.columns(), width, height, 1,
                        weights.row(first).data(), weights.columns(), kernel.get(), width, 1, sums + firstAt,
                        at.size());
        }
    }
}

} // namespace tymbal
