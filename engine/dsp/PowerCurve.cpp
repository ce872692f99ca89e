#include "engine/dsp/PowerCurve.h"

#include "engine/core/numeric/Vectorised.h"

namespace tymbal {
namespace {

constexpr Vectorised halve = [](const float* __restrict from, float* __restrict to, std::ptrdiff_t count) {
    for (std::ptrdiff_t i = 1; i < count - 1; ++i)
        to[i] = (from[2 * i - 1] + from[2 * i + 2]) * 0.125F + (from[2 * i] + from[2 * i + 1]) * 0.375F;
};

constexpr Vectorised blur = [](const float* __restrict from, float* __restrict to, std::ptrdiff_t count) {
    for (std::ptrdiff_t i = 1; i < count - 1; ++i)
        to[i] = (from[i - 1] + from[i + 1]) * 0.25F + from[i] * 0.5F;
};

} // namespace

float PowerCurve::at(double frame) const
{
    const double place = std::clamp<double>((frame - firstCentre) / step, 0, size() - 1);
    const auto below = static_cast<int>(place);
    return std::lerp(values[below], values[std::min(below + 1, size() - 1)], static_cast<float>(place - below));
}

PowerCurve PowerCurve::halved() const
{
    PowerCurve half{2 * step, firstCentre + step / 2.0, std::vector<float>((values.size() + 1) / 2)};
    halve(values.data(), half.values.data(), half.size());
    for (const int end : {0, half.size() - 1})
        half.values[end] = (values[2 * end] + values[std::min(2 * end + 1, size() - 1)]) / 2;
    return half;
}

PowerCurve PowerCurve::blurred() const
{
    PowerCurve result = *this;
    blur(values.data(), result.values.data(), size());
    return result;
}

} // namespace tymbal
