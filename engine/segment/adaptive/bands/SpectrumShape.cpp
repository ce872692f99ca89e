#include "engine/segment/adaptive/bands/SpectrumShape.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr float leastCrestDb = 2;
constexpr float leastLullDb = 4;
constexpr float steepestNoiseDb = 9; ///< in an octave
constexpr double humpReach = 2.2;    ///< a hump falls off within this ratio of its top's frequency
constexpr double maskingDbPerOctave = 45;
constexpr double combSpacing = 0.06;      ///< spectral lines within this share of their frequency are one sound
constexpr std::ptrdiff_t widestNotch = 6; ///< in bins on either side

/// Brief pauses show the noise under a song too, unless all frequencies fall silent in them, as in a fade.
void lowerToLulls(LevelsDb& noise, const LevelsDb& quiet, const SpectrumSummary& summary)
{
    LevelsDb lull = smoothed(smoothed(summary.lullDb()));
    std::ranges::transform(smoothed(quiet), lull, lull.begin(), std::minus());
    const float common = std::max(quantileOf(lull, 0.3), 0.0F);
    for (std::size_t bin = 0; bin < noise.size(); ++bin) {
        if (lull[bin] - common > leastLullDb)
            noise[bin] = std::min(noise[bin], quiet[bin] - lull[bin] + common);
    }
}

/// Above the cliff that a filter or a codec leaves, the least spill would tower over the noise.
LevelsDb withoutCliffs(const LevelsDb& noise)
{
    LevelsDb masked = noise;
    for (const double ratio : {1.03, 1.06, 1.1, 1.15, 1.2, 1.27, 1.35}) {
        const auto fallDb = static_cast<float>(3 + maskingDbPerOctave * std::log2(ratio));
        for (std::size_t bin = 24; bin < noise.size(); ++bin)
            masked[bin] = std::max(masked[bin], noise[static_cast<std::size_t>(std::round(bin / ratio))] - fallDb);
    }
    return masked;
}

} // namespace

LevelsDb smoothed(const LevelsDb& curve)
{
    LevelsDb powers(curve.size());
    std::ranges::transform(curve, powers.begin(), powerRatio);
    LevelsDb result = curve;
    for (std::size_t i = 1; i + 1 < curve.size(); ++i)
        result[i] = inDecibels((powers[i - 1] + 2 * powers[i] + powers[i + 1]) / 4);
    return result;
}

LevelsDb withoutNotches(const LevelsDb& curve)
{
    const auto spread = [](const LevelsDb& from, auto pick) {
        LevelsDb to(from.size());
        for (std::ptrdiff_t i = 0; i < std::ssize(from); ++i) {
            const auto reach = std::min(static_cast<std::ptrdiff_t>(i * combSpacing), widestNotch);
            to[i] = pick(std::span(from.begin() + i - reach, from.begin() + std::min(i + reach + 1, std::ssize(from))));
        }
        return to;
    };
    return spread(spread(curve, std::ranges::max), std::ranges::min);
}

std::vector<SpectralPeak> peaksOf(const LevelsDb& curve, double reach)
{
    const int last = static_cast<int>(curve.size()) - 1;
    std::vector<SpectralPeak> peaks;
    for (int bin = 1; bin <= last; ++bin) {
        if (curve[bin] <= curve[bin - 1] || (bin < last && curve[bin] < curve[bin + 1]))
            continue;
        SpectralPeak peak{bin, bin, bin};
        for (int i = bin - 1; i >= std::max(bin / reach, 1.0) && curve[i] < curve[bin]; --i)
            peak.low = curve[i] < curve[peak.low] ? i : peak.low;
        int i = bin + 1;
        for (; i <= std::min<double>(bin * reach, last) && curve[i] <= curve[bin]; ++i)
            peak.high = curve[i] < curve[peak.high] ? i : peak.high;
        peak.prominenceDb = curve[bin] - (i > last ? curve[peak.low] : std::max(curve[peak.low], curve[peak.high]));
        peaks.push_back(peak);
    }
    return peaks;
}

LevelsDb noiseOf(const SpectrumSummary& summary, float leastDb)
{
    const LevelsDb quiet = smoothed(summary.quietDb());
    const LevelsDb outline = withoutNotches(quiet);
    LevelsDb noise = quiet;
    for (const SpectralPeak& hump : peaksOf(outline, humpReach)) {
        if (hump.prominenceDb < leastCrestDb)
            continue;
        // Noise that falls with frequency below the hump goes on falling under it.
        const float slope = std::clamp(outline[(hump.low + 1) / 2] - outline[hump.low], 0.0F, steepestNoiseDb);
        const float beyond = hump.high + 1 == summary.bins() || hump.high == hump.bin ? -HUGE_VALF : outline[hump.high];
        const auto foot = [&](int bin) {
            return std::max(outline[hump.low] - slope * std::log2(static_cast<float>(bin) / hump.low), beyond);
        };
        if (outline[hump.bin] - foot(hump.bin) < leastDb)
            continue;
        for (int bin = hump.low; bin <= hump.high; ++bin)
            noise[bin] = std::min(noise[bin], foot(bin));
    }
    lowerToLulls(noise, quiet, summary);
    return withoutCliffs(noise);
}

} // namespace tymbal
