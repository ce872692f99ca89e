#include "engine/similar/SimilarEnvelope.h"

#include "engine/dsp/BandFilter.h"

#include <numeric>

namespace tymbal {
namespace {

constexpr float quietest = 1e-13F;
/// A sound ends where it has fallen this far in power (17 dB), unless the background or a neighbour comes first.
constexpr float deepestEdge = 0.02F;
constexpr float leastProminence = 1.6F;
constexpr double faintDb = 18;
/// In standard deviations of the noise.
constexpr double audibleZ = 2.5;

std::vector<float> cellPowers(const Excerpt& excerpt, Band band, Frame cellFrames)
{
    const std::span<const float> samples(excerpt.samples);
    BandFilter filter(band, excerpt.sampleRate);
    filter.settle(samples.first(std::min<std::size_t>(samples.size(), excerpt.sampleRate / 10)));
    std::vector<float> powers(samples.size() / cellFrames);
    constexpr std::size_t cellsAtOnce = 512;
    std::vector<float> piece;
    for (std::size_t first = 0; first < powers.size(); first += cellsAtOnce) {
        const std::size_t count = std::min(cellsAtOnce, powers.size() - first);
        const auto source = samples.subspan(first * cellFrames, count * cellFrames);
        piece.assign(source.begin(), source.end());
        filter.process(piece);
        for (std::size_t i = 0; i < count; ++i) {
            const float* cell = &piece[i * cellFrames];
            powers[first + i] =
                std::transform_reduce(cell, cell + cellFrames, cell, 0.0F) / static_cast<float>(cellFrames) + quietest;
        }
    }
    return powers;
}

/// The mean over `reach` values on either side of each.
std::vector<float> movingMean(const std::vector<float>& values, Frame reach)
{
    if (values.empty())
        return {};
    std::vector<float> padded(reach, values.front());
    padded.insert(padded.end(), values.begin(), values.end());
    padded.insert(padded.end(), reach, values.back());
    std::vector<float> means(values.size());
    const float share = 1 / static_cast<float>(2 * reach + 1);
    for (Frame shift = 0; shift <= 2 * reach; ++shift) {
        for (std::size_t i = 0; i < means.size(); ++i)
            means[i] += share * padded[i + shift];
    }
    return means;
}

/// Fills the dips of up to `bridge` values and leaves all other edges in place: a morphological closing.
std::vector<float> closed(const std::vector<float>& values, Frame bridge)
{
    std::vector<float> result(bridge, 0.0F);
    result.insert(result.end(), values.begin(), values.end());
    result.insert(result.end(), bridge, 0.0F);
    const auto spread = [&](auto pick) {
        for (Frame covered = 0; covered < bridge;) {
            const Frame step = std::min(covered + 1, bridge - covered);
            std::transform(result.begin(), result.end() - step, result.begin() + step, result.begin(), pick);
            covered += step;
        }
        result.resize(result.size() - bridge);
    };
    spread([](float left, float right) { return std::max(left, right); });
    spread([](float left, float right) { return std::min(left, right); });
    return result;
}

/// The lowest level between a peak and the next higher one on one side, within `reach`. A recording's end, and anything
/// down at `background`, count as `background`.
float dipBeside(const std::vector<float>& levels, Frame peak, int side, Frame reach, float background)
{
    float lowest = levels[peak];
    for (Frame at = peak + side; std::abs(at - peak) <= reach; at += side) {
        if (at < 0 || at >= std::ssize(levels) || levels[at] <= background)
            return background;
        if (levels[at] > levels[peak] || (side < 0 && levels[at] == levels[peak]))
            break;
        lowest = std::min(lowest, levels[at]);
    }
    return lowest;
}

} // namespace

BandEnvelope::BandEnvelope(const Excerpt& excerpt, Band band, double seconds)
    : m_cellFrames(std::max<Frame>(1, toFrames(std::clamp(seconds / 16, 0.0002, 0.001), excerpt.sampleRate))),
      m_cellSeconds(toSeconds(m_cellFrames, excerpt.sampleRate)),
      m_stretchCells(cellsIn(std::max(1.0, seconds)))
{
    band.highHz = std::min(band.highHz, excerpt.sampleRate / 2.0);
    m_widthHz = band.widthHz();
    m_power = cellPowers(excerpt, band, m_cellFrames);
    // At least a cycle of the carrier, so that a low tone's own waves are no swells.
    const double smoothing = std::max({std::min(seconds / 7, 0.008), seconds / 100, 2 / (band.lowHz + band.highHz)});
    m_reach = std::max<Frame>(1, cellsIn(smoothing / 2));
    m_smoothed = movingMean(m_power, m_reach);
    m_audibleRatio = std::max(1.5F, noiseQuantile(m_reach, audibleZ));

    std::vector<float> allSeries;
    for (Frame stretch = 0; stretch * m_stretchCells < std::ssize(m_power); ++stretch) {
        const FrameRange cells = surroundings(stretch);
        allSeries.clear();
        for (Frame cell = cells.start; cell < cells.end; cell += cells.length() / 256 + 1)
            allSeries.push_back(m_smoothed[cell]);
        const auto tenth = allSeries.begin() + std::ssize(allSeries) / 10;
        std::ranges::nth_element(allSeries, tenth);
        m_backgrounds.push_back(*tenth / noiseQuantile(m_reach, -1.28));
    }
}

// Smoothed noise has a gamma distribution, whose quantiles Wilson and Hilferty (1931) give.
float BandEnvelope::noiseQuantile(Frame reach, double z) const
{
    const double shape = 1 + m_widthHz * static_cast<double>(2 * reach + 1) * m_cellSeconds;
    return static_cast<float>(std::pow(1 - 1 / (9 * shape) + z / (3 * std::sqrt(shape)), 3));
}

std::span<const float> BandEnvelope::power(FrameRange cells) const
{
    return std::span(m_power).subspan(cells.start, cells.length());
}

std::span<const float> BandEnvelope::smoothed(FrameRange cells) const
{
    return std::span(m_smoothed).subspan(cells.start, cells.length());
}

FrameRange BandEnvelope::surroundings(Frame stretch) const
{
    return FrameRange{(stretch - 1) * m_stretchCells, (stretch + 2) * m_stretchCells}.within(whole());
}

double BandEnvelope::significance(FrameRange cells) const
{
    const double ratio = 1 + excess(cells) / background(cells.start);
    return (std::cbrt(ratio) - 1) * 3 * std::sqrt(m_widthHz * static_cast<double>(cells.length()) * m_cellSeconds);
}

double BandEnvelope::excess(FrameRange cells) const
{
    if (cells.empty())
        return 0;
    const std::span<const float> values = power(cells);
    const double mean = std::reduce(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    return std::max(0.0, mean - background(cells.start));
}

std::vector<FrameRange> BandEnvelope::sounding(FrameRange cells, Frame bridge) const
{
    const float peak = std::ranges::max(smoothed(cells));
    const float level = std::min(peak / 4, std::max(peak * deepestEdge, audible(cells.start)));
    std::vector<FrameRange> parts;
    for (Frame cell = cells.start; cell < cells.end; ++cell) {
        if (m_smoothed[cell] < level)
            continue;
        if (parts.empty() || cell - parts.back().end > bridge)
            parts.push_back({cell, cell});
        parts.back().end = cell + 1;
    }
    return parts;
}

std::vector<Swell> BandEnvelope::swells(Frame bridge, Frame longest) const
{
    std::vector<Swell> found = swellsOf(closed(m_smoothed, bridge), m_reach, longest);
    const Frame wider = 2 * m_reach + 1;
    for (const Swell& swell : swellsOf(closed(movingMean(m_smoothed, wider), bridge), wider + 1, longest)) {
        if (swell.heightDb < faintDb)
            found.push_back(swell);
    }
    std::ranges::stable_sort(found, {}, &Swell::peak);
    return found;
}

std::vector<Swell> BandEnvelope::swellsOf(const std::vector<float>& levels, Frame reach, Frame longest) const
{
    const float audibleRatio = std::max(1.3F, noiseQuantile(reach, audibleZ));
    const Frame count = std::ssize(levels);
    std::vector<Swell> found;
    for (Frame peak = 0; peak < count; ++peak) {
        const float top = levels[peak];
        if ((peak > 0 && levels[peak - 1] >= top) || (peak + 1 < count && levels[peak + 1] > top) ||
            top < 1.2F * audibleRatio * background(peak))
            continue;
        const float floor = background(peak);
        float dip = dipBeside(levels, peak, -1, longest, floor);
        if (top >= leastProminence * dip)
            dip = std::max(dip, dipBeside(levels, peak, 1, longest, floor));
        if (top < leastProminence * dip)
            continue;
        const float edge = std::max({top * deepestEdge, dip * std::pow(top / dip, 0.25F), audibleRatio * floor});
        FrameRange cells{peak, peak + 1};
        while (cells.start > 0 && levels[cells.start - 1] >= edge)
            --cells.start;
        while (cells.end < count && levels[cells.end] >= edge)
            ++cells.end;
        // Smoothing spreads a loud sound beyond its edges.
        while (cells.length() > 1 && m_power[cells.start] < edge)
            ++cells.start;
        while (cells.length() > 1 && m_power[cells.end - 1] < edge)
            --cells.end;
        if (cells.length() <= longest)
            found.push_back({cells, peak, 10 * std::log10(top / dip), 10 * std::log10(top / floor)});
    }
    return found;
}

} // namespace tymbal
