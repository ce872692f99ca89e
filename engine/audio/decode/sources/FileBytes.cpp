#include "engine/audio/decode/sources/FileBytes.h"

#include "engine/audio/AudioFiles.h"
#include "engine/core/Error.h"

#include <QFile>

#include <algorithm>
#include <cstdio>

namespace tymbal {

void openForReading(QFile& file)
{
    if (const QString cause = whyNoFile(file.fileName()); !cause.isEmpty())
        throw FileError(file.fileName(), cause);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.fileName(), QObject::tr("cannot be read (%1)").arg(file.errorString()));
    if (file.size() == 0)
        throw FileError(file.fileName(), QObject::tr("is empty"));
}

qint64 offsetAfterId3(QIODevice& file, qint64 start)
{
    constexpr qint64 headerBytes = 10;
    constexpr char hasFooter = 0x10;
    constexpr int mostTags = 16;
    qint64 offset = start;
    for (int tag = 0; tag < mostTags; ++tag) {
        const QByteArray header = bytesAt(file, offset, headerBytes);
        // A version follows, which tells a tag from text.
        if (header.size() < headerBytes || !header.startsWith("ID3") || static_cast<quint8>(header[3]) > 4)
            break;
        qint64 size = 0;
        for (const char sevenBits : header.mid(6))
            size = size << 7 | (sevenBits & 0x7f);
        offset += size + ((header[5] & hasFooter) != 0 ? 2 : 1) * headerBytes;
    }
    return offset;
}

std::vector<qint64> findMarks(QIODevice& file, ByteRange range, const QByteArrayList& marks)
{
    constexpr qint64 pieceBytes = 1 << 18;
    constexpr qint64 longestMark = 32;
    std::vector<qint64> places;
    for (qint64 start = range.start; start < range.end; start += pieceBytes) {
        const QByteArray piece = bytesAt(file, start, std::min(pieceBytes + longestMark, range.end - start));
        const std::string_view text(piece.constData(), piece.size());
        for (const QByteArray& mark : marks) {
            const std::string_view sought(mark.constData(), mark.size());
            for (std::size_t at = text.find(sought); at < pieceBytes; at = text.find(sought, at + 1))
                places.push_back(start + static_cast<qint64>(at));
        }
    }
    std::ranges::sort(places);
    return places;
}

qint64 seekTarget(qint64 position, qint64 size, qint64 offset, int whence)
{
    const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position : size;
    return offset < -origin || offset > std::numeric_limits<qint64>::max() - origin ? -1 : origin + offset;
}

} // namespace tymbal
