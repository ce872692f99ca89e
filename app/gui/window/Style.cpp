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

/// What a tool button keeps free beside its text, for the arrow of its menu.
int arrowRoom(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const bool needed = button && button->toolButtonStyle == Qt::ToolButtonTextOnly &&
                        button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                        !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
    return needed ? option->fontMetrics.averageCharWidth() : 0;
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

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    if (element == CE_ToolButtonLabel && arrowRoom(option) > 0) {
        QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        label.rect.adjust(0, 0, -arrowRoom(option), 0);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option); box && element == CE_ComboBoxLabel) {
        QStyleOptionComboBox label = *box;
        const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() -
                         (box->currentIcon.isNull() ? 0 : box->iconSize.width());
        label.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const
{
    return QProxyStyle::sizeFromContents(type, option, size, widget) +
           QSize(type == CT_ToolButton ? arrowRoom(option) : 0, 0);
}

bool Style::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel || !isInScrollArea(watched))
        return false;
    event->ignore();
    return true;
}

} // namespace tymbal
