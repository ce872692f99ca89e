#include "engine/store/ForeignLogs.h"

#include "engine/core/Bytes.h"
#include "engine/core/Files.h"
#include "engine/store/Sqlite.h"

#include <QFileInfo>
#include <QTemporaryDir>

// The offsets are those of https://www.sqlite.org/fileformat2.html.
namespace tymbal {
namespace {

constexpr int headerBytes = 100;
constexpr int counterOffset = 24;
constexpr int pageCountOffset = 28;

/// A file says whether it has a write-ahead log, and the log's copies of its header count on from its own. A log
/// without any has not changed the file's size.
bool writeAheadLogFits(QFile& log, const Database& file)
{
    if (!file.usesWriteAheadLog())
        return false;
    constexpr int logHeaderBytes = 32;
    constexpr int frameHeaderBytes = 24;
    const QByteArray header = bytesAt(log, 0, logHeaderBytes);
    const qint64 frameBytes = qint64{frameHeaderBytes} + bigEndianAt<quint32>(header, 8);
    std::vector<qint64> counters;
    quint32 pagesAtCommit = 0;
    for (qint64 place = logHeaderBytes; place + frameBytes <= log.size(); place += frameBytes) {
        const QByteArray frame = bytesAt(log, place, frameHeaderBytes + headerBytes);
        if (frame.mid(8, 8) != header.mid(16, 8))
            break; // the rest is left from before the log was last emptied
        pagesAtCommit = std::max(pagesAtCommit, bigEndianAt<quint32>(frame, 4));
        if (bigEndianAt<quint32>(frame, 0) == 1)
            counters.push_back(bigEndianAt<quint32>(frame, frameHeaderBytes + counterOffset));
    }
    if (counters.empty())
        return pagesAtCommit == 0 ||
               pagesAtCommit == bigEndianAt<quint32>(file.fileBytes(0, headerBytes), pageCountOffset);
    const auto [least, most] = std::ranges::minmax(counters);
    return least - 1 <= file.changeCounter() && file.changeCounter() <= most;
}

/// A rollback journal holds the file's header from before one transaction, or else its size.
bool journalFits(QFile& log, const Database& file)
{
    const QByteArray magic = QByteArray::fromHex("d9d505f920a163d7");
    const QByteArray header = bytesAt(log, 0, 28);
    const qint64 sectorBytes = bigEndianAt<quint32>(header, 20);
    const qint64 recordBytes = qint64{8} + bigEndianAt<quint32>(header, 24);
    if (!header.startsWith(magic) || sectorBytes == 0)
        return true; // SQLite ignores it
    const QByteArray present = file.fileBytes(0, headerBytes);
    for (qint64 place = 0; bytesAt(log, place, 8) == magic;
         place = (place + sectorBytes - 1) / sectorBytes * sectorBytes) {
        qint64 records = bigEndianAt<quint32>(bytesAt(log, place, 12), 8);
        for (place += sectorBytes; records > 0 && place < log.size(); --records, place += recordBytes) {
            if (const QByteArray record = bytesAt(log, place, 4 + headerBytes); bigEndianAt<quint32>(record, 0) == 1)
                return record.mid(4) == present ||
                       bigEndianAt<quint32>(record, 4 + counterOffset) + 1 == file.changeCounter();
        }
    }
    return bigEndianAt<quint32>(header, 16) == bigEndianAt<quint32>(present, pageCountOffset);
}

/// Whether a copy of `file` is intact once the log at `logPath`, if any, has been replayed into it.
bool isIntactWith(const Database& file, const QString& logPath, const char* isConsistent)
{
    const QTemporaryDir folder;
    const QString copy = folder.filePath("copy");
    writeFile(copy, [&](QIODevice& out) {
        constexpr int blockBytes = 1 << 16;
        while (out.write(file.fileBytes(out.pos(), blockBytes)) > 0) {
        }
    });
    if (!logPath.isEmpty() && !QFile::copy(logPath, copy + '-' + logPath.section('-', -1)))
        throw FileError(logPath, QObject::tr("cannot be copied to %1 to be checked").arg(QDir::tempPath()));
    try {
        const Database trial(copy);
        return trial.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check") != 0 &&
               trial.number(isConsistent) != 0;
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Content)
            throw;
        return false;
    }
}

} // namespace

void setAsideForeignLogs(const QString& path, const char* isConsistent)
{
    for (const auto& [suffix, fits] : {std::pair("-journal", &journalFits), {"-wal", &writeAheadLogFits}}) {
        const QString logPath = QFileInfo(path).canonicalFilePath() + suffix;
        if (QFileInfo(logPath).size() == 0)
            continue;
        const Database file(path);
        QFile log(logPath);
        // The log of a file that is in use is its own.
        if (!file.lockUnread() || !log.open(QIODevice::ReadOnly))
            continue;
        if (fits(log, file) && (isIntactWith(file, logPath, isConsistent) || !isIntactWith(file, {}, isConsistent)))
            continue;
        QFile::remove(logPath + ".unused");
        if (!log.rename(logPath + ".unused"))
            throw FileError(logPath, QObject::tr("is left from another version of %1; move it away").arg(path));
    }
}

} // namespace tymbal
