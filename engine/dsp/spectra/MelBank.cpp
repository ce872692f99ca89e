#include "engine/dsp/spectra/MelBank.h"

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

std::vector<TriangleBank::Triangle> melTriangles(std::size_t filters, Band band, double binHz, MelBank::Narrow narrow)
{
    const double lowMel = toMel(band.lowHz);
    const double stepMel = (toMel(band.highHz) - lowMel) / (filters + 1);
    const auto corner = [&](std::size_t index) { return toHz(lowMel + index * stepMel) / binHz; };
    std::vector<TriangleBank::Triangle> triangles(filters);
    for (std::size_t i = 0; i < filters; ++i) {
        TriangleBank::Triangle& triangle = triangles[i];
        triangle = {corner(i), corner(i + 1), corner(i + 2)};
        const double nearest = std::round(triangle.peak);
        if (narrow == MelBank::Narrow::TakesNearestBin && std::floor(triangle.low) + 1 >= triangle.high)
            triangle = {nearest - 1, nearest, nearest + 1};
        triangle.height = 2 / ((triangle.high - triangle.low) * binHz);
    }
    return triangles;
}

} // namespace

MelBank::MelBank(std::size_t filters, Band band, int sampleRate, std::size_t fftSize, Narrow narrow)
    : TriangleBank(melTriangles(filters, band, static_cast<double>(sampleRate) / fftSize, narrow), fftSize / 2 + 1)
{
}

} // namespace tymbal
