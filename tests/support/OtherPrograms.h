#pragma once

#include "tests/support/Scratch.h"

/// What other programs do to a file. Scratch::write() replaces one as a sync client does.
namespace tymbal::test {

/// As `cp` does: the file stays the same one to the system.
inline void overwrite(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
}

/// Removes a file. Windows removes none that is open, so there it is emptied.
inline void lose(const QString& path)
{
    if (!QFile::remove(path))
        overwrite(path, {});
}

/// The names in the folder that hold `part`.
inline QStringList namesWith(const Scratch& scratch, const QString& part)
{
    return QDir(scratch.path()).entryList(QDir::Files).filter(part);
}

} // namespace tymbal::test
