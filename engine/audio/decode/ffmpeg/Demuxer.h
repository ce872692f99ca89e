#pragma once

#include "engine/audio/decode/ffmpeg/Ffmpeg.h"

#include <QFile>
#include <QMap>

namespace tymbal {

/// A file's sound track, as libavformat finds it; for use inside this module only. Of several tracks that can be
/// decoded, it is the first that the file marks to be played. FFmpeg sees this file alone, and can open no other.
/// Edit lists are not applied.
class Demuxer {
public:
    /// `format` names the one demuxer to use. Throws FileError, with the cause in plain words.
    Demuxer(const QString& path, const QByteArray& format);

    AVStream& track() const { return *m_track; }
    /// Of the file and of the track, by their names in lower case.
    QMap<QString, QString> tags() const;
    /// The track's next packet, which lasts until the next call; null after the last.
    const AVPacket* next();
    /// Whether next() stopped at damage, or at a packet that is not whole.
    bool endedEarly() const { return m_endedEarly; }

private:
    void chooseTrack();

    QFile m_file;
    FfmpegPointer<AVIOContext> m_input;
    FfmpegPointer<AVFormatContext> m_context;
    FfmpegPointer<AVPacket> m_packet;
    AVStream* m_track = nullptr;
    bool m_endedEarly = false;
};

} // namespace tymbal
