#include "PlotView.h"

#include "FigureFile.h"
#include "NumberText.h"
#include "ScoreText.h"

// QCustomPlot's header still uses the keyword that QT_NO_FOREACH takes away.
#define foreach(item, items) for (item : items) // NOLINT(bugprone-macro-parentheses)
#include <qcustomplot.h>

namespace tymbal {
namespace {

QColor inkOver(const QColor& colour)
{
    return qGray(colour.rgb()) < 135 ? Qt::white : Qt::black;
}

/// QCPColorMap would do, but that it puts a bitmap into PDF and SVG, and has no text in its cells.
class Cells : public QCPLayerable {
public:
    Cells(QCPAxisRect* axes, HeatMap map, PlotStyle style)
        : QCPLayerable(axes->parentPlot(), "main", axes), m_axes(axes), m_map(std::move(map)), m_style(std::move(style))
    {
        setParent(axes);
        for (QCPAxis* axis : axes->axes())
            axis->setBasePen(Qt::NoPen);
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override
    {
        const PlotFrame& frame = m_map.frame;
        const QRect shown(QPoint(frame.across.from, frame.down.from), QPoint(frame.across.to - 1, frame.down.to - 1));
        QFont font = m_style.font;
        font.setPixelSize(std::max(m_map.textSize, 1));
        painter->setFont(font);
        for (int row = shown.top(); row <= shown.bottom(); ++row) {
            for (int column = shown.left(); column <= shown.right(); ++column)
                drawCell(*painter, rectOf({column, row}), m_map.cell(row, column));
        }
        const QRectF all = rectOf(shown.topLeft()) | rectOf(shown.bottomRight());
        if (m_map.ruled) {
            painter->setPen(QPen(m_style.grey(0.13), m_style.penWidth / 2));
            for (int row = shown.top() + 1; row <= shown.bottom(); ++row)
                painter->drawLine(QLineF(all.left(), rectOf({0, row}).top(), all.right(), rectOf({0, row}).top()));
            for (int column = shown.left() + 1; column <= shown.right(); ++column) {
                const double x = rectOf({column, 0}).left();
                painter->drawLine(QLineF(x, all.top(), x, all.bottom()));
            }
            painter->setPen(QPen(m_style.grey(0.45), m_style.penWidth / 2, Qt::SolidLine, {}, Qt::MiterJoin));
            for (int i = std::max(shown.left(), shown.top()); i <= std::min(shown.right(), shown.bottom()); ++i)
                painter->drawRect(rectOf({i, i}));
        }
        painter->setPen(QPen(m_style.grey(0.45), m_style.penWidth, Qt::SolidLine, {}, Qt::MiterJoin));
        painter->drawRect(all);
        if (m_map.marked && shown.contains(*m_map.marked)) {
            painter->setPen(QPen(QColor(0xf0, 0x80, 0x00), 3 * m_style.penWidth, Qt::SolidLine, {}, Qt::MiterJoin));
            painter->drawRect(rectOf(*m_map.marked) + QMarginsF(1, 1, 1, 1) * m_style.penWidth);
        }
    }

private:
    QRectF rectOf(QPoint cell) const
    {
        const auto corner = [this](QPoint at) {
            return QPointF(m_axes->axis(QCPAxis::atBottom)->coordToPixel(at.x()),
                           m_axes->axis(QCPAxis::atLeft)->coordToPixel(at.y()));
        };
        return {corner(cell), corner(cell + QPoint(1, 1))};
    }

    void drawCell(QPainter& painter, const QRectF& rect, const HeatCell& cell) const
    {
        if (cell.share <= 0)
            return;
        const QColor colour = m_style.heat(cell.share);
        // Without rules to hide the joins, cells overlap: PDF viewers show a seam between shapes that only touch.
        const double overlap = m_map.ruled || rect.bottom() >= m_axes->bottom() - 1 ? 0 : m_style.penWidth / 2;
        painter.fillRect(rect.adjusted(0, 0, 0, overlap), colour);
        if (m_map.textSize > 0) {
            painter.setPen(inkOver(colour));
            painter.drawText(rect, Qt::AlignCenter | int(Qt::TextDontClip), cell.text);
        }
    }

    QCPAxisRect* m_axes;
    HeatMap m_map;
    PlotStyle m_style;
};

class Shapes : public QCPLayerable {
public:
    Shapes(QCPLayoutElement* page, std::vector<PlotShape> shapes, double penWidth)
        : QCPLayerable(page->parentPlot(), "grid", page), m_shapes(std::move(shapes)), m_penWidth(penWidth)
    {
        setParent(page);
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }

