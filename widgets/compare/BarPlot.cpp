#include "widgets/compare/BarPlot.h"

#include "engine/core/text/NumberText.h"
#include "widgets/plots/SeriesColours.h"
#include "widgets/plots/Typesetting.h"

namespace tymbal {
namespace {

// In ems, with the space around it:
constexpr double thinnestPlainBar = 0.4;
constexpr double thinnestNumberedBar = 1.25;
constexpr double usualBar = 1.4;
constexpr double thickestBar = 2.6;
constexpr double shortestSharedAxis = 10;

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
        *name = wrapped(*name, style.font, width - around - style.ems(1)).plain();
        left = std::min(left, width - style.widthOf(*name) - around);
    }
    QRect last(left, style.ems(0.4), 0, 0);
    int foot = last.top();
    for (const auto& [name, rect] : entries) {
        *rect =
            QRect(last.right() + 1, last.top(), style.widthOf(*name) + around, lineCount(*name) * style.lineHeight());
        if (rect->right() > width)
            rect->moveTopLeft({left, foot});
        last = *rect;
        foot = std::max(foot, last.bottom() + 1);
    }
    return foot + style.ems(0.6);
}

/// A plot's rows, dealt into one or more columns that have an axis each.
class BarLayout {
public:
    BarLayout(const BarPlot& plot, int width, const PlotStyle& style, int columns, bool numbered)
        : m_style(style),
          m_width(width),
          m_columns(columns),
          m_rows((plot.rows.size() + columns - 1) / columns),
          m_chart{.series = plot.series, .lineName = plot.lineName, .lineValue = plot.lineValue, .numbered = numbered}
    {
        for (const StyledText& row : plot.rows) {
            const StyledText& name = m_names.emplace_back(wrapped(row, style.font, width * 0.55));
            m_left = std::max(m_left, style.widthOf(name) + style.ems(1.2));
            m_nameHeight = std::max(m_nameHeight, style.ems(1.15) + (lineCount(name) - 1) * style.ems(1.5));
        }
        m_top = layOutLegend(m_chart, m_left, width, style);
        PlotAxis& axis = m_chart.frame.across;
        axis.to = plot.axisEnd;
        axis.title = wrapped(plot.axisTitle, style.font, axisLength() + 2 * style.ems(1)).plain();
        const int labelWidth = style.widthOf(decimalText(plot.axisEnd / 5)) + style.ems(0.8);
        const int steps = axisLength() > 5 * labelWidth ? 5 : axisLength() > 3 * labelWidth ? 2 : 1;
        for (int step = 0; step <= steps; ++step)
            axis.labels[plot.axisEnd * step / steps] = decimalText(plot.axisEnd * step / steps);
    }

    int axisLength() const
    {
        return m_width / m_columns - m_left - m_style.ems(1.2) - (m_chart.numbered ? m_style.widthOf("0.000") : 0);
    }

    /// With bars of this many ems, where the names allow.
    int heightFor(double bar) const { return around() + m_rows * std::max(m_nameHeight, m_style.ems(bar * bars())); }

    Drawing draw(int height) const
    {
        Drawing drawing{.size = {m_width, height}, .style = m_style};
        for (int first = 0; first < std::ssize(m_names); first += m_rows) {
            const int count = std::min<int>(m_rows, m_names.size() - first);
            BarChart& chart = drawing.barCharts.emplace_back(m_chart);
            chart.frame.rect = QRect(first / m_rows * (m_width / m_columns) + m_left, m_top, axisLength(),
                                     (height - around()) * count / m_rows);
            chart.frame.down = {1.0 * first, 1.0 * first + count};
            for (int row = first; row < first + count; ++row)
                chart.frame.down.labels[row + 0.5] = m_names[row];
            if (first > 0) {
                chart.lineLegendRect = {};
                for (BarSeries& series : chart.series)
                    series.legendRect = {};
            }
        }
        return drawing;
    }

private:
    double bars() const { return m_chart.series.size(); }
    int around() const
    {
        return m_top + (1 + lineCount(m_chart.frame.across.title)) * m_style.lineHeight() + m_style.ems(1);
    }

    PlotStyle m_style;
    int m_width;
    int m_columns;
    int m_rows; ///< in a column
    BarChart m_chart;
    std::vector<StyledText> m_names;
    int m_nameHeight = 0;
    int m_left = 0;
    int m_top = 0;
};

/// To fit the page the rows go into two columns, and then the bars lose their numbers.
Drawing barsOnPaper(const BarPlot& plot, const PageOptions& page, const PlotStyle& style)
{
    const int width = std::max(page.room().width(), style.ems(24));
    Drawing captioned{{width, 0}, style};
    captioned.setCaption(plot.caption, page);
    const int room = page.room().height() - captioned.size.height() - 1;
    Drawing drawing;
    for (const auto& [columns, numbered] : {std::pair(1, true), {2, true}, {1, false}, {2, false}}) {
        const BarLayout layout(plot, width, style, columns, numbered);
        if (columns > 1 && layout.axisLength() < style.ems(shortestSharedAxis))
            continue;
        const int least = layout.heightFor(numbered ? thinnestNumberedBar : thinnestPlainBar);
        drawing = layout.draw(std::clamp(room, least, layout.heightFor(numbered ? usualBar : 0.8)));
        if (least <= room)
            break;
    }
    drawing.setCaption(plot.caption, page);
    return drawing;
}

} // namespace

BarSeries& BarPlot::addSeries(const QString& name)
{
    return series.emplace_back(BarSeries{name, QColor(seriesColours[series.size() % seriesColours.size()])});
}

Drawing drawBars(const BarPlot& plot, QSize room, const PlotStyle& style)
{
    const BarLayout layout(plot, room.width(), style, 1, true);
    return layout.draw(std::clamp(room.height(), layout.heightFor(usualBar), layout.heightFor(thickestBar)));
}

Drawing barFigure(const BarPlot& plot, const PageOptions& page)
{
    return fittedToPage(page, [&](const PlotStyle& style) { return barsOnPaper(plot, page, style); });
}

} // namespace tymbal
