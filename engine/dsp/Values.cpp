#include "engine/dsp/Values.h"

#include "engine/core/numeric/Vectorised.h"

#include <cblas.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace tymbal {

Values logsOf(Values values, float floor)
{
    Vectorised([=](std::span<float> all) {
        constexpr std::int32_t rootHalf = 0x3f3504f3;
        for (float& value : all) {
            // Splits it into a power of two and a factor near 1, whose logarithm is twice an inverse hyperbolic
            // tangent.
            const auto bits = std::bit_cast<std::int32_t>(std::abs(value + floor));
            const std::int32_t exponent = (bits - rootHalf) >> 23;
            const auto factor = std::bit_cast<float>(bits - exponent * (1 << 23));
            const float x = (factor - 1) / (factor + 1);
            value = exponent * std::numbers::ln2_v<float> + 2 * x * (1 + x * x * (1.0F / 3 + x * x / 5));
        }
    })(values);
    return values;
}

Values rootsOf(Values values)
{
    Vectorised([](std::span<float> all) {
        for (float& value : all)
            value = std::sqrt(value);
    })(values);
    return values;
}

Values powersOf(Values values, float exponent)
{
    for (float& value : values)
        value = std::pow(value, exponent);
    return values;
}

Values productsOf(std::span<const float> a, std::span<const float> b)
{
    return Vectorised([=] {
        Values products(a.begin(), a.end());
        for (std::size_t i = 0; i < products.size(); ++i)
            products[i] *= b[i];
        return products;
    })();
}

Values scaled(Values values, float factor, float shift)
{
    Vectorised([=](std::span<float> all) {
        for (float& value : all)
            value = value * factor + shift;
    })(values);
    return values;
}

void addTo(std::span<float> sums, std::span<const float> values, float factor)
{
    cblas_saxpy(sums.size(), factor, values.data(), 1, sums.data(), 1);
}

float meanProduct(std::span<const float> a, std::span<const float> b)
{
    return cblas_sdot(a.size(), a.data(), 1, b.data(), 1) / a.size();
}

} // namespace tymbal
