#include "engine/audio/decode/sources/Container.h"

#include "engine/audio/decode/WavChunks.h"

#include <QIODevice>

#include <algorithm>
#include <array>

namespace tymbal {
namespace {

using Kind = Container::Kind;

constexpr qint64 startBytes = 800;

struct Signature {
    const char* start;
    qsizetype offset;
    const char* later; ///< at `offset`
    Kind kind;
    const char* name;
};

// The first that fits counts.
constexpr std::array signatures = std::to_array<Signature>({
    {"RIFF", 8, "WAVE", Kind::Plain, ""},
    {"RIFX", 8, "WAVE", Kind::Plain, ""},
    {"RF64", 8, "WAVE", Kind::Plain, ""},
    {"BW64", 8, "WAVE", Kind::Plain, ""},
    {"riff", 24, "wave", Kind::Plain, ""},
    {"FORM", 8, "AIF", Kind::Plain, ""},
    {"fLaC", 0, "", Kind::Plain, ""},
    {".snd", 0, "", Kind::Plain, ""},
    {"NIST_1A", 0, "", Kind::Plain, ""},
    {"caff", 28, "lpcm", Kind::PlainCaf, "caf"},
    {"caff", 8, "desc", Kind::Ffmpeg, "caf"},
    {"OggS", 0, "", Kind::Ogg, "ogg"},
    // Pictures share the MP4 container.
    {"", 4, "ftyphe", Kind::Unknown, ""},
    {"", 4, "ftypmif", Kind::Unknown, ""},
    {"", 4, "ftypmsf", Kind::Unknown, ""},
    {"", 4, "ftypavi", Kind::Unknown, ""},
    {"", 4, "ftypcrx", Kind::Unknown, ""},
    {"", 4, "ftyp", Kind::Ffmpeg, "mov"},
    {"\x1a\x45\xdf\xa3", 0, "", Kind::Ffmpeg, "matroska"},
    {"\x30\x26\xb2\x75", 0, "", Kind::Ffmpeg, "asf"},
    {"RIFF", 8, "AVI ", Kind::Ffmpeg, "avi"},
    {"wvpk", 0, "", Kind::Ffmpeg, "wv"},
    {"#!AMR", 0, "", Kind::Ffmpeg, "amr"},
    {"WAac", 0, "", Kind::Foreign, "WAC"},
    {"ADIF", 0, "", Kind::Foreign, "AAC (ADIF)"},
    {"MAC ", 5, "\x0f", Kind::Foreign, "Monkey's Audio"},
    {"FLV\x01", 0, "", Kind::Foreign, "Flash"},
});

bool isAdtsHeader(quint32 header)
{
    return (header >> 16 & 0xfff6) == 0xfff0;
}

bool isMpegHeader(quint32 header)
{
    // The mark at the start of UTF-16 text would pass for a header of Layer I.
    constexpr quint32 byteOrderMark = 0xfffe;
    const auto field = [&](int shift, quint32 mask) { return header >> shift & mask; };
    return field(21, 0x7ff) == 0x7ff && field(19, 3) != 1 && field(17, 3) != 0 && field(12, 15) != 15 &&
           field(10, 3) != 3 && field(16, 0xffff) != byteOrderMark;
}

/// Camcorders put four bytes before each packet.
bool isTransportStream(const QByteArray& start)
{
    return start.size() == startBytes && start.contains('\0') && std::ranges::any_of(std::array{0, 4}, [&](int lead) {
               return std::ranges::all_of(std::array{0, 1, 2, 3, 4},
                                          [&](int packet) { return start[lead + packet * (188 + lead)] == 'G'; });
           });
}

/// Older QuickTime files start with any box.
bool isQuickTime(const QByteArray& start)
{
    return start.startsWith('\0') && QByteArrayList{"moov", "mdat", "wide", "free", "skip"}.contains(start.mid(4, 4));
}

Container wavContainer(QIODevice& file, const QByteArray& start, ByteRange all)
{
    // Most files start with their format, and show at once that they are plain.
    if (start.mid(12, 4) == "fmt " && start.mid(20, 1) == "\1")
        return {Kind::Plain, {}, all};
    const WavChunks chunks(file);
    const WavChunks::Chunk* data = chunks.find("data");
    // Chunks that are big-endian or follow a tag are not listed, and then the frames are sought in the whole file.
    const QByteArray format = chunks.isWav() ? chunks.content("fmt ") : start.mid(start.indexOf("fmt ") + 8);
    if (!QByteArrayList{"5500", "5000", "0055", "0050"}.contains(format.left(2).toHex()))
        return {Kind::Plain, {}, all};
    return {Kind::Mpeg, {}, data ? ByteRange{data->offset, data->offset + data->size} : all};
}

} // namespace

Container containerOf(QIODevice& file)
{
    const ByteRange all{0, file.size()};
    QByteArray start = bytesAt(file, 0, startBytes);
    const qint64 offset = start.startsWith("ID3") ? offsetAfterId3(file, 0) : 0;
    if (offset > 0)
        start = bytesAt(file, offset, startBytes);
    for (const Signature& signature : signatures) {

        if (start.startsWith(signature.start) && start.mid(signature.offset).startsWith(signature.later))
            return qstrcmp(signature.later, "WAVE") == 0 ? wavContainer(file, start, all)
                                                         : Container{signature.kind, signature.name, all};
    }
    const auto header = bigEndianAt<quint32>(start, 0);
    if (isAdtsHeader(header))
        return {Kind::Ffmpeg, "aac", all};
    if (isQuickTime(start))
        return {Kind::Ffmpeg, "mov", all};
    if (isTransportStream(start))
        return {Kind::Ffmpeg, "mpegts", all};
    return {offset > 0 || isMpegHeader(header) ? Kind::Mpeg : Kind::Unknown, {}, all};
}

} // namespace tymbal
