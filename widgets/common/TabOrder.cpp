#include "widgets/common/TabOrder.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace tymbal {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem* item = layout.itemAt(i);
        if (item->layout())
            addLaidOut(*item->layout(), widgets);
        else if (item->widget())
            widgets << item->widget();
    }
}

void addStops(QWidget& widget, QWidgetList& stops)
{
    if ((widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy())
        stops << &widget;
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    QWidgetList laidOut;
    if (widget.layout())
        addLaidOut(*widget.layout(), laidOut);
    // Splitters, tab widgets and scroll areas place their children themselves.
    children.removeIf([&](const QWidget* child) { return laidOut.contains(child); });
    std::ranges::sort(children, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : laidOut + children) {
        if (child->isVisible() && !child->isWindow())
            addStops(*child, stops);
    }
}

} // namespace

TabOrder::TabOrder(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool TabOrder::eventFilter(QObject* watched, QEvent* event)
{
    // This comes before the key is taken, whether by a widget or by a shortcut.
    if (event->type() != QEvent::ShortcutOverride || watched != QApplication::focusWidget())
        return false;
    if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        QWidgetList stops;
        addStops(*QApplication::focusWidget()->window(), stops);
        for (qsizetype i = 1; i < stops.size(); ++i)
            QWidget::setTabOrder(stops[i - 1], stops[i]);
    }
    return false;
}

} // namespace tymbal
