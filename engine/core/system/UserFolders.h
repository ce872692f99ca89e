#pragma once

#include <QString>

/// Where Tymbal keeps its own files for a user. On every system, XDG_DATA_HOME, XDG_CACHE_HOME and XDG_CONFIG_HOME name
/// other places for them.
namespace tymbal {

QString userDataFolder();
QString userCacheFolder();
/// Makes every later QSettings use a file, and never the registry of Windows.
void keepSettingsInFile();

} // namespace tymbal
