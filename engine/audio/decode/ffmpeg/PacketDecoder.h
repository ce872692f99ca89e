#pragma once

#include "engine/audio/decode/ffmpeg/PacketIndex.h"

#include <QFile>

namespace tymbal {

/// Decodes the packets of an index, which it borrows, with libavcodec; for use inside this module only. It trims
/// nothing.
class PacketDecoder {
public:
    /// Throws FileError.
    PacketDecoder(const QString& path, const PacketIndex& index);

    /// Forgets all earlier packets. It must come before the first. Throws FileError where there is no such decoder.
    void restart();
    /// The packet's interleaved samples, which last until the next call. Nothing where it is damaged, or has another
    /// rate or other channels than the index, once that has any.
    std::optional<std::span<const float>> decode(std::size_t packet);
    /// Up to `size` bytes from the start of a packet.
    QByteArray bytesOf(std::size_t packet, int size);

    /// The rate and channels of what was last decoded.
    const AudioFormat& format() const { return m_format; }
    SampleType sampleType() const;
    /// How many frames the decoder has asked to be dropped from the start.
    Frame leadFrames() const { return m_leadFrames; }

private:
    bool send(std::size_t packet);
    bool takeFrame();

    QFile m_file;
    const PacketIndex& m_index;
    FfmpegPointer<AVCodecContext> m_context;
    FfmpegPointer<AVPacket> m_packet;
    FfmpegPointer<AVFrame> m_frame;
    std::vector<float> m_samples;
    AudioFormat m_format;
    Frame m_leadFrames = 0;
};

/// Whether each packet holds its own samples exactly, and needs none before it.
bool isLossless(const AVCodecParameters& codec);
/// Zero for a codec that is not plain samples.
int pcmBits(const AVCodecParameters& codec);

} // namespace tymbal
