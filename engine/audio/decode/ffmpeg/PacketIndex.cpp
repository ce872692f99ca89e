#include "engine/audio/decode/ffmpeg/PacketIndex.h"

#include "engine/audio/decode/FileMemory.h"
#include "engine/audio/decode/ffmpeg/BoxFiles.h"
#include "engine/audio/decode/ffmpeg/Demuxer.h"
#include "engine/audio/decode/ffmpeg/FrameCounting.h"
#include "engine/audio/decode/sources/Endings.h"
#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/core/Error.h"

#include <cmath>

namespace tymbal {
namespace {

constexpr qint64 mostIndexBytes = 256 << 20;

qint64 bytesOf(const PacketIndex& index)
{
    return static_cast<qint64>(index.packets.size() * sizeof(PacketIndex::Packet)) + index.copies.size();
}

/// The bits of an ADTS header that give the rate and the channels.
int adtsFormatOf(const AVPacket& packet)
{
    return packet.size < 4 ? 0 : qFromBigEndian<quint16>(packet.data + 2) & 0x3dc0;
}

class Indexer {
public:
    Indexer(const QString& path, QByteArray format, const Progress& progress)
        : m_file(path), m_format(std::move(format)), m_progress(progress), m_demuxer(path, m_format)
    {
        openForReading(m_file);
        if (m_format == "mov")
            m_mp4 = readMp4Track(m_file, m_demuxer.track().id);
    }

    PacketIndex make()
    {
        if (isEncrypted())
            fail(QObject::tr("is protected against copying (DRM), so Tymbal cannot read it"));
        m_index.codec = allocated(ffmpeg().avcodec_parameters_alloc());
        if (ffmpeg().avcodec_parameters_copy(m_index.codec.get(), m_demuxer.track().codecpar) < 0)
            throw std::bad_alloc();
        m_index.facts.cutShort = m_mp4.cutShort || endsEarly(m_file, {0, m_file.size()});
        findPackets();
        if (m_index.packets.empty())
            fail(QObject::tr("has a header but no audio"));
        m_leadFrames = std::max(m_leadFrames, countFrames(m_file.fileName(), m_index, m_progress));
        for (const FrameRange stated : playedFrames()) {
            const FrameRange range{stated.start, std::min(stated.end, m_index.decodedFrames)};
            if (range.start >= 0 && range.start < range.end &&
                m_index.facts.format.frames + range.length() <= SoundSource::mostFrames) {
                m_index.played.push_back(range);
                m_index.facts.format.frames += range.length();
            }
        }
        m_index.packets.shrink_to_fit();
        return std::move(m_index);
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw FileError(m_file.fileName(), cause); }

    bool isEncrypted()
    {
        if (m_format != "asf")
            return m_mp4.encrypted || m_demuxer.tags().contains("enc_key_id");
        constexpr qint64 headerBytes = 65536;
        const QByteArrayList objects{"\xfb\xb3\x11\x22\x23\xbd\xd2\x11", "\x14\xe6\x8a\x29\x22\x26\x17\x4c"};
        return !findMarks(m_file, {0, headerBytes}, objects).empty();
    }

    void add(const PacketIndex::Packet& packet)
    {
        m_progress.check();
        m_index.packets.push_back(packet);
        if (bytesOf(m_index) > mostIndexBytes) {
            fail(QObject::tr("is too long for its format, whose index would take over %1 MB; convert it to FLAC")
                     .arg(mostIndexBytes >> 20));
        }
    }

    void findPackets()
    {
        // A track whose sound lies in another file has a table, but gives no packet.
        const AVPacket* packet = m_demuxer.next();
        if (packet && m_format == "mov" && !m_mp4.fragmented) {
            takeTable();
            return;
        }
        const int firstFormat = packet ? adtsFormatOf(*packet) : 0;
        for (; packet; packet = m_demuxer.next()) {
            m_index.facts.changesFormat = m_format == "aac" && adtsFormatOf(*packet) != firstFormat;
            if (m_index.facts.changesFormat)
                break;
            std::size_t size = 0;
            const std::uint8_t* padding = ffmpeg().av_packet_get_side_data(packet, AV_PKT_DATA_SKIP_SAMPLES, &size);
            if (m_index.packets.empty() && size >= 8)
                m_leadFrames = qFromLittleEndian<quint32>(padding);
            m_tailFrames = size >= 8 ? qFromLittleEndian<quint32>(padding + 4) : 0;
            add(locate(*packet));
        }
        m_index.facts.cutShort |= m_demuxer.endedEarly();
    }

