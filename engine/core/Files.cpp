#include "Files.h"

#include "Error.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace tymbal {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4 commits even where the last of the bytes find no room.
        if (file.flush() && file.commit())
            return;
    }
    throw FileError(path, QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

void writeFile(const QString& path, const QByteArray& content)
{
    writeFile(path, [&](QIODevice& file) { file.write(content); });
}

QString safeFileName(const QString& text)
{
    // Sixty characters of up to four bytes each stay within the 255 bytes that file systems allow.
    static const QRegularExpression unsafe(R"([\x00-\x1f\x7f/\\:*?"<>|]|^[.\- ]|[. ]$|^$)");
    return text.left(60).replace(unsafe, "_");
}

} // namespace tymbal
