#pragma once

#include "Matrix.h"
#include "Progress.h"

namespace tymbal {

class ModelReader;
class ModelWriter;

/// Points between which the kernel exp(-gamma |a - b|^2) is taken. Distances come from BLAS dot products in single
/// precision, so features must be roughly centred. Safe on several threads at once.
class RbfPoints {
public:
    RbfPoints() = default;
    /// Copies the `chosen` ones of `rows`, in that order.
    RbfPoints(const Matrix& rows, std::span<const std::size_t> chosen, float gamma);
    RbfPoints(ModelReader& in, std::size_t features);
    void save(ModelWriter& out) const;

    std::size_t size() const { return m_offsets.size(); }

    /// The kernel between one of these points and each of them.
    std::vector<float> kernelRow(std::size_t point) const;

    /// Adds, to `sums[s * at.size() + a]`, the sum over these points p of `weights(p, s)` times the kernel between p
    /// and point a of `at`. Holds at most 256 x 256 kernel values at a time, and only checks `progress`.
    void addWeightedSums(const Matrix& weights, const RbfPoints& at, float* sums, const Progress& progress) const;

private:
    Matrix m_coordinates;         ///< a column for each point, times the square root of 2 gamma
    std::vector<float> m_offsets; ///< -gamma |point|^2; two of them and a dot product add up to the exponent
};

} // namespace tymbal
