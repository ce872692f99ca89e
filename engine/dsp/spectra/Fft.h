#pragma once

#include <complex>
#include <memory>
#include <span>
#include <vector>

struct fftwf_plan_s;

namespace tymbal {

struct FftFree {
    void operator()(void* memory) const;
};

/// A real FFT of one size, with its own aligned buffers: fill samples(), call forward(), read spectrum().
/// Plans are shared and made under a lock, so an Fft is cheap to make on any thread; one thread at a time may use it.
class Fft {
public:
    explicit Fft(std::size_t size);

    std::size_t size() const { return m_size; }
    std::size_t bins() const { return m_size / 2 + 1; }
    std::span<float> samples() { return {m_samples.get(), m_size}; }
    std::span<std::complex<float>> spectrum() { return {m_spectrum.get(), bins()}; }

    void forward();
    /// Turns spectrum(), which it spoils, back into samples(), times size().
    void inverse();
    /// The squared magnitude, unscaled, in each of bins() for `signal` times `window`. A window shorter than size() is
    /// padded with zeros; `signal` holds as many samples as the window.
    void power(const float* signal, std::span<const float> window, std::span<float> result);

private:
    std::size_t m_size;
    std::unique_ptr<float, FftFree> m_samples;
    std::unique_ptr<std::complex<float>, FftFree> m_spectrum;
    fftwf_plan_s* m_plan = nullptr;
    fftwf_plan_s* m_inversePlan = nullptr;
};

/// An inverse complex FFT of one size, on the same terms: fill spectrum(), which it leaves as it is, and call
/// inverse().
class ComplexFft {
public:
    /// The spectrum starts as zeros.
    explicit ComplexFft(std::size_t size);

    std::span<std::complex<float>> spectrum() { return {m_spectrum.get(), m_size}; }
    /// The signal, times the size. It lasts until the next call.
    std::span<const std::complex<float>> inverse();

private:
    std::size_t m_size;
    std::unique_ptr<std::complex<float>, FftFree> m_spectrum;
    std::unique_ptr<std::complex<float>, FftFree> m_signal;
    fftwf_plan_s* m_plan;
};

/// The periodic Hann window.
std::vector<float> hannWindow(std::size_t size);

} // namespace tymbal
