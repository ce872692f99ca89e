#pragma once

#include <QIcon>

#include <functional>

class QMenu;
class QToolBar;

namespace tymbal {

/// A sub-menu of `parent` that holds a form, which is made afresh each time that it opens.
QMenu* addFormMenu(QMenu& parent, const QString& title, const std::function<QWidget*()>& makeForm);
/// A button that opens `menu`.
void addDropDown(QToolBar& bar, QMenu& menu, const QIcon& icon, const QString& text);

} // namespace tymbal
