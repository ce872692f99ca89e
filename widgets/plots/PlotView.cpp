#include "widgets/plots/PlotView.h"

#include "engine/core/text/NumberText.h"
#include "widgets/compare/ScoreText.h"
#include "widgets/export/FigureFile.h"
#include "widgets/plots/DrawingPainter.h"

// QCustomPlot's header still uses the keyword that QT_NO_FOREACH takes away.
#define foreach(item, items) for (item : items) // NOLINT(bugprone-macro-parentheses)
#include <qcustomplot.h>

namespace tymbal {
namespace {

/// What one of DrawingPainter's functions paints, as a layer of a plot.
class Painted : public QCPLayerable {
public:
    using Paint = void (*)(QPainter&, const Drawing&);

    Painted(QCPLayoutElement* page, const QString& layer, std::shared_ptr<const Drawing> drawing, Paint paint)
        : QCPLayerable(page->parentPlot(), layer, page), m_drawing(std::move(drawing)), m_paint(paint)
    {
        setParent(page);
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { m_paint(*painter, *m_drawing); }

private:
    std::shared_ptr<const Drawing> m_drawing;
    Paint m_paint;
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
        plot.setBackground(m_style.paper);
        for (const BarChart& chart : drawing.barCharts)
            add(chart);
        for (const ScatterChart& chart : drawing.scatterCharts)
            add(chart);
        const auto shared = std::make_shared<const Drawing>(drawing);
        new Painted(m_page, "grid", shared, paintShapes);
        new Painted(m_page, "main", shared, paintHeatMaps);
        new Painted(m_page, "legend", shared, paintTexts);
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

    void setUp(QCPAxis& axis, const PlotAxis& wanted, bool ruled) const
    {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const double value : wanted.labels.keys())
            ticker->addTick(value, {});
        axis.setLayer("axes");
        axis.setTicker(ticker);
        axis.setRange(wanted.from, wanted.to);
        axis.setRangeReversed((wanted.from < wanted.to) == (axis.orientation() == Qt::Vertical));
        axis.setBasePen(QPen(m_style.grey(0.45), m_style.penWidth));
        axis.setTickPen(Qt::NoPen);
        axis.setSubTicks(false);
        axis.setTickLabels(false);
        axis.grid()->setLayer("grid");
        axis.grid()->setVisible(ruled);
        axis.grid()->setPen(QPen(m_style.grey(0.13), m_style.penWidth));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    /// With no top and no right side, and with a grid line at each label across.
    QCPAxisRect* add(const PlotFrame& frame, bool ruledDown)
    {
        auto* axes = new QCPAxisRect(&m_plot, false);
        place(axes, frame.rect);
        setUp(*axes->addAxis(QCPAxis::atBottom), frame.across, true);
        setUp(*axes->addAxis(QCPAxis::atLeft), frame.down, ruledDown);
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
        number->setLayer("legend");
        number->setText(scoreText(value));
    }

    void add(const BarChart& chart)
    {
        QCPAxisRect* axes = add(chart.frame, false);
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
            bars->setWidth(0.92 * thickness);
            bars->setPen(Qt::NoPen);
            bars->setBrush(series.colour);
            for (auto i = static_cast<std::size_t>(chart.frame.down.from); i < chart.frame.down.to; ++i) {
                const double key = i + offset;
                const double value = series.values[i];
                if (std::isnan(value))
                    continue;
                bars->addData(key, value);
                const auto [low, high] = series.whiskers.empty() ? std::pair(value, value) : series.whiskers[i];
                if (low < high)
                    addLine({low, key}, {high, key}, QPen(m_style.ink, 1.2 * m_style.penWidth));
                if (chart.numbered)
                    addNumber(*bars, key, value, high);
            }
            addLegend(series.legendRect, bars);
            offset += thickness;
        }
        if (!chart.lineName.isEmpty()) {
            QCPCurve* line = addLine({chart.lineValue, chart.frame.down.from}, {chart.lineValue, chart.frame.down.to},
                                     QPen(m_style.grey(0.7), 1.2 * m_style.penWidth, Qt::DashLine));
            addLegend(chart.lineLegendRect, line);
        }
    }

    void add(const ScatterChart& chart)
    {
        constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                    QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
        QCPAxisRect* axes = add(chart.frame, true);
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
            points->setLineStyle(QCPGraph::lsNone);
            // A darker rim keeps pale colours visible on white.
            const QPen rim = series.hollow ? pen : QPen(series.colour.darker(150), m_style.penWidth);
            points->setScatterStyle({shapes[series.shape % shapes.size()], rim,
                                     series.hollow ? m_style.paper : series.colour, 1.0 * m_style.ems(0.7)});
            addLegend(series.legendRect, points);
        }
    }

    /// Only the mark, since paintTexts() writes the name.
    void addLegend(QRect rect, QCPAbstractPlottable* plottable)
    {
        if (rect.isEmpty())
            return;
        rect.setSize({m_style.ems(2 * legendIconEms), m_style.lineHeight()});
        auto* legend = new QCPLegend;
        place(legend, rect);
        legend->setLayer("legend");
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setIconSize(m_style.ems(legendIconEms), m_style.lineHeight());
        plottable->addToLegend(legend);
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

std::function<void()> paintForFile(const QString& path, const Drawing& drawing, int dpi)
{
    constexpr double scale = 1.0 / PlotStyle::unitsPerPoint;
    QCPPainter painter;
    return paintFigure(path, QSizeF(drawing.size) * scale, dpi, painter,
                       [&] { paintDrawing(painter, drawing, scale); });
}

} // namespace tymbal
