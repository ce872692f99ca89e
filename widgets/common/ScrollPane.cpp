#include "widgets/common/ScrollPane.h"

#include <QEvent>
#include <QScrollBar>

namespace tymbal {

ScrollPane::ScrollPane(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
}

QSize ScrollPane::minimumSizeHint() const
{
    const int bar = verticalScrollBar()->maximum() > 0 ? verticalScrollBar()->sizeHint().width() : 0;
    return QScrollArea::minimumSizeHint().expandedTo({widget() ? widget()->minimumSizeHint().width() + bar : 0, 0});
}

bool ScrollPane::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::viewportEvent(event);
}

} // namespace tymbal
