#include "engine/features/song/SongBand.h"

#include "engine/core/Parallel.h"
#include "engine/core/numeric/Sampling.h"
#include "engine/dsp/Levels.h"
#include "engine/features/Probe.h"

namespace tymbal::song {
namespace {

constexpr std::size_t mostProbed = 400;
constexpr int probesEach = 3;
/// No insect's song lies lower, but much wind does.
constexpr double lowestHz = 100;
/// This share of the recordings may be taken for lower than they are, through a gust or a passing lorry.
constexpr double strayShare = 0.02;
constexpr double spareBelow = 2.5;
constexpr double spareAbove = 3;

/// The middle of the strongest third of an octave, with the spectrum tilted so that wind and traffic lose to a song.
std::optional<double> songFrequency(const Material& material, Band band)
{
    const std::vector<double> power = probeSpectrum(material, probesEach);
    std::map<long, double> thirds;
    for (std::size_t bin = 1; bin < power.size(); ++bin) {
        const double hz = material.format.fullBand().highHz * bin / (power.size() - 1);
        if (hz >= std::max(band.lowHz, lowestHz) && hz <= band.highHz && power[bin] > 0)
            thirds[std::lround(3 * std::log2(hz))] += power[bin] * std::sqrt(hz);
    }
    if (thirds.empty())
        return std::nullopt;
    return std::exp2(std::ranges::max_element(thirds, {}, [](const auto& third) { return third.second; })->first / 3.0);
}

Band bandOf(std::span<const Material> collection, const Selection& selection,
            std::span<const std::optional<double>> frequencies, Band whole)
{
    std::vector<double> songsHz;
    for (const std::size_t index : evenSample(selection, mostProbed)) {
        if (frequencies[index])
            songsHz.push_back(*frequencies[index]);
    }
    if (songsHz.empty())
        return whole;

    // What the user has boxed is song for certain.
    Band songs{quantileOf(songsHz, strayShare) / spareBelow, std::ranges::max(songsHz) * spareAbove};
    for (const std::size_t index : selection) {
        for (const Span& span : collection[index].spans)
            songs = songs.joined(span.band.value_or(songs));
    }
    const auto octaveOf = [](double hz) { return std::log2(std::max(hz, 1.0) / 1000); };
    return {std::max(whole.lowHz, std::ceil(1000 * std::exp2(std::floor(octaveOf(songs.lowHz))))),
            std::min(whole.highHz, 1000 * std::exp2(std::ceil(octaveOf(songs.highHz))))};
}

} // namespace

std::vector<Band> bandsFor(std::span<const Material> collection, std::span<const Selection> selections, Band whole,
                           const Progress& progress)
{
    std::vector<bool> probed(collection.size());
    for (const Selection& selection : selections) {
        for (const std::size_t index : evenSample(selection, mostProbed))
            probed[index] = true;
    }
    std::vector<std::optional<double>> frequencies(collection.size());
    parallelFor(collection.size(), [&](std::size_t i) {
        progress.check();
        if (probed[i])
            frequencies[i] = songFrequency(collection[i], whole);
    });
    std::vector<Band> bands;
    for (const Selection& selection : selections)
        bands.push_back(bandOf(collection, selection, frequencies, whole));
    return bands;
}

} // namespace tymbal::song
