#pragma once

#include <QString>

class QAction;
class QPushButton;

namespace tymbal {

/// A button called `name` that triggers `action`, is enabled with it, and leaves the keyboard where it is on a click.
/// Without a `text` of its own, it has the action's.
QPushButton* actionButton(QAction* action, const QString& name, const QString& text = {});
/// Makes an existing button trigger `action` and be enabled with it.
void bindButton(QPushButton* button, QAction* action);

} // namespace tymbal
