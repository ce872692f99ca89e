#include "engine/dsp/spectra/Fft.h"

#include "engine/core/numeric/Vectorised.h"

#include <fftw3.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <numbers>

namespace tymbal {
namespace {

fftwf_complex* asFftw(std::complex<float>* values)
{
    return reinterpret_cast<fftwf_complex*>(values);
}

std::complex<float>* allocateComplex(std::size_t count)
{
    return reinterpret_cast<std::complex<float>*>(fftwf_alloc_complex(count));
}

enum class Transform { RealForward, RealInverse, ComplexInverse };

fftwf_plan sharedPlan(Transform transform, std::size_t length, float* signal, std::complex<float>* spectrum)
{
    static std::mutex planning;
    // Workers may still use them as the program ends.
    static auto& plans = *new std::map<std::pair<int, Transform>, fftwf_plan>;
    const std::scoped_lock lock(planning);
    const auto size = static_cast<int>(length);
    fftwf_plan& plan = plans[{size, transform}];
    if (plan)
        return plan;
    // A measured plan depends on the machine's load, and with it the last bits of every result.
    if (transform == Transform::RealForward)
        plan = fftwf_plan_dft_r2c_1d(size, signal, asFftw(spectrum), FFTW_ESTIMATE);
    else if (transform == Transform::RealInverse)
        plan = fftwf_plan_dft_c2r_1d(size, asFftw(spectrum), signal, FFTW_ESTIMATE);
    else
        plan = fftwf_plan_dft_1d(size, asFftw(spectrum), reinterpret_cast<fftwf_complex*>(signal), FFTW_BACKWARD,
                                 FFTW_ESTIMATE);
    return plan;
}

constexpr Vectorised multiply = [](const float* a, const float* b, float* product, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        product[i] = a[i] * b[i];
};

constexpr Vectorised squareMagnitudes = [](const float* pairs, float* result, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        result[i] = pairs[2 * i] * pairs[2 * i] + pairs[2 * i + 1] * pairs[2 * i + 1];
};

} // namespace

void FftFree::operator()(void* memory) const
{
    fftwf_free(memory);
}

Fft::Fft(std::size_t size) : m_size(size), m_samples(fftwf_alloc_real(size)), m_spectrum(allocateComplex(bins()))
{
    m_plan = sharedPlan(Transform::RealForward, size, m_samples.get(), m_spectrum.get());
}

void Fft::forward()
{
    fftwf_execute_dft_r2c(m_plan, m_samples.get(), asFftw(m_spectrum.get()));
}

void Fft::inverse()
{
    if (!m_inversePlan)
        m_inversePlan = sharedPlan(Transform::RealInverse, m_size, m_samples.get(), m_spectrum.get());
    fftwf_execute_dft_c2r(m_inversePlan, asFftw(m_spectrum.get()), m_samples.get());
}

void Fft::power(const float* signal, std::span<const float> window, std::span<float> result)
{
    multiply(signal, window.data(), m_samples.get(), window.size());
    std::ranges::fill(samples().subspan(window.size()), 0.0F);
    forward();
    squareMagnitudes(reinterpret_cast<const float*>(m_spectrum.get()), result.data(), bins());
}

ComplexFft::ComplexFft(std::size_t size)
    : m_size(size),
      m_spectrum(allocateComplex(size)),
      m_signal(allocateComplex(size)),
      m_plan(sharedPlan(Transform::ComplexInverse, size, reinterpret_cast<float*>(m_signal.get()), m_spectrum.get()))
{
    std::ranges::fill(spectrum(), 0);
}

std::span<const std::complex<float>> ComplexFft::inverse()
{
    fftwf_execute_dft(m_plan, asFftw(m_spectrum.get()), asFftw(m_signal.get()));
    return {m_signal.get(), m_size};
}

std::vector<float> hannWindow(std::size_t size)
{
    std::vector<float> window(size);
    for (std::size_t i = 0; i < size; ++i)
        window[i] = static_cast<float>(0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / size));
    return window;
}

} // namespace tymbal
