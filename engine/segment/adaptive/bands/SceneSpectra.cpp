#include "engine/segment/adaptive/bands/SceneSpectra.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/MovingMeans.h"
#include "engine/dsp/spectra/BatchFft.h"
#include "engine/dsp/spectra/Fft.h"
#include "engine/segment/Background.h"

namespace tymbal {
namespace {

constexpr int channelsPerOctave = 64;
constexpr double quietShare = 0.1;
/// The deviations from its mean at which a normal variable reaches the quiet share, and LevelSpectrum::shares.
constexpr std::array deviationsAtShares{-1.28, 0.25, 1.17, 2.2};
constexpr int widestHump = 2 * channelsPerOctave;
constexpr int noiseSmoothingReach = 3;
// Noise masks the frequencies just above it, as it does to an ear. So the spill over a codec's cliff is not heard.
constexpr float maskingDb = 3;
constexpr float maskingDbPerOctave = 32;
constexpr double maskingOctaves = 0.4;

constexpr double quickWindowSeconds = 0.004;
constexpr double quickChannelRatio = 1.12;
/// The windows do not overlap, so Hann's is raised to this power, which broadens it.
constexpr float windowPower = 0.7F;
constexpr int windowsPerCell = 12;
constexpr float spreadOfCells = 0.13F;
/// A side lies between these ratios from a band's edge, and clear of the window's blur.
constexpr double nearestSide = 1.07;
constexpr double furthestSide = 1.4;
constexpr double blurBins = 1.5;
constexpr int lanes = BatchFft::lanes;

/// Leaves in `channels` the mean power of each one's bins. The lowest hold two, and each octave's twice as many as
/// those of the octave below.
constexpr Vectorised poolBins = [](const float* __restrict pairs, std::ptrdiff_t count, float* __restrict spare,
                                   std::vector<float>& channels) {
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const float* two = pairs + 4 * i;
        spare[i] = ((two[0] * two[0] + two[1] * two[1]) + (two[2] * two[2] + two[3] * two[3])) / 2;
    }
    channels.insert(channels.end(), spare, spare + std::min<std::ptrdiff_t>(count, 2 * channelsPerOctave));
    for (; count > 2 * channelsPerOctave; count /= 2) {
        float* __restrict halved = spare + count;
        for (std::ptrdiff_t i = channelsPerOctave; i < count / 2; ++i)
            halved[i] = (spare[2 * i] + spare[2 * i + 1]) / 2;
        spare = halved;
        channels.insert(channels.end(), spare + channelsPerOctave, spare + 2 * channelsPerOctave);
    }
};

/// What the mean of `count` powers of noise reaches at so many deviations (Wilson and Hilferty, 1931).
double reachOfNoise(double count, double deviations)
{
    const double root = 1 - 1 / (9 * count) + deviations / (3 * std::sqrt(count));
    return root * root * root;
}

constexpr Vectorised interleave = [](const float* __restrict from, std::ptrdiff_t stride, std::ptrdiff_t count,
                                     float* __restrict to) {
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        for (int lane = 0; lane < lanes; ++lane)
            to[i * lanes + lane] = from[lane * stride + i];
    }
};

constexpr Vectorised poolLanes = [](const float* powers, std::span<const int> firstBins, float* rows,
                                    std::size_t rowStride, std::size_t laneStride) {
    for (std::size_t channel = 0; channel + 1 < firstBins.size(); ++channel, rows += rowStride) {
        Lanes sum{};
        for (std::ptrdiff_t bin = firstBins[channel]; bin < firstBins[channel + 1]; ++bin)
            sum += lanesAt(powers + bin * lanes);
        for (int lane = 0; lane < lanes; ++lane)
            rows[lane * laneStride] = sum[lane];
    }
};

} // namespace

std::array<Band, 2> sidesOf(Band band)
{
    return {Band{band.lowHz / furthestSide, band.lowHz / nearestSide},
            {band.highHz * nearestSide, band.highHz * furthestSide}};
}

