#include "engine/segment/adaptive/bands/SongBands.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/MovingMeans.h"
#include "engine/dsp/Values.h"

#include <numeric>

namespace tymbal {
namespace {

constexpr double narrowestSongHz = 170; ///< a narrower band would close the gaps of a trill
constexpr double narrowestToneHz = 40;
constexpr double lowestToneHz = 120;
constexpr int passbandSteps = 5;
constexpr double gentlestSlopeHz = 25;

// The loudest band is so far above the noise, and reaches so far down from its peak.
constexpr float loudAboveNoiseDb = 12;
constexpr float loudDepthDb = 14;
constexpr double commonRiseShare = 0.25;

// Bands that stand out from their sides.
constexpr int widestChannels = 110;
constexpr double widthRatio = 1.4;
/// How far a band's contrast varies in noise, in dB: however wide it is, and over one hertz.
constexpr double lastingDeviationDb = 0.4;
constexpr double hertzDeviationDb = 4;
constexpr std::array<double, LevelSpectrum::shares.size()> deviationsByShare{1, 1.25, 2.4};
constexpr double deviationPerSide = 0.15; ///< and more for each decibel that its sides rise
constexpr double leastBandDeviations = 2.2;
constexpr float quietAllowanceDb = 1; ///< for the chance in a channel's quiet level
constexpr double widestTone = 0.4;    ///< as a share of its pitch
constexpr double alikeShare = 0.4;    ///< bands that have more in common are one
constexpr double nestedWorth = 0.5;   ///< what is left to a band that overlaps a chosen one

// Bands of clicks are so many of the quick spectrogram's channels wide.
constexpr std::array clickChannels{1, 2, 4};
constexpr double lowestClickHz = 2000;
constexpr double narrowestClickHz = 800;
constexpr float slightDeviations = 2;
constexpr double slightByChance = 3;
constexpr float clickDeviations = 4;
constexpr float plainClickDeviations = 8;
constexpr double leastClicks = 0.9;
constexpr int mostClickBands = 2;

/// Each has its own few bands, so that an engine's whines and rumble cannot crowd a song out.
enum Sort { Lasting, Passing, Tone, Clicking };
constexpr std::array mostOfSort{1, 2, 2};

struct Proposal {
    SongBand song;
    Sort sort = Passing;
    double worth = 0;
};

/// Every run of channels, of each width, whose level above the noise is higher than that of its sides and of the runs
/// next to it.
void addContrasts(const LevelSpectrum& levels, std::size_t share, std::vector<Proposal>& proposals)
{
    std::vector<float> sums{0};
    for (int i = 0; i < levels.size(); ++i) {
        const float base =
            share == 0 ? levels.noiseDb[i] : std::max(levels.quietDb[i] - quietAllowanceDb, levels.noiseDb[i]);
        sums.push_back(sums.back() + std::max(levels.levelsDb[share][i], levels.maskDb[i]) -
                       std::max(base, levels.maskDb[i]));
    }
    const auto meanIn = [&](int first, int end) { return (sums[end] - sums[first]) / (end - first); };
    for (int width = 2; width <= widestChannels; width = static_cast<int>(std::lround(width * widthRatio))) {
        const int gap = width / 4 + 1;
        const int side = width / 2 + 4;
        std::vector<float> contrasts;
        std::vector<float> sides;
        for (int first = gap + 1; first + width <= levels.size(); ++first) {
            const int beyond = first + width + gap;
            const float below = meanIn(std::max(first - gap - side, 0), first - gap);
            const float above = beyond < levels.size() ? meanIn(beyond, std::min(beyond + side, levels.size())) : below;
            sides.push_back((below + above + 2 * std::max(below, above)) / 4);
            contrasts.push_back(meanIn(first, first + width) - sides.back());
        }
        for (int i = 0; i < std::ssize(contrasts); ++i) {
            if (contrasts[i] < leastBandDeviations * lastingDeviationDb ||
                contrasts[i] < contrasts[std::max(i - 1, 0)] ||
                contrasts[i] < contrasts[std::min<std::size_t>(i + 1, contrasts.size() - 1)])
                continue;
            const Band band{levels.edgesHz[i + gap + 1], levels.edgesHz[i + gap + 1 + width]};
            const double deviation = std::sqrt(lastingDeviationDb * lastingDeviationDb +
                                               hertzDeviationDb * hertzDeviationDb / band.widthHz());
            const double worth =
                contrasts[i] / (deviation * deviationsByShare[share] + deviationPerSide * std::max(sides[i], 0.0F));
            const SongBand song{band, contrasts[i]};
            const bool tone = song.middleHz() < flightToneHz;
            if (worth > leastBandDeviations &&
                (!tone || (song.middleHz() > lowestToneHz && band.widthHz() < widestTone * song.middleHz())))
                proposals.push_back({song, tone ? Tone : share == 0 ? Lasting : Passing, worth});
        }
    }
}

/// Around the highest level that is well above the noise.
std::optional<SongBand> loudestBand(const LevelSpectrum& levels, std::size_t share, Band limits)
{
    const std::vector<float> level = movingMeans(levels.levelsDb[share], 1);
    // Gusts and crackles lift all frequencies.
    std::vector<float> noiseDb(level.size());
    std::ranges::transform(level, levels.quietDb, noiseDb.begin(), std::minus());
    noiseDb = scaled(levels.noiseDb, 1, quantileOf(noiseDb, commonRiseShare));
    const int first = levels.channelAt(limits.lowHz);
    const int last = levels.channelAt(limits.highHz);
    int peak = -1;
    for (int i = first; i <= last; ++i) {
        if (level[i] > std::max(noiseDb[i], levels.maskDb[i]) + loudAboveNoiseDb &&
            (peak < 0 || level[i] > level[peak]))
            peak = i;
    }
    if (peak < 0)
        return {};
    // It ends where most has been gained over the depth, so that a notch does not end it.
    const auto edge = [&](int direction, int end) {
        int best = peak;
        float gained = 0;
        for (int i = peak; i != end && gained > -2 * loudDepthDb;) {
            i += direction;
            gained += std::min(level[i] - level[peak] + loudDepthDb, level[i] - noiseDb[i] - loudAboveNoiseDb / 2);
            if (gained > 0) {
                best = i;
                gained = 0;
            }
        }
        return best;
    };
    return SongBand{
        {levels.edgesHz[edge(-1, first)], levels.edgesHz[edge(1, last) + 1]}, level[peak] - levels.noiseDb[peak], true};
}

/// How much `own` leaps above the level that it had just before and after, and that its sides have. A leap counts
/// from `least` times that level, and in full from `most` times.
constexpr Vectorised leapsIn = [](std::span<const float> own, const float* below, const float* above, float least,
                                  float most) {
    constexpr float unit = 64; // whole numbers, whose sum vectorises
    int sum = 0;
    for (std::size_t i = 1; i + 1 < own.size(); ++i) {
        const float around = std::max(std::max(own[i - 1] + own[i + 1], below[i] + above[i]), 2.0F);
        sum +=
            static_cast<int>((std::min(std::max(2 * own[i] / around, least), most) - least) * (unit / (most - least)));
    }
    return sum / unit;
};

/// Clicks are too brief to lift a spectrum that is taken over a sixth of a second. The likeliest come first.
std::vector<SongBand> clickBands(const SceneSpectra& spectra, Band limits)
{
    const std::vector<double>& edges = spectra.quick.edgesHz();
    std::vector<Proposal> proposals;
    for (const int width : clickChannels) {
        std::vector<PowerCurve> rises;
        for (std::size_t i = 0; i + width < edges.size(); ++i)
            rises.push_back(spectra.quick.riseIn({edges[i], edges[i + width]}));
        for (std::size_t i = width + 1; i < rises.size(); ++i) {
            const SongBand song{.band = {edges[i], edges[i + width]}, .clicking = true};
            const int middle = spectra.levels.channelAt(song.middleHz());
            if (song.middleHz() < std::max(lowestClickHz, limits.lowHz) || song.middleHz() > limits.highHz ||
                song.band.widthHz() < narrowestClickHz ||
                spectra.levels.maskDb[middle] > spectra.levels.noiseDb[middle])
                continue;
            const float* below = rises[i - width - 1].values.data();
            const float* above = i + width + 1 < rises.size() ? rises[i + width + 1].values.data() : below;
            const auto spread = static_cast<float>(0.5 * std::sqrt((edges[1] - edges[0]) / song.band.widthHz()));
            const auto leap = [&](float deviations) { return (1 + deviations * spread) * (1 + deviations * spread); };
            const double plain =
                leapsIn(rises[i].values, below, above, leap(clickDeviations), leap(plainClickDeviations));
            const double slight = leapsIn(rises[i].values, below, above, leap(slightDeviations), leap(clickDeviations));
            proposals.push_back(
                {song, Clicking, plain > leastClicks ? plain / (slight + slightByChance) / std::sqrt(width) : 0});
        }
    }
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::worth);
    std::vector<SongBand> bands;
    for (const Proposal& proposal : proposals) {
        const auto overlaps = [&](const SongBand& other) { return sharedShare(other.band, proposal.song.band) > 0; };
        if (std::ssize(bands) < mostClickBands && proposal.worth > 0 && std::ranges::none_of(bands, overlaps))
            bands.push_back(proposal.song);
    }
    return bands;
}

} // namespace

