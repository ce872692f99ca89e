#include "app/gui/dialogs/PersonName.h"

#include <QDir>
#include <QInputDialog>
#include <QSettings>

namespace tymbal {
namespace {

constexpr const char* nameKey = "person/name";

QString accountName()
{
    for (const char* variable : {"USER", "LOGNAME", "USERNAME"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return qEnvironmentVariable(variable);
    }
    return QDir::home().dirName();
}

} // namespace

QString personName()
{
    return QSettings().value(nameKey, accountName()).toString();
}

void askPersonName(QWidget* parent)
{
    bool accepted = false;
    const QString name = QInputDialog::getText(
        parent, QObject::tr("Your Name"),
        QObject::tr(
            "The segments that you draw carry this name, also in exported tables.\nLeave it empty to give none."),
        QLineEdit::Normal, personName(), &accepted);
    if (accepted)
        QSettings().setValue(nameKey, name.simplified());
}

} // namespace tymbal
