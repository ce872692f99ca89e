#include "engine/audio/decode/WavChunks.h"

#include "engine/audio/decode/sources/FileBytes.h"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>

namespace tymbal {
namespace {

constexpr qint64 fileHeaderSize = 12;
constexpr qint64 chunkHeaderSize = 8;
constexpr qint64 mostContent = 65536;
constexpr std::size_t mostChunks = 1000;

bool isChunkHeader(const QByteArray& header)
{
    return header.size() == chunkHeaderSize &&
           std::all_of(header.begin(), header.begin() + 4, [](char c) { return c >= ' ' && c <= '~'; });
}

qint64 claimedSize(const QByteArray& header)
{
    return qFromLittleEndian<quint32>(header.constData() + 4);
}

} // namespace

WavChunks::WavChunks(QIODevice& file) : m_file(file), m_fileSize(file.size())
{
    const QByteArray header = bytesAt(0, fileHeaderSize);
    m_isWav = (header.startsWith("RIFF") || header.startsWith("RF64") || header.startsWith("BW64")) &&
              header.mid(8) == "WAVE";
    if (m_isWav)
        walk(fileHeaderSize, m_fileSize, false);
}

const WavChunks::Chunk* WavChunks::find(const char* id) const
{
    const auto found = std::ranges::find_if(m_chunks, [&](const Chunk& chunk) { return chunk.id == id; });
    return found == m_chunks.end() ? nullptr : &*found;
}

QByteArray WavChunks::content(const char* id) const
{
    const Chunk* chunk = find(id);
    return chunk ? bytesAt(chunk->offset, std::min(chunk->size, mostContent)) : QByteArray();
}

QString WavChunks::text(const char* id) const
{
    return QString::fromUtf8(content(id)).remove(QChar::Null);
}

QByteArray WavChunks::bytesAt(qint64 offset, qint64 size) const
{
    return tymbal::bytesAt(m_file, offset, size);
}

qint64 WavChunks::dataSize(qint64 offset, qint64 claimed)
{
    if (const QByteArray sizes = content("ds64"); sizes.size() >= 16 && claimed == 0xffffffff)
        claimed = qFromLittleEndian<qint64>(sizes.constData() + 8);
    const qint64 rest = m_fileSize - offset;
    const bool fits = claimed >= 0 && claimed <= rest;
    // A recorder that lost power leaves zero here, or the size when it last wrote the header. One that wrote more than
    // 4 GB leaves a size that has overflowed.
    const bool overflowed = rest > 0xffffffff;
    if (fits && (chunkStartsAt(offset + claimed + claimed % 2) ||
                 (claimed > 0 && !overflowed && !audioGoesOnAt(offset + claimed))))
        return claimed;
    // Programs that write to a pipe cannot know the size, and put one of these.
    const bool streamed = claimed == 0xffffffff || (claimed >= 0x7fff0000 && claimed <= 0x80000000);
    const bool wrapped = fits && overflowed && claimed > 0;
    if (!find("data"))
        m_cutShort = claimed != rest && !streamed && !wrapped;
    return rest;
}

/// What is short, a tag or padding counts as stray bytes.
bool WavChunks::audioGoesOnAt(qint64 offset) const
{
    constexpr qint64 mostStrayBytes = 65536;
    if (m_fileSize - offset <= mostStrayBytes)
        return false;
    const QByteArray start = bytesAt(offset, 4096);
    return !start.startsWith("ID3") && !start.startsWith("APETAGEX") && !start.startsWith("RIFF") &&
           !chunkStartsAt(offset) && start.count(start.left(1)) < start.size();
}

bool WavChunks::chunkStartsAt(qint64 offset) const
{
    const QByteArray header = bytesAt(offset, chunkHeaderSize);
    return isChunkHeader(header) && offset + chunkHeaderSize + claimedSize(header) <= m_fileSize;
}

void WavChunks::walk(qint64 offset, qint64 end, bool inList)
{
    while (offset + chunkHeaderSize <= end && m_chunks.size() < mostChunks) {
        const QByteArray header = bytesAt(offset, chunkHeaderSize);
        if (!isChunkHeader(header))
            return;
        Chunk chunk{header.left(4), offset + chunkHeaderSize, claimedSize(header)};
        chunk.size = chunk.id == "data" ? dataSize(chunk.offset, chunk.size) : std::min(chunk.size, end - chunk.offset);
        m_chunks.push_back(chunk);
        offset = chunk.offset + chunk.size;
        if (chunk.id == "LIST" && !inList && bytesAt(chunk.offset, 4) == "INFO")
            walk(chunk.offset + 4, offset, true);
        // A chunk of odd size should be followed by a pad byte, which some writers leave out.
        if (chunk.size % 2 != 0 && !isChunkHeader(bytesAt(offset, chunkHeaderSize)))
            ++offset;
    }
}

QString readWavText(const QString& path, const char* id)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return WavChunks(file).text(id);
}

} // namespace tymbal
