#pragma once

#include "engine/audio/decode/sources/FileBytes.h"

namespace tymbal {

/// The kind of file that holds a sound, as its first bytes show it; for use inside this module only.
struct Container {
    enum class Kind {
        Unknown,
        Plain,    ///< WAV, FLAC, AIFF and the others that libsndfile reads whole
        PlainCaf, ///< of samples that are not compressed
        Ogg,      ///< of one stream or several
        Mpeg,     ///< MP3 and its forerunners, bare or in a WAV file
        Ffmpeg,   ///< what phones and cameras write
        Foreign   ///< sound that nothing here decodes
    };

    Kind kind = Kind::Unknown;
    /// FFmpeg's name for its demuxer, or the usual name of a foreign format. No other demuxer is ever used.
    QByteArray name;
    ByteRange bytes; ///< all of the file, but for MP3 in a WAV file
};

/// It moves the file's position.
Container containerOf(QIODevice& file);

} // namespace tymbal
