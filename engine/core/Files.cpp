#include "engine/core/Files.h"

#include "engine/core/Error.h"
#include "engine/core/system/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>
#include <QThread>

#include <filesystem>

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

/// Windows replaces no file that a spreadsheet has open, and says why only when the file itself is opened.
void checkIsNotHeld(const QString& path)
{
    if (QFile file(path); QFileInfo(path).isFile() && !file.open(QIODevice::Append | QIODevice::ExistingOnly))
        throw FileError(path, QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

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
        checkIsNotHeld(path);
    }
    throw FileError(path, QObject::tr("cannot be written (%1)").arg(file.errorString()));
}

void writeFile(const QString& path, const QByteArray& content)
{
    writeFile(path, [&](QIODevice& file) { file.write(content); });
}

void replaceFile(const QString& path, const QString& draft)
{
    // On Windows, a virus scanner or a sync client holds each new file for a moment.
    constexpr int mostTries = 20;
    constexpr int betweenTriesMs = 50;
    std::error_code failure;
    for (int tries = 0; tries < mostTries; ++tries) {
        std::filesystem::rename(pathForLibrary(draft).toStdU16String(), pathForLibrary(path).toStdU16String(), failure);
        if (!failure)
            return;
        QThread::msleep(betweenTriesMs);
    }
    checkIsNotHeld(path);
    throw FileError(path, QObject::tr("cannot be written (%1)").arg(QString::fromStdString(failure.message())));
}

void checkCanWriteFile(const QString& path)
{
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly))
        throw FileError(path, QObject::tr("cannot be written (%1)").arg(trial.errorString()));
    checkIsNotHeld(path);
}

void checkCanWriteFolder(const QString& path)
{
    QFileInfo nearest(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    while (!nearest.exists() && nearest.path() != nearest.filePath()) // a drive may be missing
        nearest.setFile(nearest.path());
    if (QTemporaryFile trial(nearest.filePath() + "/.tymbal"); !trial.open())
        throw FileError(path, QObject::tr("cannot be written (%1)").arg(trial.errorString()));
}

QString safeFileName(const QString& text)
{
    // Sixty characters of up to four bytes each stay within the 255 bytes that file systems allow.
    static const QRegularExpression unsafe(R"([\x00-\x1f\x7f/\\:*?"<>|]|^[.\- ]|[. ]$|^$)");
    // To Windows these are devices, whatever their ending.
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|CON(IN|OUT)\$|(COM|LPT)[0-9\xb9\xb2\xb3])(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.left(60).replace(unsafe, "_").replace(device, "\\1_");
}

} // namespace tymbal
