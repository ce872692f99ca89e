#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace tymbal {

/// Single-precision numbers stored row after row, with no gaps, as BLAS takes them. An instance is a row.
class Matrix {
public:
    Matrix() = default;
    /// Filled with zeros.
    Matrix(std::size_t rows, std::size_t columns) : m_rows(rows), m_columns(columns), m_values(rows * columns) {}

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }
    float* data() { return m_values.data(); }
    const float* data() const { return m_values.data(); }
    std::span<float> row(std::size_t index) { return {data() + index * m_columns, m_columns}; }
    std::span<const float> row(std::size_t index) const { return {data() + index * m_columns, m_columns}; }
    float& operator()(std::size_t row, std::size_t column) { return m_values[row * m_columns + column]; }
    float operator()(std::size_t row, std::size_t column) const { return m_values[row * m_columns + column]; }

    /// A copy of the given rows, in the order given.
    Matrix select(std::span<const std::size_t> indices) const
    {
        Matrix chosen(indices.size(), m_columns);
        for (std::size_t i = 0; i < indices.size(); ++i)
            std::ranges::copy(row(indices[i]), chosen.row(i).begin());
        return chosen;
    }

    bool operator==(const Matrix&) const = default;

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::vector<float> m_values;
};

} // namespace tymbal
