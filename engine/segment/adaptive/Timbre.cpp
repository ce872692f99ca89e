#include "engine/segment/adaptive/Timbre.h"

#include "engine/dsp/Levels.h"
#include "engine/dsp/spectra/Fft.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

#include <ranges>

namespace tymbal {
namespace {

constexpr std::size_t mostWindows = 64;

struct Spectrum {
    std::vector<float> density;
    std::size_t windows = 0;
};

/// The mean over windows spread evenly through `ranges`, of which each has at least one.
Spectrum spectrumOf(std::span<const float> samples, const SpectrumSummary& summary, std::span<const float> window,
                    const std::vector<FrameRange>& ranges)
{
    const Frame size = summary.window();
    Frame total = 0;
    for (const FrameRange range : ranges)
        total += range.length();
    const Frame spacing = std::max<Frame>(size / 2, total / mostWindows);
    std::vector<Frame> centres;
    for (const FrameRange range : ranges) {
        const Frame count = std::max<Frame>(range.length() / spacing, 1);
        for (Frame i = 0; i < count; ++i)
            centres.push_back(range.start + range.length() * (2 * i + 1) / (2 * count));
    }
    Fft fft(size);
    std::vector<float> power(fft.bins());
    Spectrum spectrum{std::vector<float>(summary.bins(), 1e-25F), std::min(centres.size(), mostWindows)};
    for (std::size_t i = 0; i < spectrum.windows; ++i) {
        const Frame start =
            std::clamp<Frame>(centres[i * centres.size() / spectrum.windows] - size / 2, 0, std::ssize(samples) - size);
        fft.power(&samples[start], window, power);
        const auto weight = static_cast<float>(2 / (0.375 * size * size * summary.binHz() * spectrum.windows));
        for (int bin = 0; bin < summary.bins(); ++bin)
            spectrum.density[bin] += weight * power[bin];
    }
    return spectrum;
}

} // namespace

Timbre timbreOf(std::span<const float> samples, const SongBand& song, std::span<const Burst> bursts, bool ceaseless)
{
    const SpectrumSummary& summary = *song.summary;
    std::vector<FrameRange> inside;
    std::vector<FrameRange> between;
    const Frame clearance = summary.window() / 2;
    const auto addGap = [&](Frame start, Frame end) {
        if (end - start >= 2 * clearance)
            between.push_back({start + clearance, end - clearance});
    };
    for (const Burst& burst : bursts) {
        const FrameRange range{std::llround(burst.start), std::llround(burst.end)};
        addGap(inside.empty() ? 0 : inside.back().end, range.start);
        inside.push_back(range);
    }
    addGap(inside.back().end, std::ssize(samples));
    const std::vector<float> window = hannWindow(summary.window());
    const Spectrum on = spectrumOf(samples, summary, window, inside);
    Spectrum off = spectrumOf(samples, summary, window, between);
    const std::vector<float> paused = off.windows < 6 ? on.density : off.density;
    if (off.windows < 6 || ceaseless)
        std::ranges::transform(song.noiseDb, off.density.begin(), powerRatio);

    const auto binsIn = [&](double lowHz, double highHz) {
        const int first = std::max(summary.binAt(lowHz), 1);
        return std::views::iota(first, std::max(summary.binAt(highHz) + 1, first));
    };
    const auto added = [&](int bin) { return on.density[bin] - off.density[bin]; };
    int peak = summary.binAt(song.peakHz);
    float onSum = 0;
    float offSum = 0;
    float pausedSum = 0;
    for (const int bin : binsIn(song.band.lowHz + summary.binHz() / 2, song.band.highHz - summary.binHz() / 2)) {
        const float weight = song.passband.gains[bin];
        onSum += weight * on.density[bin];
        pausedSum += weight * paused[bin];
        offSum += weight * off.density[bin];
        if (added(bin) > added(peak) && on.density[bin] > 2 * off.density[bin])
            peak = bin;
    }
    int first = peak;
    int last = peak;
    while (first > 1 && added(first - 1) > added(peak) / 4)
        --first;
    while (last + 1 < summary.bins() && added(last + 1) > added(peak) / 4)
        ++last;
    Timbre timbre{.peakHz = peak * summary.binHz(), .widthHz = (last - first + 1) * summary.binHz()};
    timbre.power = static_cast<float>(std::max(onSum - offSum, onSum / 100) * summary.binHz());
    timbre.pauseDb = inDecibels(onSum / pausedSum);
    timbre.gainDb = inDecibels(onSum / offSum);

    const Band core = song.band.joined({first * summary.binHz(), last * summary.binHz()});
    const double apartHz = 1.5 * summary.binHz();
    const auto spillInto = [&](double lowHz, double highHz) {
        std::vector<float> gains;
        for (const int bin : binsIn(lowHz, highHz))
            gains.push_back(on.density[bin] / off.density[bin]);
        return inDecibels(std::max(quantileOf(gains, 0.6), 1.0F));
    };
    timbre.spillBelowDb = spillInto(0.4 * core.lowHz, core.lowHz - apartHz);
    timbre.spillDb = std::max(timbre.spillBelowDb, spillInto(core.highHz + apartHz, 1.9 * core.highHz));
    std::vector<float> below;
    for (const int bin : binsIn(0.75 * first * summary.binHz() - apartHz, first * summary.binHz() - apartHz))
        below.push_back(on.density[bin]);
    timbre.crestDb = below.empty() ? 0 : inDecibels(on.density[peak] / quantileOf(below, 0.4));
    timbre.loudestBelowDb =
        inDecibels(*std::max_element(&on.density[std::min(2, peak - 1)], &on.density[peak]) / on.density[peak]);
    timbre.background = std::move(off.density);
    return timbre;
}

SongBand widened(SongBand song, const Timbre& timbre, double widthHz)
{
    const SpectrumSummary& summary = *song.summary;
    const int peak = summary.binAt(timbre.peakHz);
    const int last = summary.binAt(timbre.peakHz + 0.75 * widthHz);
    std::vector<float>& gains = song.passband.gains;
    gains.resize(std::max<std::size_t>(gains.size(), last + 2));
    for (int bin = std::max(summary.binAt(timbre.peakHz - 0.75 * widthHz), 2); bin <= last; ++bin) {
        // Gentle slopes, since steep ones ring ahead of an onset.
        const double shape = std::exp(-std::numbers::pi * std::pow((bin - peak) * summary.binHz() / widthHz, 2));
        const auto gain =
            static_cast<float>(shape * std::min(2 * timbre.background[peak] / timbre.background[bin], 1.0F));
        if (gain > gains[bin]) {
            song.noise += static_cast<float>((gain - gains[bin]) * powerRatio(song.noiseDb[bin]) * summary.binHz());
            gains[bin] = gain;
        }
    }
    return song;
}

SongBand fittedToClicks(SongBand song, const Timbre& timbre)
{
    const double widthHz = std::clamp(0.9 * timbre.widthHz, 900.0, std::max(0.7 * timbre.peakHz, 900.0));
    song.peakHz = timbre.peakHz;
    song.coreHz = widthHz;
    song.band = {timbre.peakHz - 0.6 * widthHz, timbre.peakHz + 0.6 * widthHz};
    song.passband.gains.clear();
    song.noise = 0;
    std::ranges::transform(timbre.background, song.noiseDb.begin(), inDecibels);
    return widened(std::move(song), timbre, widthHz);
}

} // namespace tymbal