    void draw(QCPPainter* painter) override
    {
        for (const PlotShape& shape : m_shapes) {
            painter->setPen(shape.line.isValid() ? QPen(shape.line, m_penWidth) : QPen(Qt::NoPen));
            painter->setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
            painter->drawPath(shape.path);
        }
    }

private:
    std::vector<PlotShape> m_shapes;
    double m_penWidth;
};

/// Turns a Drawing into a plot's elements.
class Builder {
public:
    Builder(QCustomPlot& plot, const Drawing& drawing) : m_plot(plot), m_size(drawing.size), m_style(drawing.style)
    {
        plot.clearItems();
        plot.clearPlottables();
        plot.plotLayout()->clear();
        plot.plotLayout()->addElement(0, 0, m_page);
        plot.setAutoAddPlottableToLegend(false);
        plot.setPlottingHint(QCP::phCacheLabels, false);
        plot.setBackground(m_style.paper);
        for (const PlotText& text : drawing.texts)
            add(text);
        for (const HeatMap& map : drawing.heatMaps)
            new Cells(add(map.frame), map, m_style);
        for (const BarChart& chart : drawing.barCharts)
            add(chart);
        for (const ScatterChart& chart : drawing.scatterCharts)
            add(chart);
        new Shapes(m_page, drawing.shapes, m_style.penWidth);
    }

private:
    void place(QCPLayoutElement* element, QRect rect)
    {
        // QCustomPlot takes shares of the page, and rounds them down.
        const auto across = [&](int units) { return (units + 0.5) / m_size.width(); };
        const auto down = [&](int units) { return (units + 0.5) / m_size.height(); };
        element->setAutoMargins(QCP::msNone);
        element->setMargins({});
        element->setMinimumSize(1, 1);
        element->setMaximumSize(rect.size().expandedTo({1, 1}));
        m_page->addElement(element,
                           QRectF(across(rect.x()), down(rect.y()), across(rect.width()), down(rect.height())));
    }

    void add(const PlotText& text)
    {
        auto* element = new QCPTextElement(&m_plot, text.text,
                                           text.weight == PlotText::Weight::Bold ? m_style.boldFont() : m_style.font);
        element->setTextFlags(text.flags | Qt::TextDontClip);
        element->setTextColor(m_style.grey(text.weight == PlotText::Weight::Quiet ? 0.7 : 1));
        place(element, text.rect);
    }

    void setUp(QCPAxis& axis, const PlotAxis& wanted, bool labelled) const
    {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        if (labelled) {
            ticker->setTicks(wanted.labels);
            axis.setLabel(wanted.title);
        }
        axis.setVisible(true);
        axis.setTicker(ticker);
        axis.setRange(wanted.from, wanted.to);
        axis.setRangeReversed((wanted.from < wanted.to) == (axis.orientation() == Qt::Vertical));
        axis.setNumberFormat("f"); // or a name such as "site1e5" would be set as a power of ten
        axis.setBasePen(QPen(m_style.grey(0.45), m_style.penWidth));
        axis.setTickPen(Qt::NoPen);
        axis.setTickLength(0, 0);
        axis.setSubTicks(false);
        axis.setTickLabelRotation(-wanted.labelDegrees);
        axis.setTickLabelPadding(m_style.ems(0.4));
        axis.setTickLabelFont(m_style.font);
        axis.setTickLabelColor(m_style.ink);
        axis.setLabelPadding(m_style.ems(0.3));
        axis.setLabelFont(m_style.font);
        axis.setLabelColor(m_style.grey(0.7));
        axis.grid()->setVisible(false);
    }

