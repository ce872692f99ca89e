#include "engine/plate/SongContour.h"

#include "engine/audio/AudioReader.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/Values.h"
#include "engine/dsp/spectra/PowerSpectrum.h"

#include <numbers>

namespace tymbal {
namespace {

constexpr double lowestSongHz = 300;
constexpr double stepSeconds = 0.001;
constexpr Frame mostSteps = 100'000;
constexpr Frame stepsInARead = 1024;
/// The shares of the steps that lie below the background, and below the song's loud parts.
constexpr double quietShare = 0.1;
constexpr double loudShare = 0.99;
/// A song has sound outside its band, and peaks above its loud parts. Only this many times as much is a disturbance.
constexpr float tolerance = 2;
constexpr float fullScale = 0.999F;
constexpr double mostClippedShare = 0.002;
/// The share of a stretch, at each end, in which song counts as cut through; and how much of its clarity that costs.
constexpr double edgeShare = 0.03;
constexpr double cutCost = 0.6;
/// Against a stretch's peak, the level at which its song starts.
constexpr float onsetLevel = 0.15F;
constexpr Frame mostTries = 400;

} // namespace

Band likelySongBand(AudioReader& reader, const Span& span, const SoundFilter& filter, const Progress& progress)
{
    const PowerSpectrum spectrum = powerSpectrum(reader, span, progress);
    const float floor = powerRatio(quantileOf(spectrum.db, 0.5));
    const double topHz = filter.highHz > 0 ? filter.highHz : spectrum.topHz;
    const std::size_t first = spectrum.binOf(std::min(std::max(filter.lowHz, lowestSongHz), topHz / 2));
    double peakHz = topHz / 2;
    double most = 0;
    for (std::size_t bin = first; bin < spectrum.binOf(topHz); ++bin) {
        const double hz = spectrum.hzOf(bin);
        double excess = 0;
        for (std::size_t near = spectrum.binOf(0.9 * hz); near <= spectrum.binOf(1.1 * hz); ++near)
            excess += std::max(0.0F, powerRatio(spectrum.db[near]) - 2 * floor);
        if (excess * hz * hz > most)
            std::tie(peakHz, most) = std::pair(hz, excess * hz * hz);
    }
    return {peakHz / std::numbers::sqrt2, std::min(peakHz * std::numbers::sqrt2, spectrum.topHz)};
}

SongContour SongContour::of(AudioReader& reader, const Span& span, const SoundFilter& filter,
                            std::span<const FrameRange> marked, const Progress& progress)
{
    const FrameRange range = span.range;
    const Frame step = std::max(toFrames(stepSeconds, reader.format().sampleRate), range.length() / mostSteps + 1);
    SongContour contour{range, step};
    std::vector<float> all;
    Frame clippedSteps = 0;
    for (Frame start = range.start; start < range.end; start += stepsInARead * step) {
        progress.check();
        const FrameRange piece{start, std::min(start + stepsInARead * step, range.end)};
        const std::vector<float> raw = reader.read(piece, span.channel);
        const std::vector<float> kept = readFiltered(reader, filter, piece, span.channel);
        const std::vector<float> band =
            readFiltered(reader, {span.band->lowHz, span.band->highHz}, piece, span.channel);
        for (Frame at = 0; at < piece.length(); at += step) {
            const auto in = [&](const std::vector<float>& samples) {
                return std::span(samples).subspan(at, std::min(step, piece.length() - at));
            };
            contour.song.push_back(std::sqrt(meanProduct(in(band), in(band))));
            all.push_back(std::sqrt(meanProduct(in(kept), in(kept))));
            clippedSteps += std::ranges::any_of(in(raw), [](float sample) { return std::abs(sample) >= fullScale; });
        }
    }
    contour.clipped = clippedSteps > mostClippedShare * all.size();

    std::vector<bool> counts(all.size(), marked.empty());
    for (const FrameRange& each : marked) {
        const FrameRange inside = each.within(range);
        for (Frame at = inside.start; at < inside.end; at += step)
            counts[(at - range.start) / step] = true;
    }
    std::vector<float> counted;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (counts[i])
            counted.push_back(contour.song[i]);
    }
    constexpr float least = 1e-12F;
    const float loud = std::max(quantileOf(counted, loudShare), least);
    const float quiet = std::min(quantileOf(contour.song, quietShare), loud / 2);
    contour.contrastDb = 2 * inDecibels(loud / std::max(quiet, least));
    for (std::size_t i = 0; i < all.size(); ++i) {
        const float song = counts[i] ? std::min(contour.song[i], loud) : quiet;
        contour.disturbance.push_back(std::max(0.0F, all[i] - tolerance * song) / loud);
        contour.song[i] = std::max(0.0F, song - quiet) / (loud - quiet);
    }
    return contour;
}

std::span<const float> SongContour::part(const std::vector<float>& values, FrameRange stretch) const
{
    return std::span(values).subspan((stretch.start - range.start) / step, std::max<Frame>(1, stretch.length() / step));
}

double SongContour::purityOf(FrameRange stretch) const
{
    return std::sqrt(meanOf(part(song, stretch))) / (1 + largestOf(part(disturbance, stretch)));
}

double SongContour::clarityOf(FrameRange stretch) const
{
    const std::span<const float> levels = part(song, stretch);
    const auto edge = static_cast<std::size_t>(std::ceil(edgeShare * levels.size()));
    const double cut = std::max(largestOf(levels.first(edge)), largestOf(levels.last(edge)));
    const double peak = std::max(largestOf(levels), onsetLevel);
    return purityOf(stretch) * (1 - cutCost * cut / peak);
}

FrameRange SongContour::clearest(FrameRange whole, Frame length) const
{
    const Frame room = whole.length() - length;
    if (room <= 0)
        return whole;
    const auto from = [&](Frame start) {
        start = std::clamp(start, whole.start, whole.start + room);
        return FrameRange{start, start + length};
    };
    FrameRange best = from(whole.start + room / 2);
    double most = clarityOf(best);
    for (Frame attempt = 0; attempt <= mostTries; ++attempt) {
        const FrameRange stretch = from(whole.start + room * attempt / mostTries);
        if (const double clarity = clarityOf(stretch); clarity > most)
            std::tie(best, most) = std::pair(stretch, clarity);
    }

    const std::span<const float> levels = part(song, best);
    const auto sounds = [least = onsetLevel * largestOf(levels)](float level) { return level > least; };
    const Frame before = std::ranges::find_if(levels, sounds) - levels.begin();
    const Frame after = std::find_if(levels.rbegin(), levels.rend(), sounds) - levels.rbegin();
    const FrameRange centred = from(best.start + (before - after) * step / 2);
    return clarityOf(centred) >= (1 - edgeShare) * most ? centred : best;
}

} // namespace tymbal