    void takeTable()
    {
        const qint64 fileBytes = m_file.size();
        const int count = ffmpeg().avformat_index_get_entries_count(&m_demuxer.track());
        for (int i = 0; i < count; ++i) {
            const AVIndexEntry& entry = *ffmpeg().avformat_index_get_entry(&m_demuxer.track(), i);
            if (entry.pos < 0 || entry.pos > fileBytes - entry.size) {
                m_index.facts.cutShort = true;
                break;
            }
            if (entry.size > 0)
                add({.offset = entry.pos, .size = entry.size});
        }
    }

    /// A packet lies soon after the last one, or soon after the header at which the demuxer places it.
    PacketIndex::Packet locate(const AVPacket& packet)
    {
        constexpr qint64 longestHeader = 512;
        const std::string_view content(reinterpret_cast<const char*>(packet.data), packet.size);
        for (const qint64 start : {m_lastEnd, static_cast<qint64>(packet.pos)}) {
            if (start < 0 || start > m_file.size() || !m_file.seek(start))
                continue;
            const QByteArray there = m_file.peek(longestHeader + packet.size);
            if (const std::size_t at = std::string_view(there.constData(), there.size()).find(content);
                at != std::string_view::npos) {
                m_lastEnd = start + static_cast<qint64>(at) + packet.size;
                return {.offset = m_lastEnd - packet.size, .size = packet.size};
            }
        }
        m_index.copies.append(QByteArrayView(packet.data, packet.size));
        return {.offset = m_index.copies.size() - packet.size, .size = packet.size, .copied = true};
    }

    Frame framesIn(double seconds) const
    {
        const double frames = seconds * m_index.facts.format.sampleRate;
        return frames > 0 ? std::llround(std::min<double>(frames, SoundSource::mostFrames)) : 0;
    }

    Frame framesInTicks(qint64 ticks) const
    {
        return framesIn(static_cast<double>(ticks) * av_q2d(m_demuxer.track().time_base));
    }

    std::vector<FrameRange> playedFrames()
    {
        if (m_format == "mov")
            return mp4PlayedFrames();
        const FrameRange all{m_leadFrames, m_index.decodedFrames - m_tailFrames};
        if (m_format == "wv")
            m_index.facts.cutShort |= framesInTicks(m_demuxer.track().duration) > all.end;
        const auto [stated, cutShort] = m_format == "caf" ? readCafChunks(m_file) : CafChunks();
        m_index.facts.cutShort |= cutShort;
        return {stated.empty() ? all : stated};
    }

    std::vector<FrameRange> mp4PlayedFrames() const
    {
        // The track's length cuts the padding from its last packet. One that ends elsewhere came from a drifting clock.
        const Frame statedEnd = framesInTicks(m_demuxer.track().duration);
        const Frame end = statedEnd > m_index.packets.back().start ? statedEnd : m_index.decodedFrames;
        std::vector<FrameRange> played;
        for (const Mp4Track::Edit& edit : m_mp4.edits) {
            const Frame start = framesInTicks(edit.startTicks);
            const Frame editEnd = start + framesIn(edit.seconds);
            const bool toTheEnd = edit.seconds == 0 || editEnd + framesIn(m_mp4.editStepSeconds) > statedEnd;
            played.push_back({start, toTheEnd ? end : editEnd});
        }
        if (played.size() > 1 || (!played.empty() && played.front().start > 0))
            return played;
        FrameRange range{m_leadFrames, played.empty() ? end : played.front().end};
        // Apple's encoders give the priming, the padding and the length in a tag, in hexadecimal.
        if (const QStringList gapless = m_demuxer.tags().value("itunsmpb").split(' '); gapless.size() > 3) {
            const auto frames = [&](int field) { return framesInTicks(gapless[field].toLongLong(nullptr, 16)); };
            range.start = frames(1);
            range.end = frames(3) > 0 ? range.start + frames(3) : range.end;
        }
        return {range};
    }

    QFile m_file;
    QByteArray m_format;
    const Progress& m_progress;
    Demuxer m_demuxer;
    Mp4Track m_mp4;
    PacketIndex m_index;
    qint64 m_lastEnd = 0;
    Frame m_leadFrames = 0; ///< of the encoder's priming
    Frame m_tailFrames = 0; ///< of its padding
};

} // namespace

std::shared_ptr<const PacketIndex> packetIndexOf(const QString& path, const QByteArray& format,
                                                 const Progress& progress)
{
    constexpr qint64 mostKeptBytes = 64 << 20;
    constexpr qint64 entryBytes = 2048;
    static FileMemory<std::shared_ptr<const PacketIndex>> memory(mostKeptBytes);
    return memory.recall(path, [&] {
        const auto index = std::make_shared<const PacketIndex>(Indexer(path, format, progress).make());
        // The largest are kept too, alone, since they are the dearest to make again.
        return std::pair(index, std::min(bytesOf(*index) + entryBytes, mostKeptBytes));
    });
}

} // namespace tymbal