    QCPAxisRect* add(const PlotFrame& frame)
    {
        auto* axes = new QCPAxisRect(&m_plot);
        place(axes, frame.rect);
        setUp(*axes->axis(QCPAxis::atBottom), frame.across, true);
        setUp(*axes->axis(QCPAxis::atTop), frame.across, false);
        setUp(*axes->axis(QCPAxis::atLeft), frame.down, !frame.labelsOnRight);
        setUp(*axes->axis(QCPAxis::atRight), frame.down, frame.labelsOnRight);
        for (QCPAxis* axis : axes->axes()) {
            axis->setLayer("axes");
            axis->grid()->setLayer("grid");
        }
        return axes;
    }

    /// With no top and no right side, and with a grid line at each label of the `ruled` axes.
    QCPAxisRect* addOpen(const PlotFrame& frame, QCPAxis::AxisTypes ruled)
    {
        QCPAxisRect* axes = add(frame);
        for (QCPAxis* axis : axes->axes(QCPAxis::atTop | QCPAxis::atRight))
            axis->setVisible(false);
        for (QCPAxis* axis : axes->axes(ruled)) {
            axis->grid()->setVisible(true);
            axis->grid()->setPen(QPen(m_style.grey(0.13), m_style.penWidth));
            axis->grid()->setZeroLinePen(Qt::NoPen);
        }
        return axes;
    }

    void addNumber(const QCPBars& bars, double key, double value, double at)
    {
        auto* number = new QCPItemText(&m_plot);
        number->setClipToAxisRect(false);
        number->position->setAxes(bars.keyAxis(), bars.valueAxis());
        number->position->setType(QCPItemPosition::ptPlotCoords);
        number->position->setCoords(key, at);
        number->setPositionAlignment(Qt::AlignVCenter | Qt::AlignLeft);
        number->setPadding({m_style.ems(0.3), 0, 0, 0});
        number->setFont(m_style.font);
        number->setColor(m_style.ink);
        number->setText(scoreText(value));
    }

    void add(const BarChart& chart)
    {
        QCPAxisRect* axes = addOpen(chart.frame, QCPAxis::atBottom);
        QCPAxis* keys = axes->axis(QCPAxis::atLeft);
        QCPAxis* values = axes->axis(QCPAxis::atBottom);
        const auto addLine = [&](QPointF from, QPointF to, const QPen& pen) {
            auto* line = new QCPCurve(keys, values);
            line->setPen(pen);
            line->setData({from.y(), to.y()}, {from.x(), to.x()});
            return line;
        };

        const double thickness = 0.8 / chart.series.size();
        double offset = 0.1 + thickness / 2;
        for (const BarSeries& series : chart.series) {
            auto* bars = new QCPBars(keys, values);
            bars->setName(series.name);
            bars->setWidth(0.92 * thickness);
            bars->setPen(Qt::NoPen);
            bars->setBrush(series.colour);
            for (std::size_t i = 0; i < series.values.size(); ++i) {
                const double key = i + offset;
                const double value = series.values[i];
                if (std::isnan(value))
                    continue;
                bars->addData(key, value);
                const auto [low, high] = series.whiskers.empty() ? std::pair(value, value) : series.whiskers[i];
                if (low < high)
                    addLine({low, key}, {high, key}, QPen(m_style.ink, 1.2 * m_style.penWidth));
                addNumber(*bars, key, value, high);
            }
            if (!series.legendRect.isEmpty())
                addLegend(series.legendRect, bars);
            offset += thickness;
        }
        if (!chart.lineName.isEmpty()) {
            QCPCurve* line = addLine({chart.lineValue, chart.frame.down.from}, {chart.lineValue, chart.frame.down.to},
                                     QPen(m_style.grey(0.7), 1.2 * m_style.penWidth, Qt::DashLine));
            line->setName(chart.lineName);
            addLegend(chart.lineLegendRect, line);
        }
    }

