#include "engine/segment/adaptive/bands/SpectrumSummary.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/spectra/BatchFft.h"
#include "engine/dsp/spectra/Fft.h"
#include "engine/segment/Background.h"

namespace tymbal {
namespace {

constexpr double quietShare = 0.1;
constexpr double lullShare = 0.025;
constexpr double busyShare = 0.25;
constexpr double loudShare = 0.04;
constexpr int fewestCells = 24;

/// What the highest of `count` powers of noise stays below in `share` of cases, against their mean.
double highestOf(int count, double share)
{
    return -std::log(1 - std::pow(share, 1.0 / count));
}

/// The sum of what the roots of `powers` have over that of `least`, as multiples of it. It is summed in whole numbers,
/// which vectorises.
constexpr Vectorised rootsAbove = [](std::span<const float> powers, float least) -> float {
    constexpr float unit = 256;
    const float scale = 1 / least;
    std::int64_t sum = 0;
    for (const float power : powers)
        sum += static_cast<std::int32_t>(unit * (std::sqrt(std::clamp(power * scale, 1.0F, 1e12F)) - 1));
    return sum / unit;
};

} // namespace

SpectrumSummary::SpectrumSummary(std::span<const float> samples, int sampleRate, int window, int windowsPerCell,
                                 double topHz)
    : m_window(window),
      m_binHz(static_cast<double>(sampleRate) / window),
      m_quietDb(static_cast<std::size_t>(std::clamp(topHz / m_binHz, 8.0, window / 2.0)) + 1),
      m_lullDb(m_quietDb),
      m_busyDb(m_quietDb),
      m_loudDb(m_quietDb)
{
    const Frame windows = std::ssize(samples) / (window / 2) - 1;
    windowsPerCell = static_cast<int>(std::clamp<Frame>(windows / fewestCells, 1, windowsPerCell));
    measureCells(samples, sampleRate, windowsPerCell);

    const auto count = static_cast<std::ptrdiff_t>(m_cellCount);
    const std::ptrdiff_t loudCells =
        std::max<std::ptrdiff_t>(loudShare * count, std::min<std::ptrdiff_t>(3, count / 8 + 1));
    const auto quietOfNoise = static_cast<float>(highestOf(windowsPerCell, quietShare));
    const auto lullOfNoise = static_cast<float>(highestOf(windowsPerCell, lullShare));
    const auto busyOfNoise = static_cast<float>(highestOf(windowsPerCell, 1 - busyShare));
    const auto loudOfNoise = static_cast<float>(highestOf(windowsPerCell, 1 - 0.4 * loudCells / count));
    const float lowest = Background::quietest / (sampleRate / 2.0F);
    for (int bin = 0; bin < bins(); ++bin) {
        const std::span<const float> cells = cellsOf(bin);
        const auto [quiet, lull, busy, loud] =
            roughQuantilesOf(cells, {quietShare, lullShare, 1 - busyShare, 1 - (loudCells - 0.5) / count});
        m_quietDb[bin] = inDecibels(std::max(quiet / quietOfNoise, lowest));
        m_lullDb[bin] = inDecibels(std::max(lull / lullOfNoise, lowest));
        m_busyDb[bin] = inDecibels(std::max(busy / busyOfNoise, lowest));
        // A mean of amplitudes: one loud click shows, yet does not drown a song that is there all the time.
        const float least = std::max(loud, lowest);
        const float amplitude = std::sqrt(least) * (1 + rootsAbove(cells, least) / loudCells);
        m_loudDb[bin] = inDecibels(std::max(amplitude * amplitude / loudOfNoise, lowest));
    }
}

void SpectrumSummary::measureCells(std::span<const float> samples, int sampleRate, int windowsPerCell)
{
    const int hop = m_window / 2;
    m_cellFrames = Frame{hop} * windowsPerCell;
    const Frame count = (std::ssize(samples) - hop) / m_cellFrames;
    m_cellCount = count;
    m_cells.resize(bins() * count);
    const float toDensity = 2 / (0.375F * m_window * sampleRate);
    BatchFft fft(hannWindow(m_window), m_window);
    const int lanes = count < BatchFft::lanes ? 1 : BatchFft::lanes;
    for (Frame next = 0; next < count; next += lanes) {
        const Frame first = std::min(next, count - lanes);
        for (int i = 0; i < windowsPerCell; ++i)
            fft.add(&samples[first * m_cellFrames + i * hop], lanes == 1 ? 0 : m_cellFrames);
        fft.finish();
        for (int bin = 0; bin < bins(); ++bin) {
            for (int lane = 0; lane < lanes; ++lane)
                m_cells[bin * count + first + lane] = fft.peaks(lane)[bin] * toDensity;
        }
    }
}

std::vector<float> SpectrumSummary::powersBeside(Band band) const
{
    constexpr int mostPerSide = 8;
    // A mean of fourth roots, in which another singer in a few of the bins counts for little.
    const auto rootsIn = [&](int first, int end) {
        std::vector<float> roots(first < end ? m_cellCount : 0);
        const int stride = std::max(end - first - 1, 0) / mostPerSide + 1;
        const int count = (end - first - 1) / stride + 1;
        for (int bin = first; bin < end; bin += stride) {
            const float scale = powerRatio(-m_quietDb[bin]);
            const float weight = 1.0F / count;
            const std::span<const float> cells = cellsOf(bin);
            for (std::size_t cell = 0; cell < roots.size(); ++cell)
                roots[cell] += weight * std::sqrt(std::sqrt(std::max(cells[cell] * scale, 1.0F)));
        }
        return roots;
    };
    std::vector<float> powers = rootsIn(std::max(binAt(band.lowHz / 2), 1), binAt(band.lowHz) - 1);
    std::vector<float> above = rootsIn(binAt(band.highHz) + 2, binAt(band.highHz * 2));
    if (powers.empty())
        powers.swap(above);
    // Where the noise is far lower on one side, the song's own skirt lifts that side, so the other sets a limit.
    for (std::size_t cell = 0; cell < above.size(); ++cell) {
        const float mean = (powers[cell] + above[cell]) / 2;
        powers[cell] = std::min(mean, 1.1F * std::min(powers[cell], above[cell]));
    }
    for (float& power : powers)
        power = (power * power) * (power * power);
    return powers;
}

std::vector<int> SpectrumSummary::narrowRises(int apart) const
{
    constexpr float usual = 3.2F; // the highest of a cell's powers in noise
    std::vector<float> rises(m_cells.size());
    const auto risesOf = [&](int bin) { return std::span(rises).subspan(bin * m_cellCount, m_cellCount); };
    for (int bin = 1; bin + 1 < bins(); ++bin) {
        const std::span<float> row = risesOf(bin);
        for (const int from : {bin - 1, bin, bin + 1}) {
            const float weight = powerRatio(-m_busyDb[from]) / 3;
            std::ranges::transform(row, cellsOf(from), row.begin(),
                                   [&](float sum, float power) { return sum + weight * power; });
        }
    }
    std::vector<int> counts(bins());
    for (int bin = apart + 1; bin + apart + 1 < bins(); ++bin) {
        const std::span<const float> below = risesOf(bin - apart);
        const std::span<const float> own = risesOf(bin);
        const std::span<const float> above = risesOf(bin + apart);
        int count = 0;
        for (std::size_t cell = 0; cell < own.size(); ++cell)
            count += own[cell] > 2 * std::max((below[cell] + above[cell]) / 2, usual) ? 1 : 0;
        counts[bin] = count;
    }
    return counts;
}

std::vector<float> SpectrumSummary::powersIn(Band band) const
{
    std::vector<float> sums(m_cellCount);
    for (int bin = binAt(band.lowHz), last = binAt(band.highHz); bin <= last; ++bin)
        std::ranges::transform(sums, cellsOf(bin), sums.begin(), std::plus());
    return sums;
}

std::vector<float> SpectrumSummary::amplitudesIn(Band band) const
{
    std::vector<float> amplitudes(m_cellCount);
    for (int bin = binAt(band.lowHz); bin <= binAt(band.highHz); ++bin)
        std::ranges::transform(amplitudes, cellsOf(bin), amplitudes.begin(), std::plus());
    for (float& amplitude : amplitudes)
        amplitude = std::sqrt(amplitude);
    return amplitudes;
}

} // namespace tymbal
