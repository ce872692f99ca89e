#include "engine/dsp/spectra/WindowShape.h"

#include <array>
#include <cmath>
#include <numbers>

namespace tymbal {
namespace {

/// Every shape is a sum of cosines with these weights.
constexpr std::array<std::array<double, 4>, 4> cosineWeights{
    {{0.5, -0.5}, {0.54, -0.46}, {0.35875, -0.48829, 0.14128, -0.01168}, {1}}};

} // namespace

std::vector<float> calibratedWindow(WindowShape shape, int size)
{
    const auto& weights = cosineWeights[static_cast<int>(shape)];
    std::vector<float> window(size);
    for (int i = 0; i < size; ++i) {
        double sum = weights[0];
        for (int k = 1; k < std::ssize(weights) && weights[k] != 0; ++k)
            sum += weights[k] * std::cos(2 * std::numbers::pi * k * i / size);
        window[i] = static_cast<float>(2 * sum / (weights[0] * size));
    }
    return window;
}

double noiseBandwidth(WindowShape shape)
{
    const auto& [mean, first, second, third] = cosineWeights[static_cast<int>(shape)];
    return 1 + (first * first + second * second + third * third) / (2 * mean * mean);
}

} // namespace tymbal
