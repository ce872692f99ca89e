#include "TrendDrawing.h"

#include "Axes.h"
#include "MeasureText.h"

#include <QFontMetrics>
#include <QObject>

namespace tymbal {
namespace {

bool isFromRecorder(const TemperatureTrend& trend)
{
    return trend.temperatureSource == "recorder";
}

QString fitText(const TemperatureTrend& trend)
{
    QStringList parts;
    if (trend.line) {
        parts << QObject::tr("slope %L1 Hz/°C").arg(trend.line->slope, 0, 'g', 3).replace('-', QChar(0x2212));
        if (trend.line->rSquared)
            parts << QObject::tr("r² = %L1").arg(*trend.line->rSquared, 0, 'f', 2);
    } else {
        parts << QObject::tr("no fit");
    }
    parts << QObject::tr("n = %L1").arg(trend.points.size());
    return parts.join(", ");
}

/// Reaches a little past the values, and never below `floor`.
PlotAxis axisOver(const Statistics& values, double leastMargin, double floor, double mostLabels, const QString& title)
{
    const double margin = std::max(leastMargin, 0.07 * (values.highest - values.lowest));
    PlotAxis axis{.from = std::max(floor, values.lowest - margin), .to = values.highest + margin, .title = title};
    for (const Tick& tick : numberTicks(axis.from, axis.to, std::max(3.0, mostLabels))) {
        if (!tick.text.isEmpty())
            axis.labels[std::lerp(axis.from, axis.to, tick.share)] = tick.text;
    }
    return axis;
}

class TrendLayout {
public:
    TrendLayout(const MeasurementReport& report, Measure rate, int width, PlotStyle style)
        : m_rate(rate), m_width(width), m_style(std::move(style))
    {
        std::map<LabelId, int> shapes;
        for (const TemperatureTrend& trend : temperatureTrends(report, rate))
            add(trend, report.labels, shapes.try_emplace(trend.label, shapes.size()).first->second);
    }

    int legendHeight() const { return rowHeight() * ((std::ssize(m_series) + columns() - 1) / columns()); }

    Drawing draw(int height, int roomForLegend) const
    {
        Drawing drawing{.size = {m_width, height}, .style = m_style};
        ScatterChart chart{.series = m_series};
        const int rows = std::max(1, roomForLegend / rowHeight());
        const int top = height - rows * rowHeight() - m_style.ems(0.5);
        const auto place = [&](int index) {
            return QRect(m_style.ems(1) + index / rows * m_entryWidth, top + index % rows * rowHeight(), m_entryWidth,
                         m_style.lineHeight());
        };
        const int count = std::ssize(m_series);
        const int named = count > rows * columns() ? rows * columns() - 1 : count;
        for (int i = 0; i < named; ++i)
            chart.series[i].legendRect = place(i);
        if (named < count)
            drawing.texts.push_back({place(named),
                                     QObject::tr("and %1 more, named in the exported figure").arg(count - named),
                                     Qt::AlignLeft, PlotText::Weight::Quiet});

        PlotFrame& frame = chart.frame;
        frame.rect = QRect(0, 0, m_width, top)
                         .marginsRemoved({m_style.lineHeight() + m_style.ems(3.6), m_style.ems(1), m_style.ems(1.5),
                                          2 * m_style.lineHeight() + m_style.ems(1.5)});
        const bool anyRecorder = std::ranges::any_of(m_series, &PointSeries::hollow);
        frame.across = axisOver(m_temperatures, 0.5, -HUGE_VAL, 1.0 * frame.rect.width() / m_style.ems(6),
                                anyRecorder ? QObject::tr("Temperature (°C); hollow points: inside the recorder")
                                            : QObject::tr("Ambient temperature (°C)"));
        frame.down = axisOver(m_values, 0.02 * m_values.highest, 0, 1.0 * frame.rect.height() / m_style.ems(3.5),
                              titleWithUnit(m_rate));
        std::swap(frame.down.from, frame.down.to);
        drawing.scatterCharts = {chart};
        return drawing;
    }

private:
    int rowHeight() const { return m_style.lineHeight() + m_style.ems(0.2); }
    int legendWidth() const { return m_width - m_style.ems(1.5); }
    int columns() const { return std::max(1, legendWidth() / m_entryWidth); }

    void add(const TemperatureTrend& trend, const LabelTree& labels, int shape)
    {
        const Label* label = labels.find(trend.label);
        const QString fit =
            (isFromRecorder(trend) ? QObject::tr(" (in recorder): %1") : QObject::tr(": %1")).arg(fitText(trend));
        const int room = legendWidth() - m_style.ems(3) - m_style.widthOf(fit);
        PointSeries series{
            QFontMetrics(m_style.font).elidedText(singerName(labels, trend.label), Qt::ElideMiddle, room) + fit,
            label ? QColor(label->colour) : m_style.grey(0.55), shape, isFromRecorder(trend)};
        Statistics own;
        for (const TemperaturePoint& point : trend.points) {
            series.points.emplace_back(point.temperatureC, point.value);
            own.add(point.temperatureC);
            m_temperatures.add(point.temperatureC);
            m_values.add(point.value);
        }
        if (trend.line) {
            for (const double celsius : {own.lowest, own.highest})
                m_values.add(
                    series.line.emplace_back(celsius, trend.line->intercept + trend.line->slope * celsius).y());
        }
        m_entryWidth = std::max(m_entryWidth, m_style.widthOf(series.name) + m_style.ems(3));
        m_series.push_back(std::move(series));
    }

    Measure m_rate;
    int m_width;
    PlotStyle m_style;
    std::vector<PointSeries> m_series;
    Statistics m_temperatures;
    Statistics m_values;
    int m_entryWidth = 1;
};

} // namespace

Drawing drawTrends(const MeasurementReport& report, Measure rate, QSize size, const PlotStyle& style)
{
    const TrendLayout layout(report, rate, size.width(), style);
    return layout.draw(size.height(), std::min(layout.legendHeight(), size.height() / 2));
}

Drawing trendFigure(const MeasurementReport& report, Measure rate, const PageOptions& page)
{
    const PlotStyle style = PlotStyle::onPaper(page.textPoints);
    const int width = std::max<int>(page.widthMm * PlotStyle::unitsPerMm, style.ems(28));
    const TrendLayout layout(report, rate, width, style);
    Drawing drawing = layout.draw(std::max(width / 2, style.ems(22)) + layout.legendHeight(), layout.legendHeight());
    drawing.addCaption(QObject::tr("%1 Each point is one recording. Lines are least-squares fits, where a label has "
                                   "three points at two temperatures or more.")
                           .arg(infoOf(rate).help));
    return drawing;
}

} // namespace tymbal
