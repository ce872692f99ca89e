#include "engine/segment/adaptive/bands/ClickBands.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/bands/SpectrumShape.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr int binsPerFilter = 6;      ///< about 1.1 kHz, which passes a click of a millisecond
constexpr int stepsPerWindow = 8;     ///< of the summary
constexpr std::size_t cellSteps = 16; ///< about 10 ms, which hold one click at most
constexpr std::size_t fewestClicks = 12;
constexpr float leastStepDb = 4;
constexpr std::size_t mostBands = 3;

/// Neighbouring filters whose outputs are added.
struct FilterRange {
    int first = 0;
    int count = 0;
    float stepDb = 0;
};

/// The bins from `first` to `last`, weighed so that each passes the same noise.
SongBand whitened(const SpectrumSummary& summary, const LevelsDb& noiseDb, int first, int last)
{
    const double binHz = summary.binHz();
    SongBand song{.summary = &summary,
                  .band = {(first - 0.5) * binHz, (last + 0.5) * binHz},
                  .peakHz = (first + last) * binHz / 2,
                  .coreHz = (last - first + 1) * binHz,
                  .passband = {binHz, LevelsDb(last + 2)},
                  .noiseDb = noiseDb};
    const float lowestDb = *std::min_element(&noiseDb[first], &noiseDb[last] + 1);
    for (int bin = first; bin <= last; ++bin)
        song.passband.gains[bin] = powerRatio(lowestDb - noiseDb[bin]);
    song.noise = static_cast<float>(powerRatio(lowestDb) * song.band.widthHz());
    return song;
}

/// Each of whole cells of `power` against the cells on either side, so that a swell of noise counts for little.
std::vector<float> contrastOf(const PowerCurve& power, float noise)
{
    std::vector<float> means(power.values.size() / cellSteps);
    for (std::size_t cell = 0; cell < means.size(); ++cell)
        means[cell] = meanOf(std::span(power.values).subspan(cell * cellSteps, cellSteps));
    const float usual = std::max(roughQuantileOf(means, 0.5), noise);
    std::vector<float> contrast = power.blurred().values;
    contrast.resize(means.size() * cellSteps);
    for (std::size_t cell = 0; cell < means.size(); ++cell) {
        const float around = (means[cell - (cell > 0 ? 1 : 0)] + means[std::min(cell + 1, means.size() - 1)]) / 2;
        const float scale = 1 / std::max(around, usual);
        for (std::size_t i = 0; i < cellSteps; ++i)
            contrast[cell * cellSteps + i] *= scale;
    }
    return contrast;
}

/// The highest value in each cell.
std::vector<float> peaksIn(std::span<const float> contrast)
{
    std::vector<float> peaks(contrast.size() / cellSteps);
    for (std::size_t cell = 0; cell < peaks.size(); ++cell)
        peaks[cell] = largestOf(contrast.subspan(cell * cellSteps, cellSteps));
    return peaks;
}

/// How far the highest `peaks`, be they few or many, stand above those that come next, less half of their own spread.
/// A step among many is the surer.
float stepIn(std::span<const float> peaks)
{
    std::vector<float> levelsDb;
    for (std::size_t rank = fewestClicks / 2; rank < peaks.size() / 2; rank *= 2)
        levelsDb.push_back(inDecibels(roughQuantileOf(peaks, 1 - (rank - 0.5) / peaks.size()) + 1e-9F));
    float best = 0;
    for (std::size_t i = 1; i + 2 < levelsDb.size(); ++i) {
        const float stepDb = levelsDb[i] - levelsDb[i + 2] - (levelsDb[i - 1] - levelsDb[i]) / 2;
        best = std::max(best, stepDb * std::exp2(0.15F * i));
    }
    return best;
}

/// Each filter alone, and with one or three above it.
std::vector<FilterRange> leadsIn(const std::vector<std::vector<float>>& contrasts)
{
    const auto filters = static_cast<int>(contrasts.size());
    std::vector<FilterRange> ranges;
    for (int first = 0; first < filters; ++first) {
        std::vector<float> sum(contrasts[first].size());
        for (int count = 1; count <= std::min(filters - first, 4); ++count) {
            std::ranges::transform(sum, contrasts[first + count - 1], sum.begin(), std::plus());
            // A sum of filters swings less by chance.
            if (count != 3)
                ranges.push_back({first, count, stepIn(peaksIn(sum)) * std::pow(static_cast<float>(count), 0.1F)});
        }
    }
    return ranges;
}

} // namespace

std::vector<SongBand> findClickBands(const BandEnvelopes& sound, const SpectrumSummary& summary, Band limits)
{
    const LevelsDb noiseDb = noiseOf(summary, HUGE_VALF);
    const int lowest = std::max(summary.binAt(limits.lowHz), 1);
    const int bins = summary.binAt(limits.highHz) - lowest;
    const int width = std::clamp(bins, binsPerFilter / 2, binsPerFilter);
    const auto bandOf = [&](int first, int count) {
        return whitened(summary, noiseDb, lowest + first * width, lowest + (first + count) * width - 1);
    };
    std::vector<std::vector<float>> contrasts;
    for (int i = 0; i < bins / width; ++i) {
        const SongBand filter = bandOf(i, 1);
        contrasts.push_back(
            contrastOf(sound.envelope(filter.passband, 1 / (stepsPerWindow * summary.binHz())), filter.noise));
    }
    std::vector<FilterRange> ranges = leadsIn(contrasts);
    std::ranges::stable_sort(ranges, std::greater(), &FilterRange::stepDb);
    std::vector<SongBand> bands;
    for (const FilterRange& filters : ranges) {
        if (bands.size() == mostBands || filters.stepDb < leastStepDb)
            break;
        SongBand band = bandOf(filters.first, filters.count);
        const auto isNear = [&](const SongBand& other) {
            return other.holds(band.peakHz) || band.holds(other.peakHz) ||
                   std::abs(std::log(other.peakHz / band.peakHz)) < 0.15;
        };
        if (std::ranges::none_of(bands, isNear))
            bands.push_back(std::move(band));
    }
    return bands;
}

std::vector<SongBand> findRingingBands(const SpectrumSummary& summary)
{
    constexpr double reachHz = 750;
    const int apart = std::max(summary.binAt(1400), 1);
    std::vector<int> counts = summary.narrowRises(apart);
    std::fill_n(counts.begin(), summary.binAt(2 * flightToneHz), 0);
    const int least = std::max(10, 2 * quantileOf(counts, 0.6));
    std::vector<SongBand> bands;
    while (bands.size() < 3) {
        const auto peak = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
        if (counts[peak] < least)
            break;
        const double hz = peak * summary.binHz();
        bands.push_back(flatBand(summary, {hz - reachHz, hz + reachHz}));
        std::fill_n(&counts[peak - apart], 2 * apart, 0);
    }
    return bands;
}

} // namespace tymbal
