#include "widgets/plots/DrawingPainter.h"

#include "widgets/plots/Typesetting.h"

#include <QPainter>
#include <QtMath>

namespace tymbal {
namespace {

double shareOf(const PlotAxis& axis, double value)
{
    return (value - axis.from) / (axis.to - axis.from);
}

QPointF placeOf(const PlotFrame& frame, double across, double down)
{
    return frame.rect.topLeft() +
           QPointF(shareOf(frame.across, across) * frame.rect.width(), shareOf(frame.down, down) * frame.rect.height());
}

void paintCell(QPainter& painter, const QRectF& rect, const HeatCell& cell, const HeatMap& map, const PlotStyle& style)
{
    if (cell.share <= 0)
        return;
    const QColor colour = style.heat(cell.share);
    // Without rules to hide the joins, cells overlap: PDF viewers show a seam between shapes that only touch.
    const double overlap = map.ruled || rect.bottom() >= map.frame.rect.bottom() ? 0 : style.penWidth / 2;
    painter.fillRect(rect.adjusted(0, 0, 0, overlap), colour);
    if (map.textSize > 0) {
        const QFontMetricsF metrics(painter.font());
        painter.setPen(qGray(colour.rgb()) < 135 ? Qt::white : Qt::black);
        painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(cell.text), metrics.capHeight()) / 2,
                         cell.text);
    }
}

