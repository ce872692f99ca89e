#include "engine/dsp/BandEnvelopes.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Values.h"
#include "engine/dsp/spectra/Fft.h"

#include <bit>
#include <numeric>

namespace tymbal {
namespace {

constexpr double blockSeconds = 0.16;
constexpr int marginsPerBlock = 8; ///< an eighth at each end of a block is spoilt by wrapping around
constexpr int keptMargins = marginsPerBlock - 2;
constexpr std::size_t floatsPerCacheLine = 16;

/// Turned about the first or last sample, so that both value and slope carry on.
float continued(std::span<const float> samples, Frame at)
{
    const Frame last = std::ssize(samples) - 1;
    const Frame end = std::clamp<Frame>(at, 0, last);
    return at == end ? samples[at] : 2 * samples[end] - samples[std::clamp<Frame>(2 * end - at, 0, last)];
}

constexpr Vectorised weigh = [](const float* __restrict pairs, std::span<const float> weights, float* __restrict to) {
    for (std::size_t k = 0; k < weights.size(); ++k) {
        to[2 * k] = pairs[2 * k] * weights[k];
        to[2 * k + 1] = pairs[2 * k + 1] * weights[k];
    }
};

/// Leaves in `powers` the sums of each `pooled` (a power of two) squared magnitudes.
constexpr Vectorised poolPower = [](const float* __restrict pairs, std::ptrdiff_t count, std::ptrdiff_t pooled,
                                    float* __restrict powers, float* __restrict spare) {
    for (std::ptrdiff_t i = 0; i < count; ++i)
        powers[i] = pairs[2 * i] * pairs[2 * i] + pairs[2 * i + 1] * pairs[2 * i + 1];
    for (; pooled > 1; pooled /= 2) {
        count /= 2;
        for (std::ptrdiff_t i = 0; i < count; ++i)
            spare[i] = powers[2 * i] + powers[2 * i + 1];
        std::copy_n(spare, count, powers);
    }
};

/// `rootAt` gives the square root of a gain.
template <class Root>
float amplitudeOf(const Passband& passband, double hz, const Root& rootAt)
{
    const double place = hz / passband.stepHz;
    const auto below = static_cast<std::ptrdiff_t>(place);
    if (below < 0 || below + 1 >= std::ssize(passband.gains))
        return 0;
    const auto share = static_cast<float>(place - below);
    const float from = rootAt(below);
    return from + (rootAt(below + 1) - from) * share * share * (3 - 2 * share);
}

} // namespace

float Passband::amplitudeAt(double hz) const
{
    return amplitudeOf(*this, hz, [this](std::ptrdiff_t i) { return std::sqrt(gains[i]); });
}

Band Passband::reach() const
{
    const auto passes = [](float gain) { return gain > 0; };
    const auto first = std::ranges::find_if(gains, passes) - gains.begin();
    const auto end = std::find_if(gains.rbegin(), gains.rend(), passes).base() - gains.begin();
    return {std::max<double>(first - 1, 0) * stepHz, std::min(end, std::ssize(gains) - 1) * stepHz};
}

double Passband::areaHz() const
{
    return std::accumulate(gains.begin(), gains.end(), 0.0) * stepHz;
}

double Passband::freedomHz() const
{
    return areaHz() * areaHz() / (std::inner_product(gains.begin(), gains.end(), gains.begin(), 0.0) * stepHz);
}

void BandEnvelopes::load(std::span<const float> samples, int sampleRate,
                         const std::function<void(std::span<const float>)>& onBlock)
{
    m_sampleRate = sampleRate;
    m_frames = std::ssize(samples);
    m_blockFrames =
        static_cast<Frame>(std::bit_ceil<std::size_t>(std::max<Frame>(toFrames(blockSeconds, sampleRate), 256)));
    const Frame margin = m_blockFrames / marginsPerBlock;
    Fft fft(m_blockFrames);
    const std::span<float> block = fft.samples();
    // Fading a block's outer ends keeps loud rumble from leaking into faint bands.
    const Frame fade = margin / 4;
    const std::vector<float> taper = hannWindow(2 * fade);
    m_spectra.clear();
    m_spectra.reserve((m_frames / (keptMargins * margin) + 1) * 2 * fft.bins());
    for (Frame start = -margin; start + margin < m_frames; start += keptMargins * margin) {
        const Frame first = std::max<Frame>(-start, 0);
        const Frame end = std::min(m_frames - start, m_blockFrames);
        for (Frame i = 0; i < first; ++i)
            block[i] = continued(samples, start + i);
        std::ranges::copy(samples.subspan(start + first, end - first), block.begin() + first);
        for (Frame i = end; i < m_blockFrames; ++i)
            block[i] = continued(samples, start + i);
        std::ranges::transform(block.first(fade), taper, block.begin(), std::multiplies());
        std::transform(block.rbegin(), block.rbegin() + fade, taper.begin(), block.rbegin(), std::multiplies());
        fft.forward();
        const auto* pairs = reinterpret_cast<const float*>(fft.spectrum().data());
        m_spectra.insert(m_spectra.end(), pairs, pairs + 2 * fft.bins());
        if (onBlock)
            onBlock({pairs, 2 * fft.bins()});
    }
}

Frame BandEnvelopes::stepNear(double seconds) const
{
    return std::min(Frame{1} << std::max(std::lround(std::log2(seconds * m_sampleRate)), 1L),
                    m_blockFrames / marginsPerBlock);
}

PowerCurve BandEnvelopes::envelope(const Passband& passband, double stepSeconds) const
{
    const double binHz = static_cast<double>(m_sampleRate) / m_blockFrames;
    const Frame bins = m_blockFrames / 2 + 1;
    const Band reach = passband.reach();
    const Frame centre = std::min<Frame>(std::llround((reach.lowHz + reach.highHz) / 2 / binHz), bins / 2 * 2 - 1);
    const Frame half =
        std::min({static_cast<Frame>(reach.widthHz() / 2 / binHz) + 1, centre + 1, bins - centre, m_blockFrames / 4});

    PowerCurve curve{stepNear(stepSeconds)};
    const Frame size = std::max<Frame>(std::bit_ceil<std::size_t>(2 * half), m_blockFrames / curve.step);
    const Frame pooled = size * curve.step / m_blockFrames;
    std::vector<float> weights(2 * half - 1);
    const float scale = std::sqrt(2.0F / pooled) / m_blockFrames;
    const Values roots = rootsOf(passband.gains);
    for (Frame i = 0; i < std::ssize(weights); ++i)
        weights[i] = scale * amplitudeOf(passband, (centre - half + 1 + i) * binHz,
                                         [&](std::ptrdiff_t at) { return roots[at]; });

    // The band is moved down to start at 0 Hz, which leaves its envelope as it is.
    ComplexFft fft(size);
    const Frame margin = size / marginsPerBlock;
    std::vector<float> powers(keptMargins * margin);
    std::vector<float> spare(powers.size() / 2);
    curve.values.reserve((m_frames + m_blockFrames) / curve.step);
    for (std::size_t at = 2 * (centre - half + 1); at < m_spectra.size(); at += 2 * bins) {
        weigh(&m_spectra[at], weights, reinterpret_cast<float*>(fft.spectrum().data()));
        // Blocks lie too far apart for the processor to foresee the next, which can arrive during the transform.
        for (std::size_t i = 0; at + 2 * bins < m_spectra.size() && i < 2 * weights.size(); i += floatsPerCacheLine)
            __builtin_prefetch(&m_spectra[at + 2 * bins + i]);
        poolPower(reinterpret_cast<const float*>(&fft.inverse()[margin]), std::ssize(powers), pooled, powers.data(),
                  spare.data());
        curve.values.insert(curve.values.end(), powers.begin(), powers.begin() + std::ssize(powers) / pooled);
    }
    curve.values.resize((m_frames + curve.step - 1) / curve.step);
    curve.firstCentre = (pooled - 1) / 2.0 * m_blockFrames / size;
    return curve;
}

} // namespace tymbal
