#include "engine/audio/decode/Endings.h"

#include <QIODevice>
#include <QtEndian>

namespace tymbal {
namespace {

QByteArray bytesAt(QIODevice& file, qint64 offset, qint64 size)
{
    return file.seek(offset) ? file.read(size) : QByteArray();
}

bool oggEndsEarly(QIODevice& file)
{
    constexpr qint64 longestPage = 65536;
    constexpr qsizetype pageHeaderSize = 27;
    constexpr char endOfStream = 4;
    const QByteArray tail = bytesAt(file, std::max<qint64>(file.size() - longestPage, 0), longestPage);
    const QByteArray page = tail.mid(tail.lastIndexOf("OggS"));
    if (page.size() < pageHeaderSize || (page[5] & endOfStream) == 0)
        return true;
    const qsizetype segments = static_cast<quint8>(page[pageHeaderSize - 1]);
    qsizetype size = pageHeaderSize + segments;
    for (const char length : page.mid(pageHeaderSize, segments))
        size += static_cast<quint8>(length);
    return size > page.size();
}

} // namespace

bool endsEarly(QIODevice& file)
{
    const QByteArray start = bytesAt(file, 0, 24).leftJustified(24, '\0');
    // The last pad byte is often left out.
    if (start.startsWith("FORM"))
        return qFromBigEndian<quint32>(start.constData() + 4) > file.size() - 7;
    if (start.startsWith("riff"))
        return qFromLittleEndian<qint64>(start.constData() + 16) > file.size() + 7;
    return start.startsWith("OggS") && oggEndsEarly(file);
}

bool hasMp3LengthHeader(QIODevice& file)
{
    constexpr qint64 tagHeaderSize = 10;
    qint64 offset = 0;
    if (const QByteArray tag = bytesAt(file, 0, tagHeaderSize); tag.startsWith("ID3")) {
        for (const char sevenBits : tag.mid(6))
            offset = offset << 7 | (sevenBits & 0x7f);
        offset += tagHeaderSize;
    }
    const QByteArray frame = bytesAt(file, offset, 64);
    return frame.contains("Xing") || frame.contains("Info");
}

} // namespace tymbal
