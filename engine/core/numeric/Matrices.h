#pragma once

#ifndef ARMA_DONT_USE_WRAPPER
#error "Only a target that links armadillo may include this. Others can include MatrixForward.h."
#endif

#include <algorithm>
#include <armadillo>
#include <span>

/// Features and scores are an arma::fmat with a column for each instance, so an instance's numbers lie together.
/// cmake/Dependencies.cmake configures Armadillo. It checks every size and index, except those given to at() and
/// colptr(), which hot loops use.
namespace tymbal {

inline std::span<float> columnOf(arma::fmat& matrix, std::size_t index)
{
    return {matrix.colptr(index), matrix.n_rows};
}

inline std::span<const float> columnOf(const arma::fmat& matrix, std::size_t index)
{
    return {matrix.colptr(index), matrix.n_rows};
}

/// `count` columns from `first`, in the memory of `matrix`, for reading only. Armadillo would copy a cols() view
/// before it adds a product to a matrix.
inline arma::fmat borrowColumns(const arma::fmat& matrix, std::size_t first, std::size_t count)
{
    return {const_cast<float*>(matrix.colptr(first)), matrix.n_rows, count, false, true};
}

/// Copies all of `columns` into `matrix`, from its column `first` on.
inline void putColumns(const arma::fmat& columns, arma::fmat& matrix, std::size_t first)
{
    if (!columns.empty())
        matrix.cols(first, first + columns.n_cols - 1) = columns;
}

inline arma::uvec asIndices(std::span<const std::size_t> indices)
{
    arma::uvec converted(indices.size(), arma::fill::none);
    std::ranges::copy(indices, converted.begin());
    return converted;
}

/// A copy of the given columns, in the order given.
inline arma::fmat selectColumns(const arma::fmat& matrix, std::span<const std::size_t> indices)
{
    return matrix.cols(asIndices(indices));
}

} // namespace tymbal
