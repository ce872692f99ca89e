#include "engine/audio/decode/ffmpeg/Demuxer.h"

#include "engine/audio/decode/ffmpeg/BoxFiles.h"
#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/core/Error.h"

#include <span>

namespace tymbal {
namespace {

int readBytes(void* user, std::uint8_t* bytes, int count)
{
    const qint64 got = static_cast<QFile*>(user)->read(reinterpret_cast<char*>(bytes), count);
    return got > 0 ? static_cast<int>(got) : got == 0 ? AVERROR_EOF : AVERROR(EIO);
}

std::int64_t seekBytes(void* user, std::int64_t offset, int whence)
{
    QFile& file = *static_cast<QFile*>(user);
    if ((whence & AVSEEK_SIZE) != 0)
        return file.size();
    const qint64 target = seekTarget(file.pos(), file.size(), offset, whence & ~AVSEEK_FORCE);
    return target >= 0 && file.seek(std::min(target, file.size())) ? target : AVERROR(EINVAL);
}

int refuseToOpen(AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**)
{
    return AVERROR(EPERM);
}

} // namespace

Demuxer::Demuxer(const QString& path, const QByteArray& format) : m_file(path)
{
    openForReading(m_file);
    const Ffmpeg& av = ffmpeg();
    if (!av.problem.isEmpty())
        throw FileError(path, QObject::tr("needs FFmpeg's libraries; install them (%1)").arg(av.problem));
    constexpr int bufferBytes = 16384;
    m_packet = allocated(av.av_packet_alloc());
    m_input = allocated(av.avio_alloc_context(static_cast<unsigned char*>(av.av_malloc(bufferBytes)), bufferBytes, 0,
                                              &m_file, readBytes, nullptr, seekBytes));
    AVFormatContext* context = allocated(av.avformat_alloc_context()).release();
    context->pb = m_input.get();
    context->io_open = refuseToOpen;
    AVDictionary* options = nullptr;
    av.av_dict_set(&options, "format_whitelist", format.constData(), 0);
    av.av_dict_set(&options, "protocol_whitelist", "none", 0);
    // FFmpeg would apply them only to the nearest packet.
    av.av_dict_set(&options, "ignore_editlist", "1", 0);
    av.avformat_open_input(&context, "", av.av_find_input_format(format.constData()), &options);
    av.av_dict_free(&options);
    m_context.reset(context); // null after a failure
    if (!m_context && (format == "mov" ? !hasMp4Index(m_file) : format == "caf" && readCafChunks(m_file).cutShort)) {
        throw FileError(path,
                        QObject::tr("was cut short or never finished, so it lacks the index to its sound; copy it "
                                    "again from the phone or camera"));
    }
    if (!m_context)
        throw FileError(path, QObject::tr("is damaged, cut short, or in an encoding that Tymbal cannot read"));
    chooseTrack();
}

void Demuxer::chooseTrack()
{
    const auto merit = [](const AVStream* stream) {
        return std::pair(ffmpeg().avcodec_find_decoder(stream->codecpar->codec_id) != nullptr,
                         (stream->disposition & AV_DISPOSITION_DEFAULT) != 0);
    };
    bool isVideo = false;
    for (AVStream* stream : std::span(m_context->streams, m_context->nb_streams)) {
        isVideo |= stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO;
        stream->discard = AVDISCARD_ALL;
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO && (!m_track || merit(stream) > merit(m_track)))
            m_track = stream;
    }
    if (!m_track)
        throw FileError(m_file.fileName(),
                        isVideo ? QObject::tr("is a video without sound") : QObject::tr("has a header but no audio"));
    m_track->discard = AVDISCARD_NONE;
}

QMap<QString, QString> Demuxer::tags() const
{
    constexpr qsizetype longestTag = 65536;
    QMap<QString, QString> tags;
    for (const AVDictionary* dictionary : {m_track->metadata, m_context->metadata}) {
        for (const AVDictionaryEntry* tag = nullptr;
             (tag = ffmpeg().av_dict_get(dictionary, "", tag, AV_DICT_IGNORE_SUFFIX)) != nullptr;)
            tags[QString::fromUtf8(tag->key).toLower()] = QString::fromUtf8(tag->value).left(longestTag).trimmed();
    }
    return tags;
}

const AVPacket* Demuxer::next()
{
    for (;;) {
        ffmpeg().av_packet_unref(m_packet.get());
        if (const int outcome = ffmpeg().av_read_frame(m_context.get(), m_packet.get()); outcome < 0) {
            m_endedEarly |= outcome != AVERROR_EOF && m_input->eof_reached == 0;
            return nullptr;
        }
        if (m_packet->stream_index != m_track->index || m_packet->size <= 0)
            continue;
        if ((m_packet->flags & AV_PKT_FLAG_CORRUPT) == 0 || m_input->eof_reached == 0)
            return m_packet.get();
        m_endedEarly = true;
    }
}

} // namespace tymbal
