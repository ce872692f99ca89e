#include "engine/audio/decode/sources/Endings.h"

#include "engine/audio/decode/sources/Streams.h"

#include <QIODevice>
#include <QtEndian>

#include <bit>

namespace tymbal {
namespace {

bool oggEndsEarly(QIODevice& file, ByteRange bytes)
{
    constexpr qint64 longestPage = 65536;
    constexpr qsizetype pageHeaderSize = 27;
    constexpr char endOfStream = 4;
    const QByteArray tail =
        bytesAt(file, std::max(bytes.end - longestPage, bytes.start), std::min(bytes.size(), longestPage));
    const QByteArray page = tail.mid(tail.lastIndexOf("OggS"));
    return page.size() < pageHeaderSize || (page[5] & endOfStream) == 0 || oggPageBytes(page) > page.size();
}

/// The size of a Matroska file's segment has its own length in its leading zeros, and is all ones where it is unknown.
bool matroskaEndsEarly(QIODevice& file)
{
    const QByteArray start = bytesAt(file, 0, 128);
    const qsizetype at = start.indexOf("\x18\x53\x80\x67") + 4;
    const auto coded = bigEndianAt<quint64>(start, at);
    const int length = std::countl_zero(coded) + 1;
    if (at < 4 || length > 8)
        return false;
    const quint64 unknown = (quint64{1} << 7 * length) - 1;
    const quint64 size = coded >> (64 - 8 * length) & unknown;
    return size != unknown && static_cast<qint64>(size) > file.size() - at - length;
}

bool asfEndsEarly(QIODevice& file)
{
    constexpr qsizetype sizeOffset = 40;
    const QByteArray start = bytesAt(file, 0, 65536);
    const qsizetype properties = start.indexOf("\xa1\xdc\xab\x8c\x47\xa9\xcf\x11");
    return properties >= 0 && qbswap(bigEndianAt<qint64>(start, properties + sizeOffset)) > file.size();
}

} // namespace

bool endsEarly(QIODevice& file, ByteRange bytes)
{
    const QByteArray start = bytesAt(file, bytes.start, 24).leftJustified(24, '\0');
    // The last pad byte is often left out.
    if (start.startsWith("FORM"))
        return qFromBigEndian<quint32>(start.constData() + 4) > file.size() - 7;
    if (start.startsWith("riff"))
        return qFromLittleEndian<qint64>(start.constData() + 16) > file.size() + 7;
    if (start.startsWith("\x1a\x45\xdf\xa3"))
        return matroskaEndsEarly(file);
    if (start.startsWith("\x30\x26\xb2\x75"))
        return asfEndsEarly(file);
    return start.startsWith("OggS") && oggEndsEarly(file, bytes);
}

} // namespace tymbal
