#include "engine/dsp/EdgeSnapping.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Progress.h"
#include "engine/dsp/spectra/SpectrogramTile.h"

namespace tymbal {
namespace {

constexpr int leastContrast = 10 * levelsPerDb;
/// An edge lies half-way between quiet and loud, but no further than this below loud, where a window's skirts begin.
constexpr int deepestEdge = 15 * levelsPerDb;
constexpr double rumbleHz = 500;

/// The level of the strongest bin of `band`, column by column.
std::vector<TileLevel> envelopeOf(const SpectrogramTile& tile, Band band, double topHz)
{
    const auto binOf = [&](double hz) { return std::lround(std::clamp(hz / topHz, 0.0, 1.0) * (tile.bins - 1)); };
    const long first = binOf(band.lowHz);
    const long count = std::max(0L, binOf(band.highHz) - first) + 1;
    std::vector<TileLevel> envelope(tile.columns());
    for (std::int64_t column = 0; column < tile.columns(); ++column)
        envelope[column] = std::ranges::max(tile.column(column).subspan(first, count));
    return envelope;
}

/// `inwards` is 1 for a span's start and -1 for its end.
Frame snapEdge(AudioReader& reader, const Span& span, Frame edge, Frame reach, int inwards)
{
    const AudioFormat& format = reader.format();
    reach = std::min<Frame>(reach, 2 * format.sampleRate);
    const FrameRange range = FrameRange{edge - reach, edge + reach}.within(format.whole());
    if (!range.contains(edge))
        return edge;
    // About 2 ms, or as long as it takes to keep a narrow band apart from its neighbours.
    const double seconds = span.band ? std::max(0.002, 4 / span.band->widthHz()) : 0.002;
    const int window = static_cast<int>(floorToPowerOfTwo(std::clamp(seconds * format.sampleRate, 16.0, 2048.0)));
    const TilePlan plan{WindowShape::Hann, window, floorToPowerOfTwo(std::max(window / 8.0, reach / 512.0))};
    const double topHz = format.fullBand().highHz;
    const Band band = span.band.value_or(Band{std::max(rumbleHz, 4 * topHz / window), topHz});
    const std::vector<TileLevel> envelope =
        envelopeOf(TileAnalyser(plan).analyse(reader, span.channel, range, {}), band, topHz);

    std::vector<TileLevel> sorted = envelope;
    std::ranges::sort(sorted);
    const int quiet = sorted[sorted.size() / 10];
    const int loud = sorted.back();
    if (loud - quiet < leastContrast)
        return edge;
    const int threshold = std::max((quiet + loud) / 2, loud - deepestEdge);
    const Frame here = (edge - range.start) / plan.framesPerColumn;
    const bool inSound = envelope[here] >= threshold;
    const int step = inSound ? -inwards : inwards;
    for (Frame column = here + step; column >= 0 && column < std::ssize(envelope); column += step) {
        if ((envelope[column] >= threshold) != inSound)
            return range.start + std::max(column, column - step) * plan.framesPerColumn;
    }
    return edge;
}

} // namespace

Span snapToSound(AudioReader& reader, Span span, SnapReach reach)
{
    const FrameRange snapped{snapEdge(reader, span, span.range.start, reach.start, 1),
                             snapEdge(reader, span, span.range.end, reach.end, -1)};
    if (!snapped.empty())
        span.range = snapped;
    return span;
}

std::vector<Span> snapToSound(AudioReader& reader, std::vector<Span> spans, const Progress& progress)
{
    for (Span& span : spans) {
        const Frame reach = std::min(span.range.length() / 2, toFrames(0.05, reader.format().sampleRate));
        span = snapToSound(reader, span, {reach, reach});
        progress.advance(1.0 / spans.size());
    }
    return spans;
}

} // namespace tymbal
