#include "app/gui/window/Style.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyleOption>

namespace tymbal {
namespace {

bool isInScrollArea(const QObject* object)
{
    return object && (qobject_cast<const QScrollArea*>(object) || isInScrollArea(object->parent()));
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (!qobject_cast<QAbstractSpinBox*>(widget) && !qobject_cast<QComboBox*>(widget))
        return;
    widget->installEventFilter(this);
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* more) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's outlines are a darker shade of the window, which is lost on a dark ground.
    constexpr int darkBelow = 128;
    const bool outlined = element == PE_IndicatorCheckBox || element == PE_FrameMenu || element == PE_PanelMenu;
    if (!outlined || option->palette.window().color().lightness() >= darkBelow)
        return;
    const bool focused = element == PE_IndicatorCheckBox && option->state.testFlag(State_HasFocus);
    painter->save();
    painter->setPen(focused ? option->palette.link().color()
                            : option->palette.color(QPalette::Disabled, QPalette::WindowText));
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
}

bool Style::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel || !isInScrollArea(watched))
        return false;
    event->ignore();
    return true;
}

} // namespace tymbal
