#include "widgets/timeline/painting/TileRun.h"

namespace tymbal {
namespace {

/// A tile is a few milliseconds of work at most, so that urgent ones never wait long for a thread.
constexpr Frame mostTileFrames = 1 << 22;
constexpr Frame mostTileColumns = 256;
/// The picture of a whole recording keeps at most this many levels (16 MB).
constexpr double mostOverviewLevels = 1 << 23;
/// Pulses at 100 a second stay apart in a window this long.
constexpr double pulseSeconds = 0.006;

int automaticWindow(const Viewport& viewport, int sampleRate)
{
    // The real height is left out, so that the window holds while the view is resized.
    constexpr double rows = 512;
    const double hzPerRow = (viewport.scale.hzAt(0.5 + 0.5 / rows) - viewport.scale.hzAt(0.5 - 0.5 / rows));
    const double binPerRow = sampleRate / hzPerRow;
    double window = std::min(binPerRow / 2, 1.4 * std::sqrt(2 * viewport.framesPerPixel() * binPerRow));
    if (viewport.framesPerPixel() < pulseSeconds * sampleRate)
        window = std::min(window, std::max(pulseSeconds * sampleRate, 16 * sampleRate / viewport.scale.band.widthHz()));
    return static_cast<int>(floorToPowerOfTwo(std::clamp(window * 1.01, 64.0, 4096.0)));
}

} // namespace

TilePlan planFor(const Viewport& viewport, const AudioFormat& format, const DisplaySettings& settings)
{
    TilePlan plan{settings.windowShape,
                  settings.windowSize > 0 ? settings.windowSize : automaticWindow(viewport, format.sampleRate)};
    const Frame widest =
        std::max<Frame>(4 * plan.window, 2 * floorToPowerOfTwo(format.frames / mostOverviewLevels * plan.bins()));
    plan.framesPerColumn = std::min(widest, floorToPowerOfTwo(viewport.framesPerPixel()));
    return plan;
}

TileRun TileRun::covering(FrameRange range, Frame frames, const TilePlan& plan)
{
    const Frame step = plan.framesPerColumn;
    const Frame columns = std::clamp<Frame>(mostTileFrames / step, 1, mostTileColumns);
    range = range.within({0, frames});
    TileRun run{plan, static_cast<double>(step), columns, range.start / (columns * step),
                (range.end + step - 1) / step};
    run.tiles.resize((run.endColumn + columns - 1) / columns - run.firstTile);
    run.endColumn = std::min((frames + step - 1) / step, (run.firstTile + std::ssize(run.tiles)) * columns);
    return run;
}

TileRun TileRun::stretching(std::shared_ptr<const SpectrogramTile> tile, Frame frames, const TilePlan& plan)
{
    const std::int64_t columns = std::max<std::int64_t>(1, tile->columns());
    return {plan, static_cast<double>(frames) / columns, columns, 0, columns, {std::move(tile)}};
}

FrameRange TileRun::rangeOf(std::size_t index, Frame frames) const
{
    const Frame length = columnsPerTile * plan.framesPerColumn;
    const Frame start = (firstTile + static_cast<Frame>(index)) * length;
    return {start, std::min(start + length, frames)};
}

bool TileRun::isWhole() const
{
    return std::ranges::find(tiles, nullptr) == tiles.end();
}

} // namespace tymbal
