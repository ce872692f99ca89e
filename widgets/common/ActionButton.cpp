#include "widgets/common/ActionButton.h"

#include <QAction>
#include <QPushButton>

namespace tymbal {

QPushButton* actionButton(QAction* action, const QString& name, const QString& text)
{
    auto* button = new QPushButton(text.isEmpty() ? action->iconText() : text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    if (text.isEmpty())
        QObject::connect(action, &QAction::changed, button, [=] { button->setText(action->iconText()); });
    bindButton(button, action);
    return button;
}

void bindButton(QPushButton* button, QAction* action)
{
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

} // namespace tymbal
