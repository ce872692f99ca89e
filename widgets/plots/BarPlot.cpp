#include "BarPlot.h"

#include "NumberText.h"
#include "SeriesColours.h"

#include <QFontMetrics>

#include <array>

namespace tymbal {
namespace {

// In ems, with the space around it:
constexpr double thinnestBar = 1.4;
constexpr double thickestBar = 2.6;

/// Lays the legend's entries in lines from `left`, and gives the height that they take.
int layOutLegend(BarChart& chart, int left, int width, const PlotStyle& style)
{
    std::vector<std::pair<QString*, QRect*>> entries;
    entries.reserve(chart.series.size() + 1);
    for (BarSeries& series : chart.series)
        entries.emplace_back(&series.name, &series.legendRect);
    entries.emplace_back(&chart.lineName, &chart.lineLegendRect);
    std::erase_if(entries, [](const auto& entry) { return entry.first->isEmpty(); });

    const int around = style.ems(2.8);
    for (const auto& [name, rect] : entries) {
        *name = QFontMetrics(style.font).elidedText(*name, Qt::ElideMiddle, width - around);
        left = std::min(left, width - style.widthOf(*name) - around);
    }
    QRect last(left, style.ems(0.4), 0, entries.empty() ? 0 : style.lineHeight());
    for (const auto& [name, rect] : entries) {
        *rect = QRect(last.right() + 1, last.top(), style.widthOf(*name) + around, style.lineHeight());
        if (rect->right() > width)
            rect->moveTopLeft({left, last.bottom() + 1});
        last = *rect;
    }
    return last.bottom() + style.ems(0.6);
}

} // namespace

BarSeries& BarPlot::addSeries(const QString& name)
{
    return series.emplace_back(BarSeries{name, QColor(seriesColours[series.size() % seriesColours.size()])});
}

Drawing drawBars(const BarPlot& plot, QSize room, const PlotStyle& style)
{
    BarChart chart{.series = plot.series, .lineName = plot.lineName, .lineValue = plot.lineValue};
    PlotFrame& frame = chart.frame;
    frame.down.to = plot.rows.size();
    int nameWidth = 0;
    for (int row = 0; row < plot.rows.size(); ++row) {
        const QString name =
            QFontMetrics(style.font).elidedText(plot.rows[row].simplified(), Qt::ElideMiddle, room.width() * 11 / 20);
        frame.down.labels[row + 0.5] = name;
        nameWidth = std::max(nameWidth, style.widthOf(name));
    }

    const int left = nameWidth + style.ems(1.2);
    const int top = layOutLegend(chart, left, room.width(), style);
    const int foot = 2 * style.lineHeight() + style.ems(1);
    const double bars = plot.rows.size() * plot.series.size();
    frame.rect =
        QRect(left, top, room.width() - left - style.widthOf("0.000") - style.ems(1),
              std::clamp(room.height() - top - foot, style.ems(thinnestBar * bars), style.ems(thickestBar * bars)));

    frame.across.to = plot.axisEnd;
    frame.across.title = plot.axisTitle;
    const int steps = frame.rect.width() > style.ems(15) ? 5 : 1;
    for (int step = 0; step <= steps; ++step)
        frame.across.labels[plot.axisEnd * step / steps] = decimalText(plot.axisEnd * step / steps);
    return {.size = {room.width(), top + frame.rect.height() + foot}, .style = style, .barCharts = {chart}};
}

Drawing barFigure(const BarPlot& plot, const PageOptions& page)
{
    const PlotStyle style = PlotStyle::onPaper(page.textPoints);
    Drawing drawing = drawBars(plot, {std::max<int>(page.widthMm * PlotStyle::unitsPerMm, style.ems(24)), 0}, style);
    drawing.addCaption(plot.caption);
    return drawing;
}

} // namespace tymbal
