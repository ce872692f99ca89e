#include "widgets/timeline/painting/WaveformPainter.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/core/text/NumberText.h"
#include "widgets/timeline/painting/SegmentPainter.h"

#include <QPainter>
#include <QPalette>

namespace tymbal {
namespace {

constexpr double quietestLimit = 1e-5;
/// The share of the panel's height that the limit reaches.
constexpr double headroom = 0.92;

/// One entry for each pixel column, laid out so that a row of pixels is one vectorised loop.
struct Bars {
    std::vector<int> top, bottom, innerTop, innerBottom;
    std::vector<QRgb> outer, inner;
};

constexpr Vectorised colourRow = [](const Bars& bars, int y, QRgb paper, QRgb* __restrict pixels) {
    const std::size_t count = bars.top.size();
    for (std::size_t x = 0; x < count; ++x) {
        const QRgb outer = bars.outer[x];
        const QRgb inner = bars.inner[x];
        const QRgb colour = (y >= bars.innerTop[x]) & (y <= bars.innerBottom[x]) ? inner : outer;
        pixels[x] = (y >= bars.top[x]) & (y <= bars.bottom[x]) ? colour : paper;
    }
};

double decadeOf(double value)
{
    return std::pow(10, std::floor(std::log10(value)));
}

/// Stretched to meet the one before it, so that a steep wave has no gaps.
Extent joinedExtent(const std::vector<Extent>& extents, std::size_t x)
{
    const Extent& before = extents[x > 0 ? x - 1 : 0];
    return {std::min(extents[x].lowest, before.highest), std::max(extents[x].highest, before.lowest),
            extents[x].meanSquare};
}

} // namespace

QColor waveformColour(const QPalette& palette)
{
    return mixed(palette.base().color(), mixed(palette.text().color(), QColor(0x5b86b8), 0.45), 0.85);
}

Waveform Waveform::of(const Viewport& viewport, std::span<const TileRun* const> runs)
{
    Waveform waveform;
    Extent all;
    Frame seen = 0;
    const auto extentAt = [&](const Viewport& view, int x) {
        Extent extent;
        for (const TileRun* run : runs) {
            Frame count = 0;
            if (run->forEachColumn(view, x, [&](const SpectrogramTile& tile, std::int64_t column) {
                    extent.include(tile.extents[column], count++);
                }))
                break;
        }
        all.include(extent, seen++);
        return extent;
    };
    if (viewport.framesPerPixel() < 0.5 && !runs.empty() && runs.front()->isWhole()) {
        const Viewport bySample = viewport.on(QRectF(0, 0, viewport.range.length(), 1));
        for (int x = 0; x < viewport.range.length(); ++x)
            waveform.samples.push_back(extentAt(bySample, x).highest);
    } else {
        for (int x = 0; x < viewport.area.width(); ++x)
            waveform.extents.push_back(extentAt(viewport, x));
    }
    if (all.lowest == 0 && all.highest == 0)
        return waveform;
    const double middle = all.lowest / 2.0 + all.highest / 2.0;
    const double swing = std::max(quietestLimit, all.highest - middle);
    if (std::abs(middle) > swing / 2)
        waveform.centre = std::round(middle / decadeOf(swing)) * decadeOf(swing);
    const double peak = std::max({quietestLimit, all.highest - waveform.centre, waveform.centre - all.lowest});
    const double decades = peak / decadeOf(peak);
    waveform.limit = decadeOf(peak) * (decades > 1 && decades < 1.5 ? 1.5 : std::ceil(decades));
    return waveform;
}

double Waveform::shareOf(double amplitude) const
{
    return 0.5 + headroom / 2 * std::clamp((amplitude - centre) / limit, -1 / headroom, 1 / headroom);
}

Ticks Waveform::ticks() const
{
    Ticks ticks;
    for (const double amplitude : {centre + limit, centre, centre - limit}) {
        const double rounded = std::round(amplitude / quietestLimit) * quietestLimit;
        ticks.push_back({shareOf(amplitude), decimalText(rounded, 'g', 4).replace('-', QChar(0x2212))});
    }
    return ticks;
}

void colourWaveform(QImage& image, const Waveform& waveform, std::span<const QRgb> colours, QRgb paper)
{
    const auto rowOf = [&](double value) { return static_cast<int>(image.height() * (1 - waveform.shareOf(value))); };
    Bars bars;
    for (std::size_t x = 0; x < waveform.extents.size(); ++x) {
        const Extent extent = joinedExtent(waveform.extents, x);
        const double rms = std::sqrt(std::max(0.0, extent.meanSquare - waveform.centre * waveform.centre));
        bars.top.push_back(rowOf(extent.highest));
        bars.bottom.push_back(rowOf(extent.lowest));
        bars.innerTop.push_back(rowOf(waveform.centre + rms));
        bars.innerBottom.push_back(rowOf(waveform.centre - rms));
        const bool same = x > 0 && colours[x] == colours[x - 1];
        bars.outer.push_back(same ? bars.outer.back() : mixed(paper, colours[x], 0.68).rgb());
        bars.inner.push_back(colours[x]);
    }
    for (int y = 0; y < image.height(); ++y)
        colourRow(bars, y, paper, reinterpret_cast<QRgb*>(image.scanLine(y)));
}

void traceWaveform(QPainter& painter, const QRectF& area, const Waveform& waveform)
{
    const std::size_t count = std::max(waveform.samples.size(), waveform.extents.size());
    const double step = area.width() / count;
    const auto pointOf = [&](std::size_t index, double value) {
        return QPointF(area.left() + (index + 0.5) * step, area.bottom() - area.height() * waveform.shareOf(value));
    };
    QPolygonF points;
    for (std::size_t i = 0; i < count; ++i)
        points << pointOf(i, waveform.samples.empty() ? waveform.extents[i].highest : waveform.samples[i]);
    for (std::size_t i = waveform.extents.size(); i-- > 0;)
        points << pointOf(i, waveform.extents[i].lowest);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(painter.pen().color());
    if (waveform.samples.empty()) {
        painter.drawPolygon(points);
    } else {
        painter.drawPolyline(points);
        const double radius = 2 * std::max(painter.pen().widthF(), 0.5);
        for (const QPointF& point : step > 6 * radius ? points : QPolygonF())
            painter.drawEllipse(point, radius, radius);
    }
    painter.restore();
}

} // namespace tymbal
