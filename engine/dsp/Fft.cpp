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

fftwf_plan sharedPlan(Fft& fft, int direction)
{
    static std::mutex planning;
    // Workers may still use them as the program ends.
    static auto& plans = *new std::map<std::pair<int, int>, fftwf_plan>;
    const std::scoped_lock lock(planning);
    const auto size = static_cast<int>(fft.size());
    float* samples = fft.samples().data();
    fftwf_complex* spectrum = asFftw(fft.spectrum().data());
    fftwf_plan& plan = plans[{size, direction}];
    // A measured plan depends on the machine's load, and with it the last bits of every result.
    if (!plan)
        plan = direction == FFTW_FORWARD ? fftwf_plan_dft_r2c_1d(size, samples, spectrum, FFTW_ESTIMATE)
                                         : fftwf_plan_dft_c2r_1d(size, spectrum, samples, FFTW_ESTIMATE);
    return plan;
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
    m_plan = sharedPlan(*this, FFTW_FORWARD);
}

void Fft::forward()
{
    fftwf_execute_dft_r2c(m_plan, m_samples.get(), asFftw(m_spectrum.get()));
}

void Fft::inverse()
{
    if (!m_inversePlan)
        m_inversePlan = sharedPlan(*this, FFTW_BACKWARD);
    fftwf_execute_dft_c2r(m_inversePlan, asFftw(m_spectrum.get()), m_samples.get());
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
