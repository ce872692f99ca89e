#include "engine/audio/decode/ffmpeg/PacketDecoder.h"

#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/core/Error.h"

namespace tymbal {
namespace {

constexpr int largestPacketBytes = 16 << 20;
constexpr std::size_t mostPacketSamples = 16 << 20;

template <class Stored>
void interleave(const AVFrame& frame, bool planar, float zero, float fullScale, float* samples)
{
    const int channels = frame.ch_layout.nb_channels;
    const std::size_t planes = planar ? channels : 1;
    const std::size_t count = static_cast<std::size_t>(frame.nb_samples) * channels / planes;
    const float gain = 1 / fullScale;
    for (std::size_t plane = 0; plane < planes; ++plane) {
        const auto* stored = reinterpret_cast<const Stored*>(frame.extended_data[plane]);
        for (std::size_t i = 0; i < count; ++i)
            samples[i * planes + plane] = (static_cast<float>(stored[i]) - zero) * gain;
    }
}

bool interleave(const AVFrame& frame, float* samples)
{
    const auto is = [&](AVSampleFormat packed, AVSampleFormat planar) {
        return frame.format == packed || frame.format == planar;
    };
    if (is(AV_SAMPLE_FMT_FLT, AV_SAMPLE_FMT_FLTP))
        interleave<float>(frame, frame.format == AV_SAMPLE_FMT_FLTP, 0, 1, samples);
    else if (is(AV_SAMPLE_FMT_S16, AV_SAMPLE_FMT_S16P))
        interleave<qint16>(frame, frame.format == AV_SAMPLE_FMT_S16P, 0, 0x1p15F, samples);
    else if (is(AV_SAMPLE_FMT_S32, AV_SAMPLE_FMT_S32P))
        interleave<qint32>(frame, frame.format == AV_SAMPLE_FMT_S32P, 0, 0x1p31F, samples);
    else if (is(AV_SAMPLE_FMT_U8, AV_SAMPLE_FMT_U8P))
        interleave<quint8>(frame, frame.format == AV_SAMPLE_FMT_U8P, 0x1p7F, 0x1p7F, samples);
    else if (is(AV_SAMPLE_FMT_DBL, AV_SAMPLE_FMT_DBLP))
        interleave<double>(frame, frame.format == AV_SAMPLE_FMT_DBLP, 0, 1, samples);
    else
        return false;
    return true;
}

const AVCodec* decoderOf(AVCodecID codec)
{
    // FFmpeg's own decoder of Opus holds some samples of speech back for the next packet.
    return codec == AV_CODEC_ID_OPUS ? ffmpeg().avcodec_find_decoder_by_name("libopus")
                                     : ffmpeg().avcodec_find_decoder(codec);
}

} // namespace

PacketDecoder::PacketDecoder(const QString& path, const PacketIndex& index)
    : m_file(path),
      m_index(index),
      m_packet(allocated(ffmpeg().av_packet_alloc())),
      m_frame(allocated(ffmpeg().av_frame_alloc()))
{
    openForReading(m_file);
}

void PacketDecoder::restart()
{
    // A flush would leave the state of the noise generator.
    const Ffmpeg& av = ffmpeg();
    const AVCodec* decoder = decoderOf(m_index.codec->codec_id);
    m_context.reset();
    m_context = allocated(av.avcodec_alloc_context3(decoder));
    m_context->flags2 |= AV_CODEC_FLAG2_SKIP_MANUAL;
    m_context->request_sample_fmt =
        m_index.codec->codec_id == AV_CODEC_ID_OPUS ? AV_SAMPLE_FMT_FLT : AV_SAMPLE_FMT_NONE;
    m_context->thread_count = 1;
    m_context->max_samples = mostPacketSamples;
    if (isLossless(*m_index.codec))
        m_context->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    if (!decoder || av.avcodec_parameters_to_context(m_context.get(), m_index.codec.get()) < 0 ||
        av.avcodec_open2(m_context.get(), decoder, nullptr) < 0) {
        throw FileError(m_file.fileName(),
                        QObject::tr("has sound in an encoding that Tymbal cannot read; convert it to WAV or FLAC"));
    }
}

QByteArray PacketDecoder::bytesOf(std::size_t packet, int size)
{
    const PacketIndex::Packet& place = m_index.packets[packet];
    size = std::min(size, place.size);
    return place.copied ? m_index.copies.mid(place.offset, size) : bytesAt(m_file, place.offset, size);
}

bool PacketDecoder::send(std::size_t packet)
{
    const Ffmpeg& av = ffmpeg();
    const int size = m_index.packets[packet].size;
    if (size == 0)
        return av.avcodec_send_packet(m_context.get(), nullptr) == 0;
    const QByteArray bytes = bytesOf(packet, largestPacketBytes);
    av.av_packet_unref(m_packet.get());
    if (bytes.size() != size || av.av_new_packet(m_packet.get(), size) < 0)
        return false;
    std::ranges::copy(bytes, m_packet->data);
    return av.avcodec_send_packet(m_context.get(), m_packet.get()) == 0;
}

std::optional<std::span<const float>> PacketDecoder::decode(std::size_t packet)
{
    m_samples.clear();
    bool sound = send(packet);
    int outcome = 0;
    while ((outcome = ffmpeg().avcodec_receive_frame(m_context.get(), m_frame.get())) == 0)
        sound = sound && takeFrame();
    // Bytes that follow a packet's sound, such as an encoder's filling, do no harm.
    if (!sound || (outcome != AVERROR(EAGAIN) && outcome != AVERROR_EOF && m_samples.empty()))
        return std::nullopt;
    return m_samples;
}

bool PacketDecoder::takeFrame()
{
    const AudioFormat& expected = m_index.facts.format;
    m_format = {m_frame->sample_rate, m_frame->ch_layout.nb_channels};
    const std::size_t held = m_samples.size();
    const std::size_t count = static_cast<std::size_t>(m_frame->nb_samples) * m_format.channels;
    if (count == 0 || held + count > mostPacketSamples ||
        (expected.channels > 0 &&
         (m_format.channels != expected.channels || m_format.sampleRate != expected.sampleRate)))
        return false;
    if (const AVFrameSideData* skip = ffmpeg().av_frame_get_side_data(m_frame.get(), AV_FRAME_DATA_SKIP_SAMPLES))
        m_leadFrames = std::max<Frame>(m_leadFrames, qFromLittleEndian<quint32>(skip->data));
    m_samples.resize(held + count);
    return interleave(*m_frame, m_samples.data() + held);
}

SampleType PacketDecoder::sampleType() const
{
    switch (isLossless(*m_index.codec) ? m_context->sample_fmt : AV_SAMPLE_FMT_FLT) {
    case AV_SAMPLE_FMT_U8:
    case AV_SAMPLE_FMT_U8P:
        return SampleType::Int8;
    case AV_SAMPLE_FMT_S16:
    case AV_SAMPLE_FMT_S16P:
        return SampleType::Int16;
    case AV_SAMPLE_FMT_S32:
    case AV_SAMPLE_FMT_S32P:
        return m_context->bits_per_raw_sample > 0 && m_context->bits_per_raw_sample <= 24 ? SampleType::Int24
                                                                                          : SampleType::Int32;
    default:
        return SampleType::Float;
    }
}

bool isLossless(const AVCodecParameters& codec)
{
    return pcmBits(codec) > 0 || codec.codec_id == AV_CODEC_ID_ALAC || codec.codec_id == AV_CODEC_ID_FLAC ||
           codec.codec_id == AV_CODEC_ID_WAVPACK;
}

int pcmBits(const AVCodecParameters& codec)
{
    const bool pcm = codec.codec_id >= AV_CODEC_ID_PCM_S16LE && codec.codec_id < AV_CODEC_ID_ADPCM_IMA_QT;
    return pcm ? ffmpeg().av_get_exact_bits_per_sample(codec.codec_id) : 0;
}

} // namespace tymbal
