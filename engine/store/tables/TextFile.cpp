#include "engine/store/tables/TextFile.h"

#include "engine/core/Error.h"

#include <QFileInfo>
#include <QTextStream>

namespace tymbal {
namespace {

constexpr qint64 startCharacters = 16 << 10;

void open(QFile& file)
{
    if (!file.exists())
        throw FileError(file.fileName(), QObject::tr("does not exist"));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.fileName(), QObject::tr("cannot be read (%1)").arg(file.errorString()));
}

TextFile decode(const QString& path, QIODevice& bytes, qint64 mostCharacters, OddCharacters odd)
{
    QString text = QTextStream(&bytes).read(mostCharacters);
    text.replace("\r\n", "\n").replace('\r', '\n');
    for (const QChar flaw : {QChar::Null, QChar::ReplacementCharacter}) {
        if (flaw == QChar::ReplacementCharacter && odd == OddCharacters::Replaced)
            continue;
        if (const qsizetype place = text.indexOf(flaw); place >= 0) {
            throw FileError(path, QObject::tr("is not UTF-8 text, on line %1; save it again as UTF-8 (\"CSV UTF-8\" in "
                                              "a spreadsheet)")
                                      .arg(QStringView(text).first(place).count(u'\n') + 1));
        }
    }
    return {path, text};
}

} // namespace

TextFile readTextFile(const QString& path, OddCharacters odd)
{
    QFile file(path);
    open(file);
    return readText(path, file, odd);
}

TextFile readText(const QString& path, QIODevice& bytes, OddCharacters odd)
{
    if (bytes.size() <= mostTextFileBytes) {
        // A pipe has no size until it has been read.
        if (TextFile file = decode(path, bytes, mostTextFileBytes, odd); bytes.atEnd())
            return file;
    }
    throw FileError(path, QObject::tr("is over the limit of %1 MB for a table").arg(mostTextFileBytes >> 20));
}

TextFile readTextStart(const QString& path)
{
    QFile file(path);
    open(file);
    TextFile start = decode(path, file, startCharacters, OddCharacters::Refused);
    if (file.size() > startCharacters)
        start.text.truncate(start.text.lastIndexOf('\n'));
    return start;
}

} // namespace tymbal
