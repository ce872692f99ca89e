#include "engine/audio/decode/ffmpeg/FrameCounting.h"

#include "engine/audio/decode/ffmpeg/PacketDecoder.h"
#include "engine/audio/decode/sources/FileBytes.h"
#include "engine/core/Error.h"

#include <QObject>

#include <array>
#include <functional>

namespace tymbal {
namespace {

using FramesOfPacket = std::function<Frame(std::size_t packet)>;

/// At 48 kHz, from a packet's first two bytes (RFC 6716, section 3.1).
Frame opusFrames(const QByteArray& start)
{
    const int configuration = bigEndianAt<quint8>(start, 0) >> 3;
    const int code = bigEndianAt<quint8>(start, 0) & 3;
    const Frame each = configuration < 12   ? std::array{480, 960, 1920, 2880}.at(configuration % 4)
                       : configuration < 16 ? 480 << configuration % 2
                                            : 120 << configuration % 4;
    return each * (code == 0 ? 1 : code < 3 ? 2 : bigEndianAt<quint8>(start, 1) & 0x3f);
}

/// Empty for a codec whose packets show their length only when they are decoded.
FramesOfPacket quickCount(const PacketIndex& index, PacketDecoder& decoder, Frame framesOfFirst)
{
    if (const int frameBits = pcmBits(*index.codec) * index.facts.format.channels; frameBits > 0)
        return [&index, frameBits](std::size_t packet) { return Frame{8} * index.packets[packet].size / frameBits; };
    switch (index.codec->codec_id) {
    case AV_CODEC_ID_AAC:
    case AV_CODEC_ID_AC3:
    case AV_CODEC_ID_ALAC:
        return [=](std::size_t) { return framesOfFirst; };
    case AV_CODEC_ID_OPUS:
        return [&](std::size_t packet) { return opusFrames(decoder.bytesOf(packet, 2)); };
    case AV_CODEC_ID_WAVPACK:
        return [&](std::size_t packet) {
            constexpr int countOffset = 20;
            return Frame{qbswap(bigEndianAt<quint32>(decoder.bytesOf(packet, countOffset + 4), countOffset))};
        };
    default:
        return {};
    }
}

/// Decodes until a packet gives sound, and returns its frames. The container's own rate and channels may be those of
/// HE-AAC's core, or just wrong.
Frame learnFormat(const QString& path, PacketIndex& index, PacketDecoder& decoder)
{
    constexpr int mostTries = 32;
    decoder.restart();
    std::size_t packet = 0;
    for (int tries = 0; tries < mostTries && packet < index.packets.size(); ++tries) {
        const auto samples = decoder.decode(packet);
        if (!samples) {
            index.packets.erase(index.packets.begin() + static_cast<std::ptrdiff_t>(packet));
        } else if (samples->empty()) {
            ++packet;
        } else {
            checkLimits(path, decoder.format().sampleRate, decoder.format().channels);
            index.facts.format = decoder.format();
            index.facts.sampleType = decoder.sampleType();
            index.facts.lossy = !isLossless(*index.codec);
            return std::ssize(*samples) / decoder.format().channels;
        }
    }
    throw FileError(path, QObject::tr("is damaged, cut short, or in an encoding that Tymbal cannot read"));
}

} // namespace

Frame countFrames(const QString& path, PacketIndex& index, const Progress& progress)
{
    PacketDecoder decoder(path, index);
    const FramesOfPacket quick = quickCount(index, decoder, learnFormat(path, index, decoder));
    // A damaged packet is taken to be as long as the one before it, so that later sounds keep their times.
    const FramesOfPacket decoded = [&](std::size_t packet) -> Frame {
        if (const auto samples = decoder.decode(packet))
            return std::ssize(*samples) / index.facts.format.channels;
        const bool inside = packet > 0 && packet + 2 < index.packets.size();
        return inside ? index.framesOf(packet - 1).length() : 0;
    };
    if (!quick) {
        index.packets.emplace_back();
        decoder.restart();
    }
    for (std::size_t packet = 0; packet < index.packets.size(); ++packet) {
        progress.check();
        index.packets[packet].start = index.decodedFrames;
        // The last may be short, or cut.
        const bool last = packet + 1 == index.packets.size();
        const Frame frames = quick && !last ? quick(packet) : decoded(packet);
        index.decodedFrames += frames;
        index.facts.cutShort |= quick && last && frames == 0;
    }
    if (index.framesOf(index.packets.size() - 1).empty())
        index.packets.pop_back();
    if (index.packets.empty() || index.decodedFrames > SoundSource::mostFrames)
        throw FileError(path, QObject::tr("is damaged, cut short, or in an encoding that Tymbal cannot read"));
    return std::max<Frame>(decoder.leadFrames(), index.codec->initial_padding);
}

} // namespace tymbal
