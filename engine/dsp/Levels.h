#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace tymbal {

/// The ratio of powers that `decibels` stands for.
inline float powerRatio(double decibels)
{
    return std::exp(static_cast<float>(decibels * (std::numbers::ln10 / 10)));
}

inline float inDecibels(float ratio)
{
    return 10 * std::log10(ratio);
}

/// A cheap logarithm of a value from 0 up, which rises by `perOctave` (a power of two) as the value doubles.
inline int powerClass(float value, int perOctave)
{
    return std::bit_cast<std::int32_t>(value) / ((1 << 23) / perOctave);
}

/// The value that `share` (0 to 1) of `values` lie below, or 0 for none.
template <class Value>
Value quantileOf(std::vector<Value> values, double share)
{
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::min<std::ptrdiff_t>(share * values.size(), std::ssize(values) - 1);
    std::ranges::nth_element(values, place);
    return *place;
}

/// The same to within one percent, for values from 0 up, and many times as fast.
float roughQuantileOf(std::span<const float> powers, double share);
/// Four at once, of at least one value, which is faster again.
std::array<float, 4> roughQuantilesOf(std::span<const float> powers, std::array<double, 4> shares);

/// There is at least one.
float meanOf(std::span<const float> values);

/// Of values from 0 up; 0 for none.
float largestOf(std::span<const float> powers);

/// The mean of those `powers` that hold only noise, which are those not far above the quietest tenth. `spread` is the
/// deviation of their roots in noise, against the mean. There is at least one.
float noiseIn(std::span<const float> powers, float spread);

/// Pearson's, of two envelopes of one length; 0 if either is constant. The loudest hundredth of each is capped, or one
/// bang would make all bands alike.
double correlationOf(std::span<const float> a, std::span<const float> b);

} // namespace tymbal
