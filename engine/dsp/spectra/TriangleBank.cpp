#include "engine/dsp/spectra/TriangleBank.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t lanes = sizeof(HalfLanes) / sizeof(float);

constexpr Vectorised weigh = [](std::span<const TriangleBank::Filter> filters, const float* weights, const float* row,
                                float* means) {
    for (const TriangleBank::Filter& filter : filters) {
        HalfLanes sums{};
        for (std::size_t at = filter.first; at < filter.first + filter.length; at += lanes, weights += lanes)
            sums += *reinterpret_cast<const HalfLanes*>(weights) * *reinterpret_cast<const HalfLanes*>(row + at);
        *means++ = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    }
};

constexpr Vectorised weighSideBySide = [](std::span<const TriangleBank::Filter> filters, const float* weights,
                                          const float* rows, float* means) {
    for (const TriangleBank::Filter& filter : filters) {
        Lanes sums[lanes]{};
        for (std::size_t at = filter.first; at < filter.first + filter.length; at += lanes) {
            for (std::size_t i = 0; i < lanes; ++i)
                sums[i] += *weights++ * lanesAt(rows + 8 * (at + i));
        }
        *reinterpret_cast<Lanes*>(means) = (sums[0] + sums[2]) + (sums[1] + sums[3]);
        means += 8;
    }
};

} // namespace

TriangleBank::TriangleBank(std::span<const Triangle> triangles, std::size_t length)
{
    for (const auto& [low, peak, high, height] : triangles) {
        const auto first = static_cast<std::size_t>(std::max(low + 1, 0.0));
        const auto end = std::min(static_cast<std::size_t>(std::ceil(high)), length);
        const std::size_t covered = std::min((end - first + lanes - 1) / lanes, length / lanes) * lanes;
        const Filter filter{std::min(first, length - covered), covered};
        std::vector<double> shares;
        for (std::size_t at = filter.first; at < filter.first + covered; ++at)
            shares.push_back(std::max(0.0, std::min((at - low) / (peak - low), (high - at) / (high - peak))));
        const double scale = height > 0 ? height : 1 / std::accumulate(shares.begin(), shares.end(), 0.0);
        for (const double share : shares)
            m_weights.push_back(static_cast<float>(share * scale));
        m_filters.push_back(filter);
    }
}

TriangleBank TriangleBank::between(std::span<const double> corners, std::size_t length)
{
    std::vector<Triangle> triangles;
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const double peak = std::clamp<double>(corners[i], 0, length - 1);
        triangles.push_back({std::min(corners[i - 1], peak - 1), peak, std::max(corners[i + 1], peak + 1)});
    }
    return {triangles, length};
}

TriangleBank TriangleBank::smoothing(std::size_t count, double reach, std::size_t length)
{
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i < count; ++i) {
        const double peak = (i + 0.5) * length / count - 0.5;
        triangles.push_back({peak - reach, peak, peak + reach});
    }
    return {triangles, length};
}

void TriangleBank::apply(std::span<const float> row, std::span<float> means) const
{
    weigh(m_filters, m_weights.data(), row.data(), means.data());
}

void TriangleBank::applySideBySide(const float* rows, float* means) const
{
    weighSideBySide(m_filters, m_weights.data(), rows, means);
}

std::vector<float> TriangleBank::operator()(std::span<const float> row) const
{
    std::vector<float> means(size());
    apply(row, means);
    return means;
}

std::vector<double> geometricCorners(std::size_t count, double from, double to)
{
    std::vector<double> corners(count + 2);
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] = from * std::pow(to / from, static_cast<double>(i) / (count + 1));
    return corners;
}

} // namespace tymbal
