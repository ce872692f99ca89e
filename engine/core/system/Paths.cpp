#include "engine/core/system/Paths.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace tymbal {
namespace {

constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// "C:" or "//server/share"; empty for a path that is not from Windows.
QStringView driveOf(QStringView path)
{
    if (path.size() >= 2 && path[0].isLetter() && path[1] == u':' && (path.size() == 2 || path[2] == u'/'))
        return path.first(2);
    if (!path.startsWith(u"//"))
        return {};
    const qsizetype share = path.indexOf(u'/', 2);
    return share < 0 ? path : path.left(path.indexOf(u'/', share + 1));
}

} // namespace

bool isWholePath(const QString& path)
{
    return path.startsWith('/') || !driveOf(path).empty();
}

QString pathIn(const QString& folder, const QString& path)
{
    return QDir::cleanPath(isWholePath(path) ? path : folder + (folder.endsWith('/') ? "" : "/") + path);
}

QString pathFrom(const QString& folder, const QString& path)
{
    const QStringView drive = driveOf(folder);
    if (!isWholePath(path) || drive.compare(driveOf(path), Qt::CaseInsensitive) != 0)
        return path;
    const QStringList from = QDir::cleanPath(folder).split('/', Qt::SkipEmptyParts);
    const QStringList to = QDir::cleanPath(path).split('/', Qt::SkipEmptyParts);
    const auto [up, down] = std::ranges::mismatch(from, to, [&](const QString& one, const QString& other) {
        return one.compare(other, drive.empty() ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0;
    });
    const QStringList way = QStringList(from.end() - up, "..") + QStringList(down, to.end());
    return way.empty() ? "." : way.join('/');
}

QString pathKey(const QString& path)
{
    return isWindows ? path.toCaseFolded() : path;
}

QString pathForLibrary(const QString& path)
{
    // Windows takes 259 letters without the prefix, and a library may add an ending such as "-journal".
    constexpr qsizetype longestPlain = 240;
    if (!isWindows || path.isEmpty())
        return path;
    QString whole = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (whole.size() <= longestPlain)
        return whole;
    return whole.startsWith(R"(\\)") ? R"(\\?\UNC)" + whole.mid(1) : R"(\\?\)" + whole;
}

QStringList pathsLike(const QString& pattern)
{
    static const QRegularExpression wildcard("[*?]");
    const qsizetype at = pattern.indexOf(wildcard);
    if (at < 0)
        return QFileInfo::exists(pattern) ? QStringList(pattern) : QStringList();
    const QString folder = pattern.left(pattern.lastIndexOf('/', at) + 1);
    const QString name = pattern.mid(folder.size()).section('/', 0, 0);
    const QString rest = pattern.mid(folder.size() + name.size());
    // Square brackets stand for themselves, and a Mac's "._" files are not hidden on Windows.
    const QStringList filters = {QString(name).replace('[', "[[]")};
    QStringList paths;
    for (const QString& entry : QDir(folder).entryList(filters, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        if (!entry.startsWith('.'))
            paths << (rest.isEmpty() ? QStringList(folder + entry) : pathsLike(folder + entry + rest));
    }
    return paths;
}

} // namespace tymbal