void paintHeatMap(QPainter& painter, const HeatMap& map, const PlotStyle& style)
{
    const PlotFrame& frame = map.frame;
    const QRect shown(QPoint(frame.across.from, frame.down.from), QPoint(frame.across.to - 1, frame.down.to - 1));
    const auto rectOf = [&](int column, int row) {
        return QRectF(placeOf(frame, column, row), placeOf(frame, column + 1, row + 1));
    };
    const auto setPen = [&](const QColor& colour, double widths) {
        painter.setPen(QPen(colour, widths * style.penWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    };
    QFont font = style.font;
    font.setPixelSize(std::max(map.textSize, 1));
    painter.setFont(font);
    for (int row = shown.top(); row <= shown.bottom(); ++row) {
        for (int column = shown.left(); column <= shown.right(); ++column)
            paintCell(painter, rectOf(column, row), map.cell(row, column), map, style);
    }
    if (map.ruled) {
        setPen(style.grey(0.13), 0.5);
        for (int row = shown.top() + 1; row <= shown.bottom(); ++row)
            painter.drawLine(placeOf(frame, frame.across.from, row), placeOf(frame, frame.across.to, row));
        for (int column = shown.left() + 1; column <= shown.right(); ++column)
            painter.drawLine(placeOf(frame, column, frame.down.from), placeOf(frame, column, frame.down.to));
        setPen(style.grey(0.45), 0.5);
        for (int i = std::max(shown.left(), shown.top()); i <= std::min(shown.right(), shown.bottom()); ++i)
            painter.drawRect(rectOf(i, i));
    }
    setPen(style.grey(0.45), 1);
    painter.drawRect(QRectF(frame.rect));
    if (map.marked && shown.contains(*map.marked)) {
        setPen(QColor(0xf0, 0x80, 0x00), 3);
        painter.drawRect(rectOf(map.marked->x(), map.marked->y()) + QMarginsF(1, 1, 1, 1) * style.penWidth);
    }
}

class TextPainter {
public:
    TextPainter(QPainter& painter, const PlotStyle& style) : m_painter(painter), m_style(style) {}

    void paint(const PlotText& text) const
    {
        const QRectF rect(text.rect);
        const double across = text.flags & Qt::AlignRight ? 1 : text.flags & Qt::AlignHCenter ? 0.5 : 0;
        const double y = text.flags & Qt::AlignVCenter ? rect.center().y() : rect.top() + heightOf(text.text) / 2;
        paint(text.text, {rect.left() + across * rect.width(), y}, across, 0, text.weight);
    }

    void paint(const PlotFrame& frame) const
    {
        const QRectF rect(frame.rect);
        const double padding = m_style.ems(0.4);
        const double toTitle = padding + m_style.ems(0.3) + m_style.lineHeight() / 2.0;
        const auto isShown = [](const PlotAxis& axis, double value) {
            return std::abs(shareOf(axis, value) - 0.5) < 0.5001;
        };

        const int degrees = frame.across.labelDegrees;
        const double radians = qDegreesToRadians(1.0 * degrees);
        double depth = 0;
        for (const auto& [value, label] : frame.across.labels.asKeyValueRange()) {
            if (!isShown(frame.across, value))
                continue;
            const double height = heightOf(label) * std::cos(radians);
            paint(label, {placeOf(frame, value, 0).x(), rect.bottom() + padding + height / 2}, degrees == 0 ? 0.5 : 1,
                  degrees);
            depth = std::max(depth, height + m_style.widthOf(label) * std::sin(radians));
        }
        paint(frame.across.title, {rect.center().x(), rect.bottom() + depth + toTitle}, 0.5, 0,
              PlotText::Weight::Quiet);

        const auto beside = [&](double distance) {
            return frame.labelsOnRight ? rect.right() + distance : rect.left() - distance;
        };
        int width = 0;
        for (const auto& [value, label] : frame.down.labels.asKeyValueRange()) {
            if (!isShown(frame.down, value))
                continue;
            paint(label, {beside(padding), placeOf(frame, 0, value).y()}, frame.labelsOnRight ? 0 : 1, 0);
            width = std::max(width, m_style.widthOf(label));
        }
        paint(frame.down.title, {beside(width + toTitle), rect.center().y()}, 0.5, 90, PlotText::Weight::Quiet);
    }

    void paintLegend(const QRect& rect, const StyledText& name) const
    {
        if (!rect.isEmpty())
            paint(PlotText{rect.adjusted(m_style.ems(legendIconEms + 0.45), 0, 0, 0), name, Qt::AlignLeft});
    }

private:
    double heightOf(const StyledText& text) const { return lineCount(text) * m_style.lineHeight(); }

    /// `anchor` is halfway down the text, and the share `across` of the way along each line. It turns about that.
    void paint(const StyledText& text, QPointF anchor, double across, int degrees, PlotText::Weight weight = {}) const
    {
        if (text.isEmpty())
            return;
        const QFont font = weight == PlotText::Weight::Bold ? m_style.boldFont() : m_style.font;
        const QTransform level = m_painter.transform();
        m_painter.setFont(font);
        m_painter.setPen(m_style.grey(weight == PlotText::Weight::Quiet ? 0.7 : 1));
        m_painter.translate(anchor);
        m_painter.rotate(-degrees);
        double baseline = (m_style.lineHeight() - heightOf(text) + m_style.ems(0.66)) / 2;
        for (const StyledText& line : text.split('\n')) {
            paintLine(m_painter, {-across * textWidth(line, font), baseline}, line);
            baseline += m_style.lineHeight();
        }
        m_painter.setTransform(level);
    }

    QPainter& m_painter;
    const PlotStyle& m_style;
};

} // namespace

void paintShapes(QPainter& painter, const Drawing& drawing)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlotShape& shape : drawing.shapes) {
        painter.setPen(shape.line.isValid() ? QPen(shape.line, drawing.style.penWidth) : QPen(Qt::NoPen));
        painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
        painter.drawPath(shape.path);
    }
}

void paintHeatMaps(QPainter& painter, const Drawing& drawing)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    for (const HeatMap& map : drawing.heatMaps)
        paintHeatMap(painter, map, drawing.style);
}

void paintTexts(QPainter& painter, const Drawing& drawing)
{
    const TextPainter texts(painter, drawing.style);
    for (const PlotText& text : drawing.texts)
        texts.paint(text);
    for (const HeatMap& map : drawing.heatMaps)
        texts.paint(map.frame);
    for (const BarChart& chart : drawing.barCharts) {
        texts.paint(chart.frame);
        for (const BarSeries& series : chart.series)
            texts.paintLegend(series.legendRect, series.name);
        texts.paintLegend(chart.lineLegendRect, chart.lineName);
    }
    for (const ScatterChart& chart : drawing.scatterCharts) {
        texts.paint(chart.frame);
        for (const PointSeries& series : chart.series)
            texts.paintLegend(series.legendRect, series.name);
    }
}

} // namespace tymbal
