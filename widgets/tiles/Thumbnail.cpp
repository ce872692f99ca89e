#include "widgets/tiles/Thumbnail.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"
#include "engine/core/text/Text.h"
#include "widgets/timeline/painting/Axes.h"
#include "widgets/timeline/painting/ColourMaps.h"
#include "widgets/timeline/painting/SpectrogramPainter.h"

#include <QPainter>

namespace tymbal {
namespace {

constexpr double contextShare = 0.12;
constexpr double shortestSeconds = 0.04;
/// As in the timeline: a narrower range makes noise glare, and a wider one hides faint songs.
constexpr int narrowestRangeDb = 30;
constexpr int widestRangeDb = 60;

FrameRange rangeShowing(FrameRange range, const AudioFormat& format)
{
    range.end = std::min(range.end, range.start + toFrames(Thumbnail::longestSeconds, format.sampleRate));
    const Frame margin = std::max(static_cast<Frame>(contextShare * range.length()),
                                  (toFrames(shortestSeconds, format.sampleRate) - range.length()) / 2);
    return FrameRange{range.start - margin, range.end + margin}.within(format.whole());
}

Band bandShowing(std::optional<Band> asked, const AudioFormat& format)
{
    const Band full = format.fullBand();
    return asked && asked->lowHz < std::min(asked->highHz, full.highHz)
               ? Band{asked->lowHz, std::min(asked->highHz, full.highHz)}
               : full;
}

/// A window that blurs time and frequency about equally on the image, and has no more bins than are of use.
TilePlan planShowing(const Viewport& viewport, int sampleRate)
{
    const double binPerRow = sampleRate * viewport.area.height() / viewport.scale.band.widthHz();
    const double window = std::min(2 * binPerRow, 2 * std::sqrt(viewport.framesPerPixel() * binPerRow));
    return {WindowShape::Hann, static_cast<int>(floorToPowerOfTwo(std::clamp(window, 64.0, 2048.0))),
            floorToPowerOfTwo(viewport.framesPerPixel())};
}

/// From the median level that is shown to the highest in `song`.
DisplaySettings contrastOf(const SpectrogramTile& tile, Band shown, Band song, int sampleRate)
{
    const auto within = [&](std::span<const TileLevel> column, Band band) {
        const auto bin = [&](double hz) { return std::clamp(hz * 2 / sampleRate, 0.0, 1.0) * (tile.bins - 1); };
        const auto first = static_cast<std::size_t>(bin(band.lowHz));
        return column.subspan(first, static_cast<std::size_t>(bin(band.highHz)) + 1 - first);
    };
    std::vector<int> countAtDb(-silentLevel / levelsPerDb + 1);
    int count = 0;
    TileLevel loudest = silentLevel;
    for (std::int64_t column = 0; column < tile.columns(); ++column) {
        loudest = std::max(loudest, std::ranges::max(within(tile.column(column), song)));
        const auto levels = within(tile.column(column), shown);
        for (std::size_t bin = column % 4; bin < levels.size(); bin += 4, ++count)
            ++countAtDb[std::max(0, -levels[bin] / levelsPerDb)];
    }
    int medianDepth = 0;
    for (int louder = countAtDb[0]; 2 * louder < count;)
        louder += countAtDb[++medianDepth];
    const int floorDb = std::max(-medianDepth, loudest / levelsPerDb - widestRangeDb);
    return {.automaticRange = false,
            .floorDb = floorDb,
            .ceilingDb = std::max(loudest / levelsPerDb, floorDb + narrowestRangeDb)};
}

} // namespace

Thumbnail makeThumbnail(const ThumbnailRequest& request, const Progress& progress)
{
    AudioReader reader(request.path, request.sampleRate);
    const AudioFormat& format = reader.format();
    if (request.span.range.within(format.whole()).empty())
        throw FileError(request.path, QObject::tr("ends before this sound starts"));
    const FrameRange range = rangeShowing(request.span.range, format);
    const Band band = bandShowing(request.band, format);
    const QSize size = request.pixels.expandedTo({1, 1});
    const Viewport viewport{{0, range.length()}, {band}, QRectF({}, size)};

    const TilePlan plan = planShowing(viewport, format.sampleRate);
    auto tile =
        std::make_shared<SpectrogramTile>(TileAnalyser(plan).analyse(reader, request.span.channel, range, progress));
    DisplaySettings settings = contrastOf(*tile, band, request.span.band.value_or(band), format.sampleRate);
    settings.colourMap = request.colourMap;
    const TileRun run = TileRun::stretching(std::move(tile), range.length(), plan);
    QImage image(size, QImage::Format_RGB32);
    colourSpectrogram(image, viewport, format.sampleRate, std::array{&run}, {}, settings);

    const FrameRange span{request.span.range.start - range.start, request.span.range.end - range.start};
    const QRectF whole(0, 0, 1, 1);
    return {image, band, toSeconds(range.length(), format.sampleRate),
            viewport.on(whole).rectOf(span, request.span.band) & whole};
}

void paintThumbnail(QPainter& painter, const QRect& rect, const Thumbnail* thumbnail, ColourMap colourMap)
{
    QColor ground = colourTable(colourMap).front();
    painter.fillRect(rect, ground);
    if (!thumbnail)
        return;
    painter.save();
    painter.setFont(captionFont(painter.font()));
    const QColor ink = inkOn(colourMap);
    const QRect inside = rect.adjusted(3, 1, -3, -1);
    if (thumbnail->image.isNull()) {
        painter.setPen(ink);
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, QObject::tr("Cannot be read"));
        painter.restore();
        return;
    }
    painter.drawImage(rect, thumbnail->image);
    const QRect span =
        QTransform(rect.width(), 0, 0, rect.height(), rect.x(), rect.y()).mapRect(thumbnail->span).toRect();
    ground.setAlpha(130);
    for (const QRect& outside : QRegion(rect).subtracted(span))
        painter.fillRect(outside, ground);
    ground.setAlpha(170);
    painter.setPen(ink);
    painter.setBackground(ground);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, bandText(thumbnail->band));
    painter.drawText(inside, Qt::AlignRight | Qt::AlignTop, durationText(thumbnail->seconds));
    painter.restore();
}

} // namespace tymbal
