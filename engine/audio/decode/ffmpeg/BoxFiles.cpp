#include "engine/audio/decode/ffmpeg/BoxFiles.h"

#include "engine/audio/decode/sources/FileBytes.h"

#include <QIODevice>

namespace tymbal {
namespace {

constexpr qint64 boxHeaderBytes = 8;

struct Mp4Box {
    QByteArray type;
    ByteRange content;
    bool whole = true;
};

/// The box at the start of `rest` (ISO/IEC 14496-12); one with no type where none is left.
Mp4Box firstBox(QIODevice& file, ByteRange rest)
{
    const QByteArray header = bytesAt(file, rest.start, std::min(rest.size(), 2 * boxHeaderBytes));
    const qint64 shortSize = bigEndianAt<quint32>(header, 0);
    const qint64 lead = shortSize == 1 ? 2 * boxHeaderBytes : boxHeaderBytes;
    const qint64 size = shortSize == 1 ? bigEndianAt<qint64>(header, 8) : shortSize == 0 ? rest.size() : shortSize;
    if (header.size() < lead || size < lead)
        return {};
    return {header.mid(4, 4), {rest.start + lead, rest.start + std::min(size, rest.size())}, size <= rest.size()};
}

template <class Visit>
void forEachBox(QIODevice& file, ByteRange range, const Visit& visit)
{
    for (Mp4Box box = firstBox(file, range); !box.type.isEmpty(); box = firstBox(file, {box.content.end, range.end}))
        visit(box);
}

/// The content of the first box along a path of types; empty where there is none.
ByteRange findBox(QIODevice& file, ByteRange range, const QByteArrayList& path)
{
    for (const QByteArray& type : path) {
        Mp4Box box = firstBox(file, range);
        while (!box.type.isEmpty() && box.type != type)
            box = firstBox(file, {box.content.end, range.end});
        range = box.content;
    }
    return range;
}

QByteArray contentOf(QIODevice& file, ByteRange range, const QByteArrayList& path)
{
    constexpr qint64 mostBytes = 1 << 18;
    const ByteRange box = findBox(file, range, path);
    return bytesAt(file, box.start, std::min(box.size(), mostBytes));
}

/// A movie's time scale, or a track's id. Version 1 of these headers has longer times before it.
quint32 numberAfterTimes(const QByteArray& header)
{
    return bigEndianAt<quint32>(header, header.startsWith('\1') ? 20 : 12);
}

std::vector<Mp4Track::Edit> editsIn(const QByteArray& list, double stepSeconds)
{
    const bool wide = list.startsWith('\1');
    const qsizetype entryBytes = wide ? 20 : 12;
    const qsizetype count = std::min<qint64>(bigEndianAt<quint32>(list, 4), (list.size() - 8) / entryBytes);
    std::vector<Mp4Track::Edit> edits;
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype at = 8 + i * entryBytes;
        const quint64 steps = wide ? bigEndianAt<quint64>(list, at) : bigEndianAt<quint32>(list, at);
        const qint64 start = wide ? bigEndianAt<qint64>(list, at + 8) : bigEndianAt<qint32>(list, at + 4);
        // An edit with no start only holds the sound back against the picture.
        if (start >= 0 && (steps > 0 || i == count - 1))
            edits.push_back({start, static_cast<double>(steps) * stepSeconds});
    }
    return edits;
}

} // namespace

bool hasMp4Index(QIODevice& file)
{
    bool found = false;
    forEachBox(file, {0, file.size()}, [&](const Mp4Box& box) { found |= box.type == "moov" && box.whole; });
    return found;
}

Mp4Track readMp4Track(QIODevice& file, int trackId)
{
    const ByteRange all{0, file.size()};
    const ByteRange movie = findBox(file, all, {"moov"});
    Mp4Track track{.editStepSeconds = 1.0 / std::max(numberAfterTimes(contentOf(file, movie, {"mvhd"})), 1U),
                   .fragmented = findBox(file, movie, {"mvex"}).size() > 0};
    // Some phones put notes of their own after the last box.
    forEachBox(file, all, [&](const Mp4Box& box) {
        track.cutShort |= !box.whole && (box.type == "mdat" || box.type == "moof" || box.type == "moov");
    });
    forEachBox(file, movie, [&](const Mp4Box& box) {
        if (box.type != "trak" || static_cast<int>(numberAfterTimes(contentOf(file, box.content, {"tkhd"}))) != trackId)
            return;
        track.edits = editsIn(contentOf(file, box.content, {"edts", "elst"}), track.editStepSeconds);
        const QByteArray coding = contentOf(file, box.content, {"mdia", "minf", "stbl", "stsd"}).mid(12, 4);
        track.encrypted = coding == "enca" || coding == "drms" || coding == "aavd";
    });
    return track;
}

CafChunks readCafChunks(QIODevice& file)
{
    constexpr qint64 fileHeaderBytes = 8;
    constexpr qint64 chunkHeaderBytes = 12;
    constexpr qint64 tableHeaderBytes = 24;
    constexpr int mostChunks = 1000;
    CafChunks chunks;
    qint64 offset = fileHeaderBytes;
    for (int count = 0; count < mostChunks; ++count) {
        const QByteArray chunk = bytesAt(file, offset, chunkHeaderBytes + tableHeaderBytes);
        const auto size = bigEndianAt<qint64>(chunk, 4);
        if (chunk.size() < chunkHeaderBytes)
            break;
        // A recorder gives its sound the size -1 until it has finished.
        if (size < 0 || size > file.size() - offset - chunkHeaderBytes) {
            chunks.cutShort = chunk.startsWith("data") || chunk.startsWith("pakt");
            break;
        }
        if (chunk.startsWith("pakt")) {
            const Frame priming = bigEndianAt<quint32>(chunk, chunkHeaderBytes + 16);
            const Frame valid = bigEndianAt<qint64>(chunk, chunkHeaderBytes + 8);
            chunks.played = {priming,
                             priming + std::clamp<Frame>(valid, 0, std::numeric_limits<Frame>::max() - priming)};
        }
        offset += chunkHeaderBytes + size;
    }
    return chunks;
}

} // namespace tymbal
