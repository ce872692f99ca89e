#include "engine/audio/decode/sources/Streams.h"

#include <algorithm>
#include <array>

namespace tymbal {
namespace {

struct MpegPacket {
    qint64 size = 0;    ///< zero where there is no packet
    quint32 format = 0; ///< its version, layer, rate, and whether it is mono
};

/// ISO/IEC 11172-3 and 13818-3.
MpegPacket mpegPacket(QByteArrayView bytes)
{
    static constexpr std::array<std::array<int, 16>, 5> kilobits{
        {{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},     // MPEG-1, Layer III
         {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},    // II
         {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448}, // I
         {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},         // MPEG-2, Layers II and III
         {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256}}};  // I
    const quint32 header = bytes.size() < 4 ? 0 : qFromBigEndian<quint32>(bytes.data());
    const auto field = [&](int shift, quint32 mask) { return header >> shift & mask; };
    const quint32 version = field(19, 3);
    const quint32 layer = 4 - field(17, 3);
    if (field(21, 0x7ff) != 0x7ff || version == 1 || layer == 4 || field(10, 3) == 3)
        return {};
    const bool mpeg1 = version == 3;
    const qint64 bitRate = qint64{1000} * kilobits.at(mpeg1 ? 3 - layer : layer == 1 ? 4 : 3).at(field(12, 15));
    const int rate = std::array{44100, 48000, 32000}.at(field(10, 3)) / (mpeg1 ? 1 : version == 2 ? 2 : 4);
    const int frames = layer == 1 ? 384 : layer == 3 && !mpeg1 ? 576 : 1152;
    const int slotBytes = layer == 1 ? 4 : 1;
    const qint64 slotCount = frames / 8 / slotBytes * bitRate / rate + field(9, 1);
    return {bitRate == 0 ? 0 : slotCount * slotBytes, (header & 0x1e0c00) | (field(6, 3) == 3 ? 1 : 0)};
}

/// Other data often pass for one packet, and never for so many in a row.
bool startsRun(QByteArrayView bytes)
{
    constexpr int leastPackets = 4;
    const MpegPacket first = mpegPacket(bytes);
    for (int count = 0; count < leastPackets; ++count) {
        const MpegPacket packet = mpegPacket(bytes);
        if (packet.size == 0 || packet.format != first.format)
            return false;
        bytes = bytes.sliced(std::min<qint64>(packet.size, bytes.size()));
    }
    return true;
}

} // namespace

std::vector<ByteRange> mpegStreamsIn(QIODevice& file, ByteRange bytes)
{
    constexpr qint64 pieceBytes = 1 << 18;
    constexpr qint64 aheadBytes = 1 << 14;
    std::vector<ByteRange> streams;
    quint32 format = 0;
    // Unless the file starts with a length header, every decoder plays a later one as a moment of silence.
    bool headersDivide = false;
    for (qint64 at = bytes.start; at < bytes.end;) {
        const qint64 start = at;
        const QByteArray piece = bytesAt(file, start, std::min(pieceBytes + aheadBytes, bytes.end - start));
        if (piece.isEmpty())
            break;
        while (at - start < std::min<qint64>(pieceBytes, piece.size())) {
            const QByteArrayView rest = QByteArrayView(piece).sliced(at - start);
            const MpegPacket packet = mpegPacket(rest);
            const bool goesOn = !streams.empty() && streams.back().end == at && packet.size > 0 &&
                                packet.format == format && !(headersDivide && isLengthHeader(rest));
            if (!goesOn) {
                if (packet.size == 0 || !startsRun(rest)) {
                    ++at;
                    continue;
                }
                headersDivide |= streams.empty() && isLengthHeader(rest);
                streams.push_back({at, at});
                format = packet.format;
            }
            streams.back().end = at = std::min(at + packet.size, bytes.end);
        }
    }
    return streams;
}

bool isLengthHeader(QByteArrayView bytes)
{
    // The packet's header, perhaps a checksum, and zeros come first: as many as its version and channels need.
    return bytes.size() >= 40 && std::ranges::any_of(std::array{13, 21, 36}, [&](int lead) {
               const QByteArrayView rest = bytes.sliced(lead);
               return (rest.startsWith("Xing") || rest.startsWith("Info")) &&
                      bytes.first(lead).sliced(6).count('\0') == lead - 6;
           });
}

std::vector<ByteRange> oggStreamsIn(QIODevice& file, ByteRange bytes)
{
    constexpr qint64 longestHeader = 27 + 255;
    // A stream's first page has no sound. Its last may go on with a packet from the page before.
    const QByteArray firstPage = QByteArray("OggS\0\2", 6) + QByteArray(8, '\0');
    std::vector<ByteRange> streams;
    qint64 firstPageEnd = -1;
    for (const qint64 page :
         findMarks(file, bytes, {firstPage, QByteArray("OggS\0\4", 6), QByteArray("OggS\0\5", 6)})) {
        const QByteArray header = bytesAt(file, page, longestHeader);
        const qint64 end = std::min(page + oggPageBytes(header), bytes.end);
        if (!header.startsWith(firstPage)) {
            if (!streams.empty() && bytesAt(file, end, 4) != "OggS")
                streams.back().end = end;
            continue;
        }
        // The first pages of streams that play together follow one another.
        if (page != std::exchange(firstPageEnd, end)) {
            if (!streams.empty())
                streams.back().end = std::min(streams.back().end, page);
            streams.push_back({page, bytes.end});
        }
    }
    return streams;
}

qint64 oggPageBytes(QByteArrayView bytes)
{
    constexpr qsizetype fixedBytes = 27;
    const qsizetype segments = bytes.size() < fixedBytes ? 0 : static_cast<quint8>(bytes[fixedBytes - 1]);
    qint64 size = fixedBytes + segments;
    for (qsizetype i = fixedBytes; i < std::min(fixedBytes + segments, bytes.size()); ++i)
        size += static_cast<quint8>(bytes[i]);
    return size;
}

} // namespace tymbal
