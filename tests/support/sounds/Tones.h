#pragma once

#include "engine/core/Units.h"

#include <complex>
#include <numbers>
#include <span>
#include <vector>

namespace tymbal::test {

/// A sine that starts at phase 0.
inline std::vector<float> tone(double hz, int rate, double seconds, double amplitude = 0.25)
{
    std::vector<float> samples(toFrames(seconds, rate));
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<float>(amplitude * std::sin(2 * std::numbers::pi * hz * i / rate));
    return samples;
}

/// The amplitude of the steady sine of this frequency in `samples`, measured under a Hann window.
inline double amplitudeAt(std::span<const float> samples, double hz, int rate)
{
    std::complex<double> sum;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double window = 1 - std::cos(2 * std::numbers::pi * i / samples.size());
        sum += window * samples[i] * std::polar(1.0, 2 * std::numbers::pi * hz * i / rate);
    }
    return 2 * std::abs(sum) / samples.size();
}

/// Infinite where the lengths differ.
inline double largestDifference(std::span<const float> left, std::span<const float> right)
{
    double largest = left.size() == right.size() ? 0 : INFINITY;
    for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i)
        largest = std::max<double>(std::abs(left[i] - right[i]), largest);
    return largest;
}

} // namespace tymbal::test