    void add(const ScatterChart& chart)
    {
        constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                    QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
        QCPAxisRect* axes = addOpen(chart.frame, QCPAxis::atBottom | QCPAxis::atLeft);
        const auto graphOf = [axes](const std::vector<QPointF>& points) {
            auto* graph = new QCPGraph(axes->axis(QCPAxis::atBottom), axes->axis(QCPAxis::atLeft));
            graph->setAdaptiveSampling(false);
            for (const QPointF& point : points)
                graph->addData(point.x(), point.y());
            return graph;
        };
        for (const PointSeries& series : chart.series) {
            const QPen pen(series.colour, 1.5 * m_style.penWidth);
            graphOf(series.line)
                ->setPen(QPen(series.colour, pen.widthF(), series.hollow ? Qt::DashLine : Qt::SolidLine));
            QCPGraph* points = graphOf(series.points);
            points->setName(series.name);
            points->setLineStyle(QCPGraph::lsNone);
            // A darker rim keeps pale colours visible on white.
            const QPen rim = series.hollow ? pen : QPen(series.colour.darker(150), m_style.penWidth);
            points->setScatterStyle({shapes[series.shape % shapes.size()], rim,
                                     series.hollow ? m_style.paper : series.colour, 1.0 * m_style.ems(0.7)});
            if (!series.legendRect.isEmpty())
                addLegend(series.legendRect, points);
        }
    }

    void addLegend(QRect rect, QCPAbstractPlottable* plottable)
    {
        auto* legend = new QCPLegend;
        place(legend, rect);
        legend->setLayer("legend");
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setFont(m_style.font);
        legend->setTextColor(m_style.ink);
        legend->setIconSize(m_style.ems(1.3), m_style.lineHeight());
        legend->setIconTextPadding(m_style.ems(0.3));
        plottable->addToLegend(legend);
        legend->itemWithPlottable(plottable)->setMargins({0, 0, m_style.ems(0.6), 0});
    }

    QCustomPlot& m_plot;
    QSize m_size;
    PlotStyle m_style;
    QCPLayoutInset* m_page = new QCPLayoutInset;
};

void paintDrawing(QCPPainter& painter, const Drawing& drawing, double scale)
{
    const PlainNumbers plain;
    QCustomPlot plot;
    const Builder builder(plot, drawing);
    painter.setMode(QCPPainter::pmVectorized);
    painter.scale(scale, scale);
    plot.toPainter(&painter, drawing.size.width(), drawing.size.height());
}

} // namespace

PlotView::PlotView(Source source, QWidget* parent) : QWidget(parent), m_source(std::move(source))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &PlotView::redraw);
}

bool PlotView::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        redraw();
    else if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
    return QWidget::event(event);
}

void PlotView::redraw()
{
    if (!isVisible() || size().isEmpty())
        return;
    if (!m_plot) {
        m_plot = new QCustomPlot(this);
        m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_plot->setFocusPolicy(Qt::NoFocus);
    }
    const Builder builder(*m_plot, m_source(size(), PlotStyle::onScreen(*this)));
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    m_plot->resize(size());
    m_plot->show();
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

QImage imageOf(const Drawing& drawing, double scale)
{
    QImage image(drawing.size * scale, QImage::Format_RGB32);
    image.fill(drawing.style.paper);
    QCPPainter painter(&image);
    paintDrawing(painter, drawing, scale);
    return image;
}

void saveDrawing(const QString& path, const Drawing& drawing, int dpi)
{
    constexpr double scale = 1.0 / PlotStyle::unitsPerPoint;
    QCPPainter painter;
    saveFigure(path, QSizeF(drawing.size) * scale, dpi, painter, [&] { paintDrawing(painter, drawing, scale); });
}

} // namespace tymbal