std::vector<float> withoutHumps(std::span<const float> values, int width)
{
    const auto reach = std::min<std::ptrdiff_t>(width, std::ssize(values));
    std::vector<float> lowest(values.begin(), values.end() - reach + 1);
    for (std::ptrdiff_t shift = 1; shift < reach; ++shift)
        std::ranges::transform(lowest, values.subspan(shift), lowest.begin(), std::ranges::min);
    std::vector<float> opened(values.size(), -HUGE_VALF);
    for (std::ptrdiff_t shift = 0; shift < reach; ++shift)
        std::ranges::transform(lowest, std::span(opened).subspan(shift), opened.begin() + shift, std::ranges::max);
    return opened;
}

LevelSpectrum::LevelSpectrum(std::span<const float> blockPowers, Frame bins, int sampleRate)
{
    const double binHz = sampleRate / 2.0 / bins;
    for (Frame bin = 0; bin <= bins; bin += std::max<Frame>(std::bit_floor<std::size_t>(bin) / channelsPerOctave, 2))
        edgesHz.push_back(bin * binHz);
    const std::size_t channels = edgesHz.size() - 1;
    const std::size_t blocks = blockPowers.size() / channels;
    std::vector<float> powers(blocks);
    const double toDensity = 1.0 / bins / sampleRate;
    const double least = Background::quietest / (sampleRate / 2.0);
    for (std::size_t channel = 0; channel < channels; ++channel) {
        for (std::size_t block = 0; block < blocks; ++block)
            powers[block] = blockPowers[block * channels + channel];
        const std::array quantiles = roughQuantilesOf(powers, {quietShare, shares[0], shares[1], shares[2]});
        const double count = (edgesHz[channel + 1] - edgesHz[channel]) / binHz;
        for (std::size_t i = 0; i < quantiles.size(); ++i) {
            const double noise = reachOfNoise(count, deviationsAtShares[i] * (blocks - 1) / (blocks + 1));
            (i == 0 ? quietDb : levelsDb[i - 1])
                .push_back(inDecibels(std::max(quantiles[i] * toDensity / noise, least)));
        }
    }
    noiseDb = withoutHumps(movingMeans(quietDb, noiseSmoothingReach), widestHump);
    maskDb.assign(channels, -HUGE_VALF);
    for (int below = 1; below < maskingOctaves * channelsPerOctave; ++below) {
        const float fallDb = maskingDb + maskingDbPerOctave * below / channelsPerOctave;
        for (int i = 2 * channelsPerOctave; i < size(); ++i)
            maskDb[i] = std::max(maskDb[i], noiseDb[i - below] - fallDb);
    }
}

int LevelSpectrum::channelAt(double hz) const
{
    return static_cast<int>(std::upper_bound(edgesHz.begin() + 1, edgesHz.end() - 1, hz) - edgesHz.begin() - 1);
}

double LevelSpectrum::powerIn(Band band, std::size_t share) const
{
    double power = 0;
    for (int i = channelAt(band.lowHz), last = channelAt(band.highHz); i <= last; ++i)
        power += powerRatio(levelsDb[share][i]) * (edgesHz[i + 1] - edgesHz[i]);
    return power;
}

float LevelSpectrum::quietDbIn(Band band) const
{
    const int first = channelAt(band.lowHz);
    return meanOf(std::span(quietDb).subspan(first, channelAt(band.highHz) - first + 1));
}

float LevelSpectrum::noiseBehind(const Passband& passband) const
{
    double noise = 0;
    for (std::size_t i = 0; i < passband.gains.size(); ++i) {
        if (passband.gains[i] > 0)
            noise += passband.gains[i] * powerRatio(noiseDb[channelAt(i * passband.stepHz)]) * passband.stepHz;
    }
    return static_cast<float>(noise);
}

