#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/Matrices.h"

namespace tymbal {

class ModelReader;
class ModelWriter;

/// Points between which the kernel exp(-gamma |a - b|^2) is taken. Distances come from dot products in single
/// precision, so features must be roughly centred. Safe on several threads at once.
class RbfPoints {
public:
    RbfPoints() = default;
    /// Copies the `chosen` ones of `instances`, in that order.
    RbfPoints(const arma::fmat& instances, std::span<const std::size_t> chosen, float gamma);
    RbfPoints(ModelReader& in, std::size_t features);
    void save(ModelWriter& out) const;

    std::size_t size() const { return m_coordinates.n_cols; }

    /// The kernel between the points of `at` (rows) and these, times the transpose of `weights`, which has a column for
    /// each of these. Holds at most 256 x 256 kernel values at a time, and only checks `progress`.
    arma::fmat weightedSums(const arma::fmat& weights, const RbfPoints& at, const Progress& progress) const;

private:
    friend class KernelColumns;

    explicit RbfPoints(arma::fmat coordinates);

    arma::fmat m_coordinates; ///< a column for each point, times the square root of 2 gamma
    arma::fvec m_offsets;     ///< -gamma |point|^2; two of them and a dot product add up to the exponent
};

/// The kernel between the first few of some points and all of them.
class KernelColumns {
public:
    /// The columns lie in `memory`, which it borrows.
    KernelColumns(RbfPoints points, std::vector<std::vector<float>>& memory)
        : m_points(std::move(points)), m_columns(memory)
    {
    }

    /// How many points have a column.
    std::size_t size() const { return m_size; }
    const float* of(std::size_t point) const { return m_columns[point].data(); }

    /// Gives columns to the points at `places`, which rise and have none. Each in turn changes places with the first
    /// point that has none. Only checks `progress`.
    void add(std::span<const std::size_t> places, const Progress& progress);

private:
    RbfPoints m_points;
    std::vector<std::vector<float>>& m_columns;
    std::size_t m_size = 0;
};

} // namespace tymbal
