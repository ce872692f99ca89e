#pragma once

#include <cmath>
#include <numbers>
#include <span>

namespace tymbal::test {

/// Adds words whose pitch glides and whose vowels differ. They peak at about three times `gain`.
inline void speak(std::span<float> samples, int sampleRate, double gain = 0.1, double pitchHz = 150)
{
    constexpr double tau = 2 * std::numbers::pi;
    double phase = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double word = std::fmod(static_cast<double>(i) / sampleRate, 0.3) / 0.22;
        const double pitch = pitchHz - 40 * word;
        phase += tau * pitch / sampleRate;
        for (int harmonic = 1; harmonic < 30 && word < 1; ++harmonic) {
            const double own = gain / (1 + std::pow((harmonic * pitch - 400 - 900 * word) / 300, 2));
            samples[i] += static_cast<float>(own * std::sin(tau / 2 * word) * std::sin(harmonic * phase));
        }
    }
}

/// Adds a knock at the start of `samples`, which are longer than the tenth of a second that it rings for.
inline void knock(std::span<float> samples, int sampleRate, double peak = 1, double hz = 900)
{
    for (int i = 0; i < sampleRate / 10; ++i) {
        const double seconds = static_cast<double>(i) / sampleRate;
        samples[i] +=
            static_cast<float>(peak * std::sin(2 * std::numbers::pi * hz * seconds) * std::exp(-64 * seconds));
    }
}

} // namespace tymbal::test
