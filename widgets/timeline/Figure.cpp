#include "Figure.h"

#include "ColourMaps.h"
#include "NumberText.h"
#include "SegmentPainter.h"
#include "SpectrogramPainter.h"
#include "SpectrumPainter.h"
#include "WaveformPainter.h"

#include <QPainter>

namespace tymbal {
namespace {

constexpr double linePoints = 0.5;
constexpr int mostPixels = 4096;
constexpr double keyRowEms = 1.5;

/// In points. A panel that is left out has no height.
struct Panels {
    QRectF lanes, spectrogram, oscillogram, spectrum, colourBar;

    /// The lowest panel that has time along it.
    QRectF timed() const
    {
        return oscillogram.height() > 0 ? oscillogram : spectrogram.height() > 0 ? spectrogram : lanes;
    }
};

/// For each label, where its swatch starts: in points from the left, and in rows from the top.
using Key = std::vector<std::tuple<const Mark*, double, int>>;

Key keyOf(const Figure& figure, const QFontMetricsF& metrics)
{
    const double em = figure.options.textPoints;
    Key key;
    double x = 0;
    int row = 0;
    for (const Mark* mark :
         figure.options.segments ? figure.marks.labelsIn(figure.span.range) : std::vector<const Mark*>()) {
        const double width = metrics.horizontalAdvance(figure.marks.nameOf(*mark)) + 2.5 * em;
        if (x > 0 && x + width > figure.options.sizePoints().width() - 5 * em)
            std::tie(x, row) = std::pair(0.0, row + 1);
        key.emplace_back(mark, std::exchange(x, x + width), row);
    }
    return key;
}

void paintKey(QPainter& painter, const Figure& figure, const Key& key, double left)
{
    const double em = figure.options.textPoints;
    for (const auto& [mark, x, row] : key) {
        const QRectF swatch(left + x, (0.7 + keyRowEms * row) * em, 0.9 * em, 0.9 * em);
        painter.fillRect(swatch, QColor(figure.marks.colourOf(*mark)));
        painter.drawText(swatch.bottomRight() + QPointF(0.4 * em, -0.08 * em), figure.marks.nameOf(*mark));
    }
}

Panels layOut(const Figure& figure, const Key& key)
{
    const FigureOptions& options = figure.options;
    const double em = options.textPoints;
    const double gap = 0.7 * em;
    const double axis = 3.4 * em;
    const double keyHeight = key.empty() ? 0 : keyRowEms * em * (std::get<int>(key.back()) + 1);
    const QRectF page = QRectF({}, options.sizePoints()).adjusted(5.4 * em, gap + keyHeight, -gap, -axis);
    const bool beside = options.spectrum && options.spectrogram;
    const bool below = options.spectrum && !beside;
    const bool anyLanes = options.segments && !figure.marks.laneName(0).isEmpty();
    const double barWidth = options.spectrogram ? 6 * em : 0;
    const double width = std::max(em, (page.width() - barWidth) * (beside ? 0.82 : 1));

    const double lanesHeight = anyLanes ? 1.5 * em * figure.marks.laneCount() : 0;
    const double weights = 3 * options.spectrogram + options.oscillogram + below;
    const double spacing = gap * (anyLanes + options.spectrogram + options.oscillogram + below - 1) +
                           (below && (anyLanes || options.oscillogram) ? axis : 0);
    const double unit = std::max(1.0, (page.height() - lanesHeight - spacing) / std::max(weights, 1.0));
    double top = page.top();
    const auto next = [&](double height) {
        const QRectF rect(page.left(), top, width, height);
        top += height > 0 ? height + gap : 0;
        return rect;
    };
    Panels panels{next(lanesHeight), next(3 * unit * options.spectrogram), next(unit * options.oscillogram)};
    const QRectF& picture = panels.spectrogram;
    if (beside)
        panels.spectrum = {picture.topRight() + QPointF(gap, 0), QPointF(page.right() - barWidth, picture.bottom())};
    if (below)
        panels.spectrum = {page.left(), page.bottom() - unit, width, unit};
    panels.colourBar = {page.right() - barWidth + gap, picture.top(), 0.9 * em, picture.height()};
    return panels;
}

Viewport viewportOn(const Figure& figure, const QRectF& area)
{
    const Band band = figure.span.band.value_or(figure.format.fullBand());
    return {figure.span.range, FrequencyScale::showing(band, figure.settings.logFrequency, figure.format.sampleRate),
            area};
}

/// Draws an axis, and its title beyond the ticks' text.
void paintTitledAxis(QPainter& painter, const QRectF& plot, Qt::Edge edge, const Ticks& ticks, const QString& title)
{
    paintAxis(painter, plot, edge, ticks);
    const double em = painter.font().pixelSize();
    painter.save();
    if (edge == Qt::BottomEdge) {
        painter.translate(plot.center().x(), plot.bottom() + 2.8 * em);
    } else {
        painter.translate(edge == Qt::LeftEdge ? plot.left() - 4.2 * em : plot.right() + 4.4 * em, plot.center().y());
        painter.rotate(-90);
    }
    painter.drawText(QPointF(-QFontMetricsF(painter.font()).horizontalAdvance(title) / 2, 0), title);
    painter.restore();
}

void paintSpectrogram(QPainter& painter, const Figure& figure, const Panels& panels)
{
    const double em = figure.options.textPoints;
    DisplaySettings settings = figure.settings;
    settings.colourMap = figure.options.inColour ? settings.colourMap : ColourMap::Ink;
    const Viewport raster = figure.raster();
    QImage image(raster.area.size().toSize(), QImage::Format_RGB32);
    colourSpectrogram(image, raster, figure.format.sampleRate, std::array{&figure.run}, *figure.survey, settings);
    painter.drawImage(panels.spectrogram, image);
    const Viewport viewport = viewportOn(figure, panels.spectrogram);
    if (figure.options.segments)
        paintOutlines(painter, viewport, figure.marks, inkOn(settings.colourMap), linePoints, Outlines::Boxes);
    painter.drawRect(panels.spectrogram);
    paintTitledAxis(painter, panels.spectrogram, Qt::LeftEdge,
                    frequencyTicks(viewport.scale, panels.spectrogram.height() / (2.2 * em)),
                    QObject::tr("Frequency (kHz)"));

    const auto [floorDb, ceilingDb] = contrastFor(figure.run, raster, *figure.survey, settings);
    painter.drawImage(panels.colourBar, colourRamp(settings.colourMap).transformed(QTransform().rotate(-90)));
    painter.drawRect(panels.colourBar);
    paintTitledAxis(painter, panels.colourBar, Qt::RightEdge,
                    numberTicks(floorDb, ceilingDb, panels.colourBar.height() / (2.5 * em)),
                    settings.flattenNoise ? QObject::tr("Flattened level (dB)") : QObject::tr("Level (dB FS)"));
}

void paintOscillogram(QPainter& painter, const Figure& figure, const QRectF& area)
{
    const Waveform waveform = Waveform::of(figure.raster(), std::array{&figure.run});
    painter.save();
    painter.setPen(QPen(Qt::black, waveform.samples.empty() ? linePoints / 2 : linePoints, Qt::SolidLine, Qt::FlatCap,
                        Qt::RoundJoin));
    traceWaveform(painter, area, waveform);
    painter.restore();
    painter.drawRect(area);
    paintTitledAxis(painter, area, Qt::LeftEdge, waveform.ticks(), QObject::tr("Amplitude"));
}

void paintSpectrum(QPainter& painter, const Figure& figure, const QRectF& area)
{
    const double em = figure.options.textPoints;
    const bool beside = figure.options.spectrogram;
    const SpectrumPlot plot(*figure.spectrum, viewportOn(figure, area).scale, area,
                            beside ? Qt::Vertical : Qt::Horizontal);
    plot.paint(painter, QColor(0xd8d8d8));
    painter.drawRect(area);
    const double room = beside ? area.width() / (2.6 * em) : area.height() / (2 * em);
    paintTitledAxis(painter, area, beside ? Qt::BottomEdge : Qt::LeftEdge,
                    numberTicks(plot.lowestDb, plot.highestDb, room), QObject::tr("Mean (dB FS)"));
    if (!beside)
        paintTitledAxis(painter, area, Qt::BottomEdge, frequencyTicks(plot.scale, area.width() / (4 * em)),
                        QObject::tr("Frequency (kHz)"));
}

void paintLanes(QPainter& painter, const Figure& figure, const QRectF& area)
{
    const std::vector<MarkRow> rows = figure.marks.rows(figure.span.range, static_cast<int>(area.width() / linePoints));
    const double height = area.height() / rows.size();
    for (int index = 0; index < std::ssize(rows); ++index) {
        const QRectF lane(area.left(), area.top() + index * height, area.width(), height);
        paintLane(painter, lane, rows[index], figure.marks, Qt::white, Qt::black);
        paintLaneName(painter, lane, figure.marks.laneName(index));
    }
}

void paintTimeAxis(QPainter& painter, const Figure& figure, const QRectF& area)
{
    const double seconds = toSeconds(figure.span.range.length(), figure.format.sampleRate);
    const auto [length, title] = seconds < 1     ? std::pair(seconds * 1000, QObject::tr("Time (ms)"))
                                 : seconds < 300 ? std::pair(seconds, QObject::tr("Time (s)"))
                                                 : std::pair(seconds / 60, QObject::tr("Time (min)"));
    paintTitledAxis(painter, area, Qt::BottomEdge,
                    numberTicks(0, length, area.width() / (4 * figure.options.textPoints)), title);
}

} // namespace

Viewport Figure::raster() const
{
    const QSize size = (layOut(*this, {}).spectrogram.size() * options.dpi / 72).toSize();
    return viewportOn(*this, QRect(QPoint(), size.expandedTo({1, 1}).boundedTo({mostPixels, mostPixels})));
}

void Figure::paint(QPainter& painter) const
{
    const PlainNumbers plain; // in the preview too
    QFont font = painter.font();
    font.setPixelSize(options.textPoints);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    painter.setPen(QPen(Qt::black, linePoints, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    const Key key = keyOf(*this, QFontMetricsF(font));
    const Panels panels = layOut(*this, key);
    paintKey(painter, *this, key, panels.lanes.left());
    if (panels.lanes.height() > 0)
        paintLanes(painter, *this, panels.lanes);
    if (options.spectrogram)
        paintSpectrogram(painter, *this, panels);
    if (options.oscillogram)
        paintOscillogram(painter, *this, panels.oscillogram);
    if (options.spectrum)
        paintSpectrum(painter, *this, panels.spectrum);
    if (panels.timed().height() > 0)
        paintTimeAxis(painter, *this, panels.timed());
}

} // namespace tymbal
