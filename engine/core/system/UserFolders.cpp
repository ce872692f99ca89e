#include "engine/core/system/UserFolders.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace tymbal {
namespace {

QString folderOf(const char* variable, QStandardPaths::StandardLocation usual)
{
    const QString named = QDir::cleanPath(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(named) ? named : QStandardPaths::writableLocation(usual);
}

} // namespace

QString userDataFolder()
{
    return folderOf("XDG_DATA_HOME", QStandardPaths::GenericDataLocation) + "/tymbal";
}

QString userCacheFolder()
{
    return folderOf("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation) + "/tymbal";
}

void keepSettingsInFile()
{
#ifdef Q_OS_WIN
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif
    QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope,
                       folderOf("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation));
}

} // namespace tymbal
