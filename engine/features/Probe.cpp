#include "engine/features/Probe.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "engine/dsp/spectra/Fft.h"

#include <bit>

namespace tymbal {

std::vector<double> probeSpectrum(const Material& material, int probes)
{
    constexpr double probeSeconds = 0.02;
    const int rate = material.format.sampleRate;
    Fft fft(std::bit_ceil<std::size_t>(toFrames(probeSeconds, rate)));
    const auto size = static_cast<Frame>(fft.size());
    const std::vector<float> window = hannWindow(size);
    std::vector<float> samples(size);
    std::vector<float> power(fft.bins());
    std::vector<double> total(fft.bins());
    try {
        AudioReader audio(material.path, material.format.sampleRate);
        for (Frame probe = 0; probe < probes; ++probe) {
            const Span& span = material.spans[probe * std::ssize(material.spans) / probes];
            const Frame middle = span.range.start + (2 * probe + 1) * span.range.length() / probes / 2;
            audio.read(middle - size / 2, span.channel, samples);
            fft.power(samples.data(), window, power);
            const Band band = span.band.value_or(material.format.fullBand());
            for (std::size_t bin = 0; bin < power.size(); ++bin) {
                const double hz = static_cast<double>(bin) * rate / size;
                total[bin] += hz >= band.lowHz && hz <= band.highHz && std::isfinite(power[bin]) ? power[bin] : 0;
            }
        }
    } catch (const FileError&) {
        return {};
    }
    return total;
}

} // namespace tymbal
