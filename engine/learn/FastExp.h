#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace tymbal {

/// e to the power of `x`, for `x` up to 0, to within 5e-7, in a form that compilers vectorise. A greater `x` gives 1.
/// Below -40 it gives 0, so that products of results never become denormal numbers, which are slow.
inline float expOfNegative(float x)
{
    // Adding this rounds to a whole number, and leaves that number in the low bits of the sum.
    constexpr float rounder = 0x1.8p23F;
    const float power = std::min(x, 0.0F) * std::numbers::log2e_v<float>;
    const float rounded = power + rounder;
    const float rest = power - (rounded - rounder);

    // 2 to the power of `rest`, fitted from -0.5 to 0.5.
    const float square = rest * rest;
    const float high = (0.055503407F + 0.0096715130F * rest) + 0.0013264727F * square;
    const float fraction = (1 + 0.69314698F * rest) + square * (0.24022242F + rest * high);
    const auto bits = std::bit_cast<std::uint32_t>(fraction) + (std::bit_cast<std::uint32_t>(rounded) << 23);
    return x < -40 ? 0 : std::bit_cast<float>(bits);
}

} // namespace tymbal
