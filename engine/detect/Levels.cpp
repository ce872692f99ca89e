#include "Levels.h"

#include "Vectorised.h"

#include <array>
#include <limits>
#include <numeric>

namespace tymbal {

// Floats above zero are ordered as their bits are, and counting vectorises where selecting cannot.
TYMBAL_VECTORISED float roughQuantileOf(std::span<const float> powers, double share)
{
    constexpr std::int32_t precision = 1 << 16;
    if (powers.empty())
        return 0;
    std::int32_t low = std::numeric_limits<std::int32_t>::max();
    std::int32_t high = 0;
    for (const float power : powers) {
        low = std::min(low, std::bit_cast<std::int32_t>(power));
        high = std::max(high, std::bit_cast<std::int32_t>(power));
    }
    low = std::max(low, 0);
    const auto wanted = static_cast<int>(share * powers.size());
    while (high - low > precision) {
        const std::int32_t middle = low + (high - low) / 2;
        int count = 0;
        for (const float power : powers)
            count += std::bit_cast<std::int32_t>(power) <= middle ? 1 : 0;
        (count > wanted ? high : low) = middle;
    }
    return std::bit_cast<float>(high);
}

TYMBAL_VECTORISED float largestOf(std::span<const float> powers)
{
    std::int32_t bits = 0;
    for (const float power : powers)
        bits = std::max(bits, std::bit_cast<std::int32_t>(power));
    return std::bit_cast<float>(bits);
}

TYMBAL_VECTORISED float meanOf(std::span<const float> values)
{
    std::array<float, 8> sums{};
    const std::size_t whole = values.size() / sums.size() * sums.size();
    for (std::size_t i = 0; i < whole; i += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += values[i + lane];
    }
    return std::accumulate(values.begin() + whole, values.end(), std::accumulate(sums.begin(), sums.end(), 0.0F)) /
           values.size();
}

float noiseIn(std::span<const float> powers, float spread)
{
    const float limit = roughQuantileOf(powers, 0.1) * std::max((1 + 4 * spread) * (1 + 4 * spread), 1.8F);
    float sum = 0;
    int count = 0;
    for (const float power : powers) {
        const bool quiet = power <= limit;
        sum += static_cast<float>(quiet) * std::min(power, limit);
        count += static_cast<int>(quiet);
    }
    return sum / count;
}

double correlationOf(std::span<const float> a, std::span<const float> b)
{
    const float capA = roughQuantileOf(a, 0.99);
    const float capB = roughQuantileOf(b, 0.99);
    double sumA = 0;
    double sumB = 0;
    double squaresA = 0;
    double squaresB = 0;
    double products = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double x = std::min(a[i], capA);
        const double y = std::min(b[i], capB);
        sumA += x;
        sumB += y;
        squaresA += x * x;
        squaresB += y * y;
        products += x * y;
    }
    const auto count = static_cast<double>(a.size());
    const double spread = (count * squaresA - sumA * sumA) * (count * squaresB - sumB * sumB);
    return spread > 0 ? (count * products - sumA * sumB) / std::sqrt(spread) : 0;
}

} // namespace tymbal
