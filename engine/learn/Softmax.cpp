#include "Softmax.h"

#include "FastExp.h"
#include "Vectorised.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace tymbal {
namespace {

TYMBAL_VECTORISED void normalise(float* logs, std::size_t height, std::span<float> peaks, float* totals)
{
    const std::size_t width = peaks.size();
    const float* end = logs + height * width;
    for (const float* row = logs; row != end; row += width) {
        for (std::size_t i = 0; i < width; ++i)
            peaks[i] = std::max(peaks[i], row[i]);
    }
    for (float* row = logs; row != end; row += width) {
        for (std::size_t i = 0; i < width; ++i) {
            row[i] = expOfNegative(row[i] - peaks[i]);
            totals[i] += row[i];
        }
    }
    for (float* row = logs; row != end; row += width) {
        for (std::size_t i = 0; i < width; ++i)
            row[i] /= totals[i];
    }
}

} // namespace

std::vector<float> softmaxColumns(Matrix& logs, std::size_t first, std::size_t count)
{
    std::vector<float> peaks(logs.columns(), std::numeric_limits<float>::lowest());
    std::vector<float> totals(logs.columns());
    normalise(logs.row(first).data(), count, peaks, totals.data());
    for (std::size_t i = 0; i < peaks.size(); ++i)
        peaks[i] += std::log(totals[i]);
    return peaks;
}

Matrix sharesOfRows(Matrix values)
{
    for (std::size_t row = 0; row < values.rows(); ++row) {
        const auto each = values.row(row);
        const double total = std::accumulate(each.begin(), each.end(), 0.0);
        for (float& value : each)
            value = static_cast<float>(value / total);
    }
    return values;
}

} // namespace tymbal
