#include "engine/learn/Softmax.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/FastExp.h"

#include <cmath>
#include <limits>

namespace tymbal {
namespace {

constexpr Vectorised normalise = [](float* logs, std::size_t columns, std::span<float> peaks, float* totals) {
    const std::size_t height = peaks.size();
    const float* end = logs + columns * height;
    for (const float* column = logs; column != end; column += height) {
        for (std::size_t i = 0; i < height; ++i)
            peaks[i] = std::max(peaks[i], column[i]);
    }
    for (float* column = logs; column != end; column += height) {
        for (std::size_t i = 0; i < height; ++i) {
            column[i] = expOfNegative(column[i] - peaks[i]);
            totals[i] += column[i];
        }
    }
    for (float* column = logs; column != end; column += height) {
        for (std::size_t i = 0; i < height; ++i)
            column[i] /= totals[i];
    }
};

} // namespace

std::vector<float> softmaxRows(arma::fmat& logs, std::size_t first, std::size_t count)
{
    std::vector<float> peaks(logs.n_rows, std::numeric_limits<float>::lowest());
    std::vector<float> totals(logs.n_rows);
    normalise(logs.colptr(first), count, peaks, totals.data());
    for (std::size_t i = 0; i < peaks.size(); ++i)
        peaks[i] += std::log(totals[i]);
    return peaks;
}

arma::fmat sharesOfColumns(arma::fmat values)
{
    values.each_row() /= arma::sum(values, 0);
    return values;
}

} // namespace tymbal
