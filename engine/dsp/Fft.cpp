#include "Fft.h"

#include "Vectorised.h"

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

TYMBAL_VECTORISED void multiply(const float* a, const float* b, float* product, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        product[i] = a[i] * b[i];
}

TYMBAL_VECTORISED void squareMagnitudes(const float* pairs, float* result, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i)
        result[i] = pairs[2 * i] * pairs[2 * i] + pairs[2 * i + 1] * pairs[2 * i + 1];
}

} // namespace

void Fft::Free::operator()(void* memory) const
{
    fftwf_free(memory);
}

Fft::Fft(std::size_t size)
    : m_size(size),
      m_samples(fftwf_alloc_real(size)),
      m_spectrum(reinterpret_cast<std::complex<float>*>(fftwf_alloc_complex(bins())))
{
    static std::mutex planning;
    static auto& plans = *new std::map<std::size_t, fftwf_plan>; // Workers may still use them as the program ends.
    const std::scoped_lock lock(planning);
    fftwf_plan& plan = plans[size];
    // A measured plan depends on the machine's load, and with it the last bits of every result.
    if (!plan)
        plan = fftwf_plan_dft_r2c_1d(static_cast<int>(size), m_samples.get(), asFftw(m_spectrum.get()), FFTW_ESTIMATE);
    m_plan = plan;
}

void Fft::forward()
{
    fftwf_execute_dft_r2c(m_plan, m_samples.get(), asFftw(m_spectrum.get()));
}

void Fft::power(const float* signal, std::span<const float> window, std::span<float> result)
{
    multiply(signal, window.data(), m_samples.get(), window.size());
    std::ranges::fill(samples().subspan(window.size()), 0.0F);
    forward();
    squareMagnitudes(reinterpret_cast<const float*>(m_spectrum.get()), result.data(), bins());
}

std::vector<float> hannWindow(std::size_t size)
{
    std::vector<float> window(size);
    for (std::size_t i = 0; i < size; ++i)
        window[i] = static_cast<float>(0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / size));
    return window;
}

} // namespace tymbal
