#include "MelBank.h"

#include "Vectorised.h"

#include <array>

namespace tymbal {
namespace {

// The scale is linear up to the knee. Above it, 27 mels multiply the frequency by 6.4.
constexpr double kneeHz = 1000;
constexpr double kneeMel = 15;

double toMel(double hz)
{
    return hz < kneeHz ? hz * kneeMel / kneeHz : kneeMel + 27 * std::log(hz / kneeHz) / std::log(6.4);
}

double toHz(double mel)
{
    return mel < kneeMel ? mel * kneeHz / kneeMel : kneeHz * std::pow(6.4, (mel - kneeMel) / 27);
}

/// A sum of floats is vectorised only where the code itself keeps several partial sums.
constexpr std::size_t lanes = 4;

TYMBAL_VECTORISED void weigh(std::span<const MelBank::Filter> filters, const float* weights, const float* power,
                             float* energies)
{
    for (const MelBank::Filter& filter : filters) {
        std::array<float, lanes> sums{};
        for (std::size_t bin = filter.firstBin; bin < filter.firstBin + filter.bins; bin += lanes, weights += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                sums[lane] += weights[lane] * power[bin + lane];
        }
        *energies++ = (sums[0] + sums[2]) + (sums[1] + sums[3]);
    }
}

} // namespace

MelBank::MelBank(std::size_t filters, Band band, int sampleRate, std::size_t fftSize, Narrow narrow)
{
    const double binHz = static_cast<double>(sampleRate) / fftSize;
    const double lowMel = toMel(band.lowHz);
    const double stepMel = (toMel(band.highHz) - lowMel) / (filters + 1);
    const auto corner = [&](std::size_t index) { return toHz(lowMel + index * stepMel) / binHz; };
    for (std::size_t i = 0; i < filters; ++i) {
        double low = corner(i);
        double peak = corner(i + 1);
        double high = corner(i + 2);
        if (narrow == Narrow::TakesNearestBin && std::floor(low) + 1 >= high) {
            peak = std::round(peak);
            low = peak - 1;
            high = peak + 1;
        }
        const auto first = static_cast<std::size_t>(low + 1);
        const auto end = std::min(static_cast<std::size_t>(std::ceil(high)), fftSize / 2 + 1);
        const std::size_t bins = (end - first + lanes - 1) / lanes * lanes;
        const Filter filter{std::min(first, fftSize / 2 + 1 - bins), bins};
        for (std::size_t bin = filter.firstBin; bin < filter.firstBin + bins; ++bin) {
            const double height = std::max(0.0, std::min((bin - low) / (peak - low), (high - bin) / (high - peak)));
            m_weights.push_back(static_cast<float>(height * 2 / ((high - low) * binHz)));
        }
        m_filters.push_back(filter);
    }
}

void MelBank::apply(std::span<const float> power, std::span<float> energies) const
{
    weigh(m_filters, m_weights.data(), power.data(), energies.data());
}

} // namespace tymbal
