#include "app/gui/projects/ProjectShelf.h"

#include "engine/core/Files.h"
#include "engine/core/system/Paths.h"
#include "engine/core/system/UserFolders.h"
#include "engine/store/project/Project.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSettings>

namespace tymbal::shelf {
namespace {

constexpr const char* recentKey = "recentProjects";
constexpr qsizetype mostRecent = 10;

QString dataFolder(const QString& name)
{
    return userDataFolder() + "/tymbal/" + name;
}

QString filedKey(const QString& unfiled)
{
    return "filed/" + QFileInfo(unfiled).dir().dirName();
}

bool liesIn(const QString& path, const QString& folder)
{
    return QFileInfo::exists(folder) && path.startsWith(QDir(folder).canonicalPath() + '/');
}

} // namespace

QString unfiledPathFor(const QStringList& sources)
{
    QStringList paths;
    for (const QString& source : sources)
        paths << QDir::cleanPath(QFileInfo(source).absoluteFilePath());
    const QFileInfo first(paths.first());
    const bool namedByFolder = paths.size() > 1 || first.baseName().compare("manifest", Qt::CaseInsensitive) == 0;
    const QString name = namedByFolder   ? first.dir().dirName()
                         : first.isDir() ? first.fileName()
                                         : first.completeBaseName();
    paths.sort();
    const QByteArray key =
        QCryptographicHash::hash(pathKey(paths.join('\n')).toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return dataFolder("Unfiled") + '/' + key + '/' + safeFileName(name) + projectSuffix;
}

bool isUnfiled(const QString& project)
{
    return liesIn(project, dataFolder("Unfiled"));
}

void discard(const QString& project)
{
    QFile::remove(project);
    QDir().rmdir(QFileInfo(project).path());
}

void noteFiled(const QString& unfiled, const QString& saved)
{
    QSettings().setValue(filedKey(unfiled), saved);
}

QString filedAs(const QString& unfiled)
{
    const QString saved = QSettings().value(filedKey(unfiled)).toString();
    return QFileInfo::exists(saved) ? saved : QString();
}

QString demoFolder()
{
    return dataFolder("Demo");
}

bool isDemo(const QString& project)
{
    return liesIn(project, demoFolder());
}

void remember(const QString& project)
{
    QStringList paths = QStringList(project) + QSettings().value(recentKey).toStringList();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

QStringList recent()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    for (QDirIterator unfiled(dataFolder("Unfiled"), {QString('*') + projectSuffix}, QDir::Files,
                              QDirIterator::Subdirectories);
         unfiled.hasNext();)
        paths << unfiled.nextFileInfo().canonicalFilePath();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

QString titleOf(const QString& project)
{
    const QString name = QFileInfo(project).completeBaseName();
    if (isDemo(project))
        return QObject::tr("%1 (synthetic songs)").arg(name);
    return isUnfiled(project) ? QObject::tr("%1 (unfiled)").arg(name) : name;
}

} // namespace tymbal::shelf
