#include "engine/features/augment/PhaseVocoder.h"

#include "engine/dsp/spectra/Fft.h"

#include <functional>
#include <numeric>

namespace tymbal {
namespace {

using Complex = std::complex<float>;

/// Written out, since operator* pays for a care of infinities that cannot occur here.
Complex times(Complex a, Complex b)
{
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

/// Transforms the frame that begins at `start`, which may lie partly or wholly outside the sound.
void transformAt(Frame start, std::span<const float> sound, std::span<const float> window, Fft& fft)
{
    const FrameRange inside = FrameRange{-start, std::ssize(sound) - start}.within({0, std::ssize(window)});
    const std::span samples = fft.samples();
    if (inside.length() < std::ssize(window))
        std::ranges::fill(samples, 0.0F);
    for (Frame i = inside.start; i < inside.end; ++i)
        samples[i] = sound[start + i] * window[i];
    fft.forward();
}

/// Turns each peak of `spectrum`, with the slopes on both sides of it, by the angle from `earlier` to `written` there.
/// The frame then follows the one last written as it followed `earlier` in the sound.
void lockPhases(std::span<Complex> spectrum, std::span<const Complex> earlier, std::span<const Complex> written,
                std::span<float> powers)
{
    std::ranges::transform(spectrum, powers.begin(),
                           [](Complex z) { return z.real() * z.real() + z.imag() * z.imag(); });
    for (std::size_t first = 0; first < powers.size();) {
        std::size_t peak = first;
        while (peak + 1 < powers.size() && powers[peak + 1] >= powers[peak])
            ++peak;
        std::size_t end = peak + 1;
        while (end < powers.size() && powers[end] < powers[end - 1])
            ++end;
        const Complex turn = times(written[peak], std::conj(earlier[peak]));
        const double size = std::sqrt(double{turn.real()} * turn.real() + double{turn.imag()} * turn.imag());
        const Complex unit = size > 1e-30 ? turn * static_cast<float>(1 / size) : Complex(1);
        for (; first < end; ++first)
            spectrum[first] = times(spectrum[first], unit);
    }
}

double meanSquare(std::span<const float> samples)
{
    return std::transform_reduce(samples.begin(), samples.end(), 0.0, std::plus(),
                                 [](double sample) { return sample * sample; }) /
           samples.size();
}

} // namespace

std::vector<float> stretched(std::span<const float> sound, FrameRange part, Frame length, std::size_t frameSize)
{
    const auto size = static_cast<Frame>(frameSize);
    const double speed = static_cast<double>(part.length()) / length;
    // Frames are read at most about half a frame apart, or a click could fall between two.
    const Frame hop = speed > 2.5 ? size / 8 : size / 4;
    const std::vector<float> window = hannWindow(frameSize);
    Fft now(frameSize);
    Fft earlier(frameSize);
    std::vector<Complex> written(now.bins());
    std::vector<float> powers(now.bins());
    std::vector<float> result(length);
    for (Frame start = hop - size; start < length; start += hop) {
        const Frame source = part.start + std::llround((start + size / 2.0) * speed) - size / 2;
        transformAt(source, sound, window, now);
        transformAt(source - hop, sound, window, earlier);
        lockPhases(now.spectrum(), earlier.spectrum(), written, powers);
        std::ranges::copy(now.spectrum(), written.begin());
        now.inverse();
        const FrameRange inside = FrameRange{start, start + size}.within({0, length});
        const std::span samples = now.samples();
        for (Frame i = inside.start; i < inside.end; ++i)
            result[i] += samples[i - start] * window[i - start];
    }

    // Frames of noise partly cancel, so no fixed gain would suit both noise and tones.
    const double made = meanSquare(result);
    const double gain = made > 0 ? std::sqrt(meanSquare(sound.subspan(part.start, part.length())) / made) : 0;
    for (float& sample : result)
        sample = static_cast<float>(sample * gain);
    return result;
}

} // namespace tymbal
