#include "widgets/compare/BarView.h"

#include "widgets/plots/PlotView.h"

#include <QStyle>

namespace tymbal {

BarView::BarView(QWidget* parent)
    : QScrollArea(parent), m_view(new PlotView([this](QSize room, const PlotStyle& plotStyle) {
          Drawing drawing = m_plot.rows.empty() ? Drawing{room, plotStyle} : drawBars(m_plot, room, plotStyle);
          drawing.size = room;
          return drawing;
      }))
{
    setWidget(m_view);
    setWidgetResizable(true);
}

void BarView::setPlot(BarPlot plot)
{
    m_plot = std::move(plot);
    setAccessibleName(m_plot.axisTitle);
    setAccessibleDescription(m_plot.caption);
    fitHeight();
    m_view->refresh();
}

void BarView::resizeEvent(QResizeEvent* event)
{
    fitHeight();
    QScrollArea::resizeEvent(event);
}

void BarView::fitHeight()
{
    // The height must not hang on the scroll bar, since that hangs on it.
    const QSize room(maximumViewportSize().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent), 0);
    m_view->setMinimumHeight(m_plot.rows.empty() ? 0
                                                 : drawBars(m_plot, room, PlotStyle::onScreen(*this)).size.height());
}

} // namespace tymbal
