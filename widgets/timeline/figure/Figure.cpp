#include "widgets/timeline/figure/Figure.h"

#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "widgets/plots/Typesetting.h"
#include "widgets/timeline/figure/FigureLayout.h"
#include "widgets/timeline/painting/ColourMaps.h"
#include "widgets/timeline/painting/SegmentPainter.h"
#include "widgets/timeline/painting/SpectrogramPainter.h"
#include "widgets/timeline/painting/WaveformPainter.h"
#include "widgets/timeline/spectrum/SpectrumPainter.h"

#include <QPainter>

namespace tymbal {
namespace {

constexpr double linePoints = 0.5;
constexpr int mostPixels = 4096;
/// Asking an axis for fewer labels can leave it one, which gives no scale.
constexpr double fewestLevels = 5;

void paintWords(QPainter& painter, const Figure& figure, const FigureLayout& layout)
{
    const double em = figure.options.textPoints;
    for (const auto& [name, colour, corner] : layout.key) {
        const QRectF swatch(corner, QSizeF(0.9 * em, 0.9 * em));
        if (colour.isValid())
            painter.fillRect(swatch, colour);
        paintLine(painter, swatch.bottomRight() + QPointF(0.4 * em, -0.08 * em), name);
    }
    for (const auto& [start, line] : layout.caption)
        paintLine(painter, start, line);
    QFont bold = layout.font;
    bold.setBold(true);
    painter.setFont(bold);
    for (const auto& [start, letter] : layout.letters)
        paintLine(painter, start, letter);
    painter.setFont(layout.font);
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

void paintSpectrogram(QPainter& painter, const Figure& figure, const FigureLayout& panels)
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
                    numberTicks(floorDb, ceilingDb, std::max(panels.colourBar.height() / (2.5 * em), fewestLevels)),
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
                    numberTicks(plot.lowestDb, plot.highestDb, std::max(room, fewestLevels)),
                    QObject::tr("Mean (dB FS)"));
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
    const QSize size = (FigureLayout::bare(*this).spectrogram.size() * options.dpi / 72).toSize();
    return viewportOn(*this, QRect(QPoint(), size.expandedTo({1, 1}).boundedTo({mostPixels, mostPixels})));
}

QString Figure::caption() const
{
    const PlainNumbers plain;
    const QString band = bandText(raster().scale.band);
    const double overlap = 1 - std::min(0.5, static_cast<double>(run.plan.framesPerColumn) / run.plan.window);
    QStringList panels;
    if (options.spectrogram) {
        panels << QObject::tr("Spectrogram, %1: %2 window of %3 samples, %4% overlap.")
                      .arg(band, windowName(run.plan.shape), QString::number(run.plan.window),
                           decimalText(100 * overlap, 'g', 3));
    }
    if (options.oscillogram)
        panels << QObject::tr("Oscillogram.");
    if (options.spectrum)
        panels.insert(options.spectrogram ? 1 : panels.size(), QObject::tr("Mean power spectrum, %1.").arg(band));
    for (int index = 0; panels.size() > 1 && index < panels.size(); ++index)
        panels[index] = aboutPanel(options.letters, index, panels[index]);
    return (panels << QObject::tr("Sample rate %1 kHz.").arg(decimalText(format.sampleRate / 1000.0))).join(' ');
}

void Figure::paint(QPainter& painter) const
{
    const PlainNumbers plain; // in the preview too
    const FigureLayout panels = FigureLayout::of(*this);
    painter.setFont(panels.font);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    painter.setPen(QPen(Qt::black, linePoints, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    paintWords(painter, *this, panels);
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