void QuickSpectrogram::load(std::span<const float> samples, int sampleRate)
{
    const auto window =
        static_cast<int>(std::bit_ceil<std::size_t>(std::max<Frame>(toFrames(quickWindowSeconds, sampleRate), 16)));
    std::vector<int> firstBins;
    m_edgesHz.clear();
    m_noises.clear();
    for (int bin = 1; bin < window / 2; bin = std::max<int>(bin + 1, std::lround(bin * quickChannelRatio)))
        firstBins.push_back(bin);
    firstBins.push_back(window / 2 + 1);
    for (const int bin : firstBins)
        m_edgesHz.push_back(std::min((bin - 0.5) / window, 0.5) * sampleRate);

    // Each lane takes an eighth of the sound. The few windows that are left over count as noise.
    m_step = window;
    m_count = (samples.size() + m_step - 1) / m_step;
    const std::size_t perLane = samples.size() / m_step / lanes;
    m_rises.resize((firstBins.size() - 1) * m_count);
    BatchFft fft(powersOf(hannWindow(window), windowPower), window);
    std::vector<float> sideBySide(static_cast<std::size_t>(window) * lanes);
    for (std::size_t i = 0; i < perLane; ++i) {
        interleave(&samples[i * m_step], static_cast<Frame>(perLane) * m_step, m_step, sideBySide.data());
        poolLanes(fft.powersSideBySide(sideBySide.data()), firstBins, &m_rises[i], m_count, perLane);
    }
    std::vector<float> cells;
    for (std::size_t channel = 0; channel + 1 < firstBins.size(); ++channel) {
        const std::span row = std::span(m_rises).subspan(channel * m_count, m_count);
        const std::size_t measured = perLane * lanes;
        cells.assign(1, 0);
        cells.resize(std::max<std::size_t>(measured / windowsPerCell, 1));
        for (std::size_t i = 0; i < measured / windowsPerCell; ++i)
            cells[i] = meanOf(row.subspan(i * windowsPerCell, windowsPerCell));
        const float least = Background::quietest * window * (firstBins[channel + 1] - firstBins[channel]) / 2;
        const float scale = 1 / m_noises.emplace_back(std::max(noiseIn(cells, spreadOfCells), least));
        for (float& value : row)
            value *= scale;
        std::fill(row.begin() + measured, row.end(), 1.0F);
    }
}

std::pair<int, int> QuickSpectrogram::channelsIn(Band band) const
{
    const auto below = [&](double hz) {
        int count = 0;
        while (count + 1 < std::ssize(m_edgesHz) && m_edgesHz[count] + m_edgesHz[count + 1] < 2 * hz)
            ++count;
        return count;
    };
    return {below(band.lowHz), below(band.highHz)};
}

PowerCurve QuickSpectrogram::riseIn(Band band) const
{
    const auto [first, end] = channelsIn(band);
    PowerCurve rise{m_step, m_step / 2.0, std::vector<float>(m_count, first < end ? 0 : 1)};
    for (int channel = first; channel < end; ++channel) {
        const double share = (m_edgesHz[channel + 1] - m_edgesHz[channel]) / (m_edgesHz[end] - m_edgesHz[first]);
        addTo(rise.values, std::span(m_rises).subspan(channel * m_count, m_count), static_cast<float>(share));
    }
    return rise;
}

PowerCurve QuickSpectrogram::powerIn(Band band) const
{
    PowerCurve power{m_step, m_step / 2.0, std::vector<float>(m_count)};
    for (auto [channel, end] = channelsIn(band); channel < end; ++channel)
        addTo(power.values, std::span(m_rises).subspan(channel * m_count, m_count), m_noises[channel]);
    return power;
}

std::array<PowerCurve, 2> QuickSpectrogram::risesBeside(Band band) const
{
    const double blurHz = blurBins * (m_edgesHz[1] - m_edgesHz[0]);
    const std::array<Band, 2> sides = sidesOf(band);
    const Band below{sides[0].lowHz - 2 * blurHz, sides[0].highHz - blurHz};
    const Band above{sides[1].lowHz + blurHz, sides[1].highHz + 2 * blurHz};
    const auto exists = [&](Band side) { return channelsIn(side).first < channelsIn(side).second; };
    return {riseIn(exists(below) ? below : above), riseIn(exists(above) ? above : below)};
}

void SceneSpectra::load(std::span<const float> samples, int sampleRate)
{
    frames = std::ssize(samples);
    std::vector<float> blockPowers;
    std::vector<float> spare;
    sound.load(samples, sampleRate, [&](std::span<const float> pairs) {
        spare.resize(pairs.size() / 2 - 1);
        poolBins(pairs.data(), std::ssize(spare) / 2, spare.data(), blockPowers);
    });
    levels = LevelSpectrum(blockPowers, std::ssize(spare), sampleRate);
    quick.load(samples, sampleRate);
}

} // namespace tymbal
