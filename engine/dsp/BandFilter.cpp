#include "BandFilter.h"

#include <complex>
#include <numbers>

namespace tymbal {

BandFilter::BandFilter(Band band, int sampleRate)
{
    using Complex = std::complex<double>;
    constexpr double pi = std::numbers::pi;
    const bool cutsLow = band.lowHz > 0;
    const bool cutsHigh = band.highHz < sampleRate / 2.0;
    const double low = std::tan(pi * band.lowHz / sampleRate);
    const double high = std::tan(pi * band.highHz / sampleRate);

    // An analogue pole and its conjugate through the bilinear transform, with a gain of 1 at the point `passed`.
    const auto section = [](Complex analogue, double b1, double b2, Complex passed) {
        const Complex pole = (1.0 + analogue) / (1.0 - analogue);
        const double gain = std::abs((passed - pole) * (passed - std::conj(pole)) / ((passed + b1) * passed + b2));
        return Section{gain, b1, b2, -2 * pole.real(), std::norm(pole)};
    };
    const std::array prototype{std::polar(1.0, 5 * pi / 8), std::polar(1.0, 7 * pi / 8)};
    if (cutsLow && cutsHigh) {
        const Complex centre = std::polar(1.0, 2 * std::atan(std::sqrt(low * high)));
        for (const Complex pole : prototype) {
            const Complex middle = pole * (high - low) / 2.0;
            const Complex spread = std::sqrt(middle * middle - low * high);
            m_pairs.push_back({section(middle + spread, 0, -1, centre), section(middle - spread, 0, -1, centre)});
        }
    } else if (cutsLow) {
        m_pairs.push_back({section(low * prototype[0], -2, 1, -1), section(low * prototype[1], -2, 1, -1)});
    } else if (cutsHigh) {
        m_pairs.push_back({section(high * prototype[0], 2, 1, 1), section(high * prototype[1], 2, 1, 1)});
    }
}

inline double BandFilter::Section::next(double x)
{
    // Without it the state would decay, in digital silence, into subnormal numbers, which are many times slower.
    constexpr double whisper = 1e-18;
    const double y = (gain * (x + b1 * x1 + b2 * x2) + whisper - a2 * y2) - a1 * y1;
    x2 = x1;
    x1 = x;
    y2 = y1;
    y1 = y;
    return y;
}

void BandFilter::settle(std::span<const float> opening)
{
    // The opening turned about its first sample leads into it with no jump in level or slope.
    std::vector<float> leadIn;
    for (std::size_t i = opening.size(); i-- > 1;)
        leadIn.push_back(2 * opening[0] - opening[i]);
    process(leadIn);
}

void BandFilter::process(std::span<float> samples)
{
    for (auto& pair : m_pairs) {
        auto [first, second] = pair;
        for (float& sample : samples)
            sample = static_cast<float>(second.next(first.next(sample)));
        pair = {first, second};
    }
}

} // namespace tymbal
