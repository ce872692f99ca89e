#include "engine/core/Files.h"

#include "engine/core/Error.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>

namespace tymbal {
namespace {

/// Qt 6.4's own commits a file of which only a part found room.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool isWhole() { return flush() && m_whole; }

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        const qint64 written = QSaveFile::writeData(bytes, size);
        m_whole = m_whole && written == size;
        return written;
    }

private:
    bool m_whole = true;
};

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (!file.isWhole())
            throw FileError(path, QObject::tr("cannot be written; the disk may be full, failing or unplugged"));
        if (file.commit())
            return;
    }
    throw FileError(path, QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

void writeFile(const QString& path, const QByteArray& content)
{
    writeFile(path, [&](QIODevice& file) { file.write(content); });
}

void checkCanWriteFile(const QString& path)
{
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly))
        throw FileError(path, QObject::tr("cannot be written (%1)").arg(trial.errorString()));
}

void checkCanWriteFolder(const QString& path)
{
    QFileInfo nearest(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    while (!nearest.exists())
        nearest.setFile(nearest.path());
    if (QTemporaryFile trial(nearest.filePath() + "/.tymbal"); !trial.open())
        throw FileError(path, QObject::tr("cannot be written (%1)").arg(trial.errorString()));
}

QString safeFileName(const QString& text)
{
    // Sixty characters of up to four bytes each stay within the 255 bytes that file systems allow.
    static const QRegularExpression unsafe(R"([\x00-\x1f\x7f/\\:*?"<>|]|^[.\- ]|[. ]$|^$)");
    return text.left(60).replace(unsafe, "_");
}

} // namespace tymbal
