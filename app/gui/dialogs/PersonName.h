#pragma once

#include <QString>

class QWidget;

/// The name under which the user's own segments are recorded. It is kept in QSettings, for all projects.
namespace tymbal {

/// That of the account, until the user gives another.
QString personName();
void askPersonName(QWidget* parent);

} // namespace tymbal
