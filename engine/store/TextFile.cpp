#include "TextFile.h"

#include "Error.h"

#include <QFileInfo>
#include <QTextStream>

namespace tymbal {

QString readTextFile(const QString& path)
{
    if (!QFileInfo::exists(path))
        throw FileError(path, QObject::tr("does not exist"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, QObject::tr("cannot be read (%1)").arg(file.errorString()));
    if (file.size() > mostTextFileBytes)
        throw FileError(path, QObject::tr("is over the limit of %1 MB for a table").arg(mostTextFileBytes >> 20));

    QString text = QTextStream(&file).readAll();
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null))
        throw FileError(path,
                        QObject::tr("is not UTF-8 text; save it again as UTF-8 (\"CSV UTF-8\" in a spreadsheet)"));
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace tymbal