double sharedShare(Band a, Band b)
{
    return (std::min(a.highHz, b.highHz) - std::max(a.lowHz, b.lowHz)) / a.joined(b).widthHz();
}

std::vector<SongBand> findSongBands(const SceneSpectra& spectra, Band limits)
{
    std::vector<SongBand> bands;
    const auto add = [&](SongBand song) {
        const double middle = song.middleHz();
        const double reach =
            std::max(song.band.widthHz(), middle < flightToneHz ? narrowestToneHz : narrowestSongHz) / 2;
        song.band = {std::max(middle - reach, limits.lowHz), std::min(middle + reach, limits.highHz)};
        const bool fresh =
            middle > limits.lowHz && middle < limits.highHz &&
            std::ranges::none_of(
                bands, [&](const SongBand& other) { return sharedShare(other.band, song.band) > alikeShare; });
        if (fresh)
            bands.push_back(song);
        return fresh;
    };
    for (const std::size_t share : {LevelSpectrum::pausing, LevelSpectrum::rare}) {
        if (auto loud = loudestBand(spectra.levels, share, {std::max(limits.lowHz, flightToneHz), limits.highHz})) {
            loud->loudest = bands.empty();
            add(*loud);
        }
    }

    std::vector<Proposal> proposals;
    for (std::size_t share = 0; share < LevelSpectrum::shares.size(); ++share)
        addContrasts(spectra.levels, share, proposals);
    std::array left = mostOfSort;
    while (!proposals.empty()) {
        const auto best = std::ranges::max_element(proposals, {}, &Proposal::worth);
        const SongBand song = best->song;
        best->worth = 0;
        const bool added = add(song);
        left[best->sort] -= added ? 1 : 0;
        for (Proposal& other : proposals) {
            const double shared = sharedShare(other.song.band, song.band);
            if (shared > alikeShare || left[other.sort] == 0)
                other.worth = 0;
            else if (shared > 0 && added)
                other.worth *= nestedWorth;
        }
        std::erase_if(proposals, [](const Proposal& proposal) { return proposal.worth < leastBandDeviations; });
    }
    for (const SongBand& clicks : clickBands(spectra, limits)) {
        const auto same = std::ranges::find_if(
            bands, [&](const SongBand& other) { return sharedShare(other.band, clicks.band) > alikeShare; });
        if (same == bands.end())
            add(clicks);
        else
            same->clicking = true;
    }
    return bands;
}

Passband passbandOf(const SongBand& song, const LevelSpectrum& levels)
{
    const double step = std::max(song.band.widthHz() / passbandSteps, gentlestSlopeHz);
    Passband passband{step, std::vector<float>(static_cast<std::size_t>(song.band.highHz / step) + 3)};
    const float usualDb = levels.noiseDb[levels.channelAt(song.middleHz())];
    for (std::size_t i = 1; i + 1 < passband.gains.size(); ++i) {
        const double hz = i * step;
        const double inside = std::min(song.band.highHz, hz + step / 2) - std::max(song.band.lowHz, hz - step / 2);
        const float quieter =
            song.loudest ? 1 : std::min(powerRatio(usualDb - levels.noiseDb[levels.channelAt(hz)]), 1.0F);
        passband.gains[i] = static_cast<float>(std::max(inside / step, 0.0)) * quieter;
    }
    if (passband.areaHz() <= 0)
        passband.gains[1] = 1;
    return passband;
}

} // namespace tymbal
