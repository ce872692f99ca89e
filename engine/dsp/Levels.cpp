#include "engine/dsp/Levels.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/core/system/PerThread.h"

#include <limits>
#include <numeric>

namespace tymbal {

namespace {

// Floats above zero are ordered as their bits are, and counting vectorises where selecting cannot. The upper half of
// the bits is precise enough, and twice as many fit in a vector.
template <std::size_t count>
[[gnu::always_inline]] inline std::array<float, count> bisect(std::span<const float> powers,
                                                              const std::array<double, count>& shares)
{
    using Key = std::int16_t;
    constexpr std::size_t lanes = 16;
    constexpr std::size_t mostCounted = 1 << 14;
    // Padded to whole vectors with a value that is never counted.
    auto& buffer = perThread<std::vector<Key>, struct BisectedKeys>();
    const std::size_t padded = (powers.size() + lanes - 1) / lanes * lanes;
    buffer.resize(std::max(buffer.size(), padded));
    const std::span keys(buffer.data(), padded);
    Key least = std::numeric_limits<Key>::max();
    Key most = 0;
    std::ranges::fill(keys.last(lanes), least);
    for (std::size_t i = 0; i < powers.size(); ++i) {
        keys[i] = static_cast<Key>(std::bit_cast<std::int32_t>(powers[i]) >> 16);
        least = std::min(least, keys[i]);
        most = std::max(most, keys[i]);
    }
    least = std::max<Key>(least, 0);
    // Each answer is built up bit by bit, so that all take the same steps and share each pass.
    std::array<int, count> answers{};
    answers.fill(least);
    for (unsigned step = std::bit_floor<unsigned>(most - least); step > 0; step /= 2) {
        std::array<Key, count> limits{};
        for (std::size_t n = 0; n < count; ++n)
            limits[n] = static_cast<Key>(std::min<int>(answers[n] + step, most));
        std::array<std::size_t, count> below{};
        for (std::size_t start = 0; start < padded; start += mostCounted) {
            std::array<Key, count> some{};
            for (const Key key : keys.subspan(start, std::min(mostCounted, padded - start))) {
                for (std::size_t n = 0; n < count; ++n)
                    some[n] = static_cast<Key>(some[n] + (key < limits[n] ? 1 : 0));
            }
            for (std::size_t n = 0; n < count; ++n)
                below[n] += some[n];
        }
        for (std::size_t n = 0; n < count; ++n)
            answers[n] = below[n] <= static_cast<std::size_t>(shares[n] * powers.size()) ? limits[n] : answers[n];
    }
    std::array<float, count> quantiles{};
    std::ranges::transform(answers, quantiles.begin(),
                           [](int key) { return std::bit_cast<float>(key << 16 | 0xffff); });
    return quantiles;
}

} // namespace

float roughQuantileOf(std::span<const float> powers, double share)
{
    return Vectorised([=] { return powers.empty() ? 0 : bisect<1>(powers, {share}).front(); })();
}

std::array<float, 4> roughQuantilesOf(std::span<const float> powers, std::array<double, 4> shares)
{
    return Vectorised([=] { return bisect(powers, shares); })();
}

float largestOf(std::span<const float> powers)
{
    return Vectorised([=] {
        std::int32_t bits = 0;
        for (const float power : powers)
            bits = std::max(bits, std::bit_cast<std::int32_t>(power));
        return std::bit_cast<float>(bits);
    })();
}

float meanOf(std::span<const float> values)
{
    return Vectorised([=] {
        constexpr std::size_t lanes = sizeof(Lanes) / sizeof(float);
        Lanes sums{};
        const std::size_t whole = values.size() / lanes * lanes;
        for (std::size_t i = 0; i < whole; i += lanes)
            sums += lanesAt(&values[i]);
        float sum = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane)
            sum += sums[lane];
        return std::accumulate(values.begin() + whole, values.end(), sum) / values.size();
    })();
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
