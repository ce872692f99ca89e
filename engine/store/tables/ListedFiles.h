#pragma once

#include <QDir>

/// How a table names audio files.
namespace tymbal {

/// The absolute path that a cell names, in a table in `folder`.
inline QString listedPath(const QDir& folder, QString cell)
{
    return QDir::cleanPath(folder.absoluteFilePath(cell.replace('\\', '/')));
}

} // namespace tymbal
