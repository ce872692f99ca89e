#pragma once

#include "engine/audio/decode/ffmpeg/Ffmpeg.h"
#include "engine/audio/decode/sources/SoundSource.h"

namespace tymbal {

/// Where each packet of a sound track lies, and which frames it decodes to; for use inside this module only. With it,
/// a reader needs no demuxer. Frames are counted, and never taken from time stamps, which phones round and let drift.
struct PacketIndex {
    struct Packet {
        qint64 offset = 0; ///< in the file, or in `copies`
        Frame start = 0;   ///< among the decoded frames
        int size = 0;      ///< none for a last one, which draws out what the decoder still holds
        bool copied = false;
    };

    FfmpegPointer<AVCodecParameters> codec;
    std::vector<Packet> packets;
    QByteArray copies; ///< of the packets that the file holds in pieces
    Frame decodedFrames = 0;
    /// The decoded frames that make the recording, in its order and none of them empty.
    std::vector<FrameRange> played;
    SoundFacts facts;

    FrameRange framesOf(std::size_t packet) const
    {
        return {packets[packet].start, packet + 1 < packets.size() ? packets[packet + 1].start : decodedFrames};
    }
};

/// Made once for as long as the file stays unchanged, and shared between threads. `format` names the demuxer. Of an
/// MP4 file that is not fragmented it reads only the tables. Throws FileError and Cancelled.
std::shared_ptr<const PacketIndex> packetIndexOf(const QString& path, const QByteArray& format,
                                                 const Progress& progress);

} // namespace tymbal
