#include "widgets/plate/drawing/PlateSheet.h"

#include "engine/core/Error.h"
#include "engine/core/text/NumberText.h"
#include "widgets/export/FigureFile.h"
#include "widgets/plots/SeriesColours.h"
#include "widgets/plots/Typesetting.h"
#include "widgets/timeline/figure/SoundPanels.h"
#include "widgets/timeline/painting/ColourMaps.h"

#include <QPainter>

namespace tymbal {
namespace {

using Panel = PlateLayout::Panel;

/// Leaves a spectrum's peak clear of its frame.
constexpr double headroomShare = 0.04;

QPen curvePen(const PlatePanel& panel, std::size_t index)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    constexpr std::array<QRgb, 2> greys{0x000000, 0x909090};
    if (panel.sounds.size() == 1)
        return {Qt::black, panelLinePoints, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
    // Black comes first, and thin lines need darker hues than dots and bars do.
    const std::size_t inks = panel.inColour ? seriesColours.size() + 1 : greys.size();
    const std::size_t ink = index % inks;
    const QColor colour = panel.inColour && ink > 0 ? QColor(seriesColours[ink - 1]).darker(112) : QColor(greys[ink]);
    return {colour, 1.5 * panelLinePoints, dashes[index / inks % dashes.size()], Qt::FlatCap, Qt::RoundJoin};
}

void write(QPainter& painter, const PlateLayout::Words& words)
{
    if (!words.text.isEmpty())
        paintLine(painter, words.start, words.text);
}

void paintSpectra(QPainter& painter, const Panel& panel, const PanelPicture& picture)
{
    const double em = painter.font().pixelSize();
    std::vector<SpectrumCurve> curves;
    for (const PowerSpectrum& spectrum : picture.spectra) {
        SpectrumPlot plot(spectrum, {picture.panel.shownBand()}, panel.area, Qt::Horizontal);
        plot.lowestDb = -picture.panel.rangeDb;
        plot.highestDb = headroomShare * picture.panel.rangeDb;
        curves.push_back({plot, curvePen(picture.panel, curves.size())});
    }
    paintSpectrumPanel(painter, curves, QObject::tr("Relative level (dB)"), PlateLayout::titleEms);
    for (std::size_t i = 0; i < panel.key.size(); ++i) {
        const QPointF end = panel.key[i].start - QPointF(0.4 * em, 0.3 * em);
        painter.save();
        painter.setPen(curves[i].pen);
        painter.drawLine(end - QPointF(PlateLayout::swatchEms * em, 0), end);
        painter.restore();
        write(painter, panel.key[i]);
    }
}

void paintPicture(QPainter& painter, const Panel& panel, const PanelPicture& picture)
{
    const QRectF filled(panel.area.topLeft(), picture.sizePoints);
    if (!picture.failure.isEmpty()) {
        painter.fillRect(panel.area, QColor(0xeeeeee));
        painter.drawText(panel.area, Qt::AlignCenter | Qt::TextWordWrap, QObject::tr("The sound cannot be read"));
    } else if (picture.panel.kind == PanelKind::Oscillogram) {
        paintOscillogramPanel(painter, filled, picture.waveform);
    } else if (picture.panel.kind == PanelKind::Spectrogram) {
        const FrequencyScale scale{picture.panel.shownBand()};
        paintSpectrogramPanel(painter, filled, picture.spectrogram,
                              panel.frequencyAxis ? std::optional(scale) : std::nullopt, PlateLayout::titleEms);
    } else {
        paintSpectra(painter, panel, picture);
    }
}

void paintShades(QPainter& painter, const Panel& panel, const PanelPicture& picture)
{
    if (panel.shades.isEmpty())
        return;
    painter.drawImage(panel.shades, colourRamp(picture.colourMap()));
    painter.drawRect(panel.shades);
    for (const PlateLayout::Words& level : panel.shadeLevels)
        write(painter, level);
}

void paintMarks(QPainter& painter, const Panel& panel)
{
    painter.save();
    QFont bold = painter.font();
    bold.setBold(true);
    painter.setFont(bold);
    write(painter, panel.letter);
    painter.restore();
    write(painter, panel.name);
    for (const auto& [detail, box, letters] : panel.brackets) {
        painter.drawPolyline(QPolygonF({box.topLeft(), box.bottomLeft(), box.bottomRight(), box.topRight()}));
        write(painter, letters);
    }
    if (panel.barSeconds > 0) {
        painter.fillRect(panel.bar, Qt::black);
        write(painter, panel.barText);
    }
}

} // namespace

PlateSheet PlateSheet::of(const Plate& plate, const PlateSheet* earlier, const Progress& progress)
{
    PlateSheet sheet{plate, PlateLayout::of(plate)};
    const auto known = earlier ? earlier->pictures : sheet.pictures;
    for (const Panel& each : sheet.layout.panels) {
        const PlatePanel& panel = plate.at(each.place);
        const auto same =
            std::ranges::find_if(known, [&](const auto& picture) { return picture->isOf(panel, each.area.size()); });
        sheet.pictures.push_back(same != known.end() ? *same
                                                     : std::make_shared<const PanelPicture>(
                                                           PanelPicture::of(panel, each.area.size(), progress)));
        progress.advance(1.0 / sheet.layout.panels.size());
    }
    return sheet;
}

QString PlateSheet::failure() const
{
    const auto failed = std::ranges::find_if(pictures, [](const auto& picture) { return !picture->failure.isEmpty(); });
    return failed == pictures.end() ? QString() : (*failed)->failure;
}

void PlateSheet::paint(QPainter& painter) const
{
    const PlainNumbers plain; // in the preview too
    prepareForPanels(painter, plate.page.textPoints);
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        const Panel& panel = layout.panels[i];
        paintPicture(painter, panel, *pictures[i]);
        paintShades(painter, panel, *pictures[i]);
        paintMarks(painter, panel);
        if (panel.timeAxisY) {
            const QRectF line(panel.area.left(), *panel.timeAxisY, panel.area.width(), 0);
            painter.drawLine(line.topLeft(), line.topRight());
            paintTimeAxis(painter, line, pictures[i]->panel.seconds);
        }
    }
}

void PlateSheet::save(const QString& path) const
{
    if (pictures.empty())
        throw Error(QObject::tr("The plate has no panels."));
    if (!failure().isEmpty())
        throw Error(failure());
    saveFigure(path, layout.size, plate.page.dpi, [this](QPainter& painter) { paint(painter); });
}

} // namespace tymbal
