#pragma once

#include "engine/core/data/Recording.h"
#include "engine/dsp/spectra/SpectrogramTile.h"
#include "widgets/timeline/DisplaySettings.h"
#include "widgets/timeline/Viewport.h"

#include <memory>

namespace tymbal {

/// The plan for showing `viewport`, whose area is in device pixels: at least one column for each pixel, and, unless the
/// settings fix it, a window that blurs time and frequency about equally but never merges pulses that could be seen.
/// Wide views all get the plan of the whole recording, so that one pass over the sound serves them and the overview.
TilePlan planFor(const Viewport& viewport, const AudioFormat& format, const DisplaySettings& settings);

/// Consecutive tiles of one plan, of which some may be missing. Columns and tiles count from the recording's start.
struct TileRun {
    TilePlan plan;
    double framesPerColumn = 1; ///< more than the plan's, where columns are only samples of the sound
    std::int64_t columnsPerTile = 1;
    std::int64_t firstTile = 0;
    std::int64_t endColumn = 0;
    std::vector<std::shared_ptr<const SpectrogramTile>> tiles;

    /// The run, with every tile still missing, that covers `range` of a recording of `frames`.
    static TileRun covering(FrameRange range, Frame frames, const TilePlan& plan);
    /// One tile, stretched over a whole recording of `frames`.
    static TileRun stretching(std::shared_ptr<const SpectrogramTile> tile, Frame frames, const TilePlan& plan);

    /// The frames of `tiles[index]`.
    FrameRange rangeOf(std::size_t index, Frame frames) const;
    bool isWhole() const;

    /// Calls `visit` with the tile and the place in it of each column that begins in pixel `x`, or of the one that
    /// covers it. Returns false, perhaps after some calls, if a tile is missing. An unreadable tile has no columns.
    template <class Visitor>
    bool forEachColumn(const Viewport& viewport, int x, Visitor visit) const
    {
        const double from = viewport.frameAt(x) / framesPerColumn;
        const double to = viewport.frameAt(x + 1) / framesPerColumn;
        const auto first = static_cast<std::int64_t>(to - from < 1 ? (from + to) / 2 : from);
        const auto end = static_cast<std::int64_t>(x + 1 < viewport.area.right() ? to : std::ceil(to));
        std::int64_t tile = first / columnsPerTile - firstTile;
        std::int64_t place = first % columnsPerTile;
        for (std::int64_t column = first; column == first || column < std::min(end, endColumn); ++column) {
            if (tile < 0 || tile >= std::ssize(tiles) || !tiles[tile])
                return false;
            if (place < tiles[tile]->columns())
                visit(*tiles[tile], place);
            if (++place == columnsPerTile) {
                place = 0;
                ++tile;
            }
        }
        return true;
    }
};

} // namespace tymbal
