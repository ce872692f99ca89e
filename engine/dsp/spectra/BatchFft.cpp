#include "engine/dsp/spectra/BatchFft.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tymbal {
namespace {

struct Complex {
    Lanes re;
    Lanes im;
};

/// Turns eight rows of eight numbers into eight columns.
[[gnu::always_inline]] inline void transpose(const float* from, std::ptrdiff_t stride, Lanes* to)
{
    Lanes pairs[8];
    Lanes fours[8];
    for (int i = 0; i < 8; i += 2) {
        const Lanes a = lanesAt(from + i * stride);
        const Lanes b = lanesAt(from + (i + 1) * stride);
        pairs[i] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13);
        pairs[i + 1] = __builtin_shufflevector(a, b, 2, 10, 3, 11, 6, 14, 7, 15);
    }
    for (int i = 0; i < 4; ++i) {
        const int first = i / 2 * 4 + i % 2;
        fours[2 * i] = __builtin_shufflevector(pairs[first], pairs[first + 2], 0, 1, 8, 9, 4, 5, 12, 13);
        fours[2 * i + 1] = __builtin_shufflevector(pairs[first], pairs[first + 2], 2, 3, 10, 11, 6, 7, 14, 15);
    }
    for (int i = 0; i < 4; ++i) {
        to[i] = __builtin_shufflevector(fours[i], fours[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
        to[i + 4] = __builtin_shufflevector(fours[i], fours[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
    }
}

[[gnu::always_inline]] inline void rotate(Complex& value, const float* twiddle)
{
    value = {value.re * twiddle[0] - value.im * twiddle[1], value.re * twiddle[1] + value.im * twiddle[0]};
}

/// One butterfly on four values `gap` apart. With a `turn` of 0 its twiddles are all 1.
[[gnu::always_inline]] inline void butterfly(Complex* at, std::ptrdiff_t gap, const float* twiddles,
                                             std::ptrdiff_t turn)
{
    const Complex &a = at[0], &b = at[gap], &c = at[2 * gap], &d = at[3 * gap];
    const Complex evenSum{a.re + c.re, a.im + c.im};
    const Complex evenDifference{a.re - c.re, a.im - c.im};
    const Complex oddSum{b.re + d.re, b.im + d.im};
    const Complex oddTurned{b.im - d.im, d.re - b.re};
    Complex first{evenDifference.re + oddTurned.re, evenDifference.im + oddTurned.im};
    Complex second{evenSum.re - oddSum.re, evenSum.im - oddSum.im};
    Complex third{evenDifference.re - oddTurned.re, evenDifference.im - oddTurned.im};
    if (turn != 0) {
        rotate(first, twiddles + turn);
        rotate(second, twiddles + 2 * turn);
        rotate(third, twiddles + 3 * turn);
    }
    at[0] = {evenSum.re + oddSum.re, evenSum.im + oddSum.im};
    at[gap] = {second.re, second.im};
    at[2 * gap] = {first.re, first.im};
    at[3 * gap] = {third.re, third.im};
}

constexpr Vectorised gather = [](const float* signal, std::ptrdiff_t stride, std::span<const float> window,
                                 Lanes* work) {
    for (std::size_t i = 0; i < window.size(); i += 8) {
        Lanes columns[8];
        transpose(signal + i, stride, columns);
        for (int k = 0; k < 8; ++k)
            work[i + k] = columns[k] * window[i + k];
    }
};

constexpr Vectorised gatherSideBySide = [](const float* samples, std::span<const float> window, Lanes* work) {
    for (const float weight : window) {
        *work++ = lanesAt(samples) * weight;
        samples += 8;
    }
};

/// Leaves its results in bit-reversed order.
constexpr Vectorised transform = [](Complex* values, std::ptrdiff_t count, const float* twiddles) {
    std::ptrdiff_t length = count;
    for (; length > 4; length /= 4) {
        const std::ptrdiff_t gap = length / 4;
        const std::ptrdiff_t turn = 4 * count / length;
        for (Complex* block = values; block != values + count; block += length) {
            butterfly(block, gap, twiddles, 0);
            for (std::ptrdiff_t i = 1; i < gap; ++i)
                butterfly(block + i, gap, twiddles, i * turn);
        }
    }
    for (Complex* block = values; block != values + count; block += length) {
        if (length == 4) {
            butterfly(block, 1, twiddles, 0);
        } else {
            const Complex sum{block[0].re + block[1].re, block[0].im + block[1].im};
            block[1] = {block[0].re - block[1].re, block[0].im - block[1].im};
            block[0] = {sum.re, sum.im};
        }
    }
};

[[gnu::always_inline]] inline void raise(Lanes& peak, const Complex& value)
{
    const Lanes power = value.re * value.re + value.im * value.im;
    peak = power > peak ? power : peak;
}

/// Unpacks the spectrum of the real signal, two bins at a time, at twice its size.
constexpr Vectorised raisePeaks = [](const Complex* values, std::ptrdiff_t count, const int* places,
                                     const float* twiddles, Lanes* peaks) {
    for (std::ptrdiff_t bin = 0; bin <= count / 2; ++bin) {
        const Complex &low = values[places[bin]], &high = values[places[count - bin]];
        const Complex even{low.re + high.re, low.im - high.im};
        Complex odd{low.im + high.im, high.re - low.re};
        rotate(odd, twiddles + 2 * bin);
        raise(peaks[bin], {even.re + odd.re, even.im + odd.im});
        raise(peaks[count - bin], {even.re - odd.re, even.im - odd.im});
    }
};

constexpr Vectorised splitLanes = [](const float* running, std::ptrdiff_t bins, float* rows) {
    for (std::ptrdiff_t bin = 0; bin < bins; bin += 8) {
        Lanes columns[8];
        transpose(running + 8 * bin, 8, columns);
        for (int lane = 0; lane < 8; ++lane)
            *reinterpret_cast<Lanes*>(rows + lane * bins + bin) = columns[lane];
    }
};

} // namespace

BatchFft::BatchFft(std::vector<float> window, int size)
    : m_size(size),
      m_paddedBins(size / 2 + lanes),
      m_window(std::move(window)),
      m_places(bins()),
      m_work(size),
      m_running(m_paddedBins),
      m_finished(lanes * m_paddedBins)
{
    for (float& weight : m_window)
        weight /= 2;
    for (int k = 0; k < size * 3 / 4; ++k) {
        const double angle = -2 * std::numbers::pi * k / size;
        m_twiddles.insert(m_twiddles.end(), {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))});
    }
    for (int k = 1; k < size / 2; ++k)
        m_places[k] = m_places[k / 2] / 2 + k % 2 * size / 4;
}

void BatchFft::add(const float* signal, std::ptrdiff_t stride)
{
    gather(signal, stride, m_window, reinterpret_cast<Lanes*>(m_work.data()));
    addGathered();
}

const float* BatchFft::powersSideBySide(const float* samples)
{
    std::ranges::fill(m_running, Slot());
    gatherSideBySide(samples, m_window, reinterpret_cast<Lanes*>(m_work.data()));
    addGathered();
    return reinterpret_cast<const float*>(m_running.data());
}

void BatchFft::addGathered()
{
    auto* values = reinterpret_cast<Complex*>(m_work.data());
    std::fill(m_work.begin() + std::ssize(m_window), m_work.end(), Slot());
    transform(values, m_size / 2, m_twiddles.data());
    raisePeaks(values, m_size / 2, m_places.data(), m_twiddles.data(), reinterpret_cast<Lanes*>(m_running.data()));
}

void BatchFft::finish()
{
    splitLanes(reinterpret_cast<const float*>(m_running.data()), m_paddedBins, m_finished.data());
    std::ranges::fill(m_running, Slot());
}

} // namespace tymbal
