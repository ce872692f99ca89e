#include "engine/survey/spotting/Solo.h"

#include "engine/core/numeric/Random.h"
#include "engine/dsp/spectra/Fft.h"

#include <bit>

namespace tymbal {

void makeSolo(std::span<float> samples, int sampleRate, Band kept, const std::function<double(double)>& density)
{
    constexpr double blockSeconds = 0.02;
    Fft fft(std::bit_ceil(static_cast<std::size_t>(std::max(blockSeconds * sampleRate, 64.0))));
    const Frame size = fft.size();
    // Applied twice, it adds up to one over blocks that overlap by half.
    std::vector<float> window = hannWindow(size);
    for (float& weight : window)
        weight = std::sqrt(weight);
    // For each bin that is replaced, the bound of evenly spread real and imaginary parts with the noise's power.
    std::vector<std::pair<std::size_t, float>> bounds;
    for (std::size_t bin = 0; bin < fft.bins(); ++bin) {
        if (const double hz = 1.0 * bin * sampleRate / size; hz < kept.lowHz || hz > kept.highHz)
            bounds.emplace_back(bin, std::sqrt(0.75 * density(hz) * sampleRate * size));
    }

    Random random(samples.size());
    const std::vector<float> sound(samples.begin(), samples.end());
    std::ranges::fill(samples, 0.0F);
    const std::span<float> block = fft.samples();
    for (Frame start = -size / 2; start < std::ssize(sound); start += size / 2) {
        const FrameRange inside = FrameRange{-start, std::ssize(sound) - start}.within({0, size});
        std::ranges::fill(block, 0.0F);
        for (Frame i = inside.start; i < inside.end; ++i)
            block[i] = sound[start + i] * window[i];
        fft.forward();
        for (const auto& [bin, bound] : bounds) {
            const auto [real, imaginary] = std::bit_cast<std::array<std::int32_t, 2>>(random.next());
            fft.spectrum()[bin] = std::complex<float>(real, imaginary) * (bound * 0x1p-31F);
        }
        fft.inverse();
        for (Frame i = inside.start; i < inside.end; ++i)
            samples[start + i] += block[i] * window[i] / size;
    }
}

} // namespace tymbal
