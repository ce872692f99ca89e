#pragma once

#include <QDialog>

class QMenu;

namespace tymbal {

/// Every command in the menus with its keys, and the mouse's gestures, under a search field.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const QList<QMenu*>& menus, QWidget* parent);
};

} // namespace tymbal
