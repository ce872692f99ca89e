// Linked into every test, so that however it is started, it leaves the user's settings, data and caches alone.

#include "engine/core/system/UserFolders.h"

#include <QDir>
#include <QTemporaryDir>

#include <optional>

namespace {

class OwnHome {
public:
    OwnHome() noexcept
    {
        // A program that a test starts shares the test's folders.
        if (!qEnvironmentVariableIsSet("TYMBAL_TEST_HOME")) {
            const QString home = QDir(m_folder.emplace(QDir::temp().filePath("tymbal-test")).path()).canonicalPath();
            qputenv("TYMBAL_TEST_HOME", home.toLocal8Bit());
            for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
                qputenv(variable, (home + '/' + variable).toLocal8Bit());
        }
        tymbal::keepSettingsInFile();
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

const OwnHome ownHome;

} // namespace
