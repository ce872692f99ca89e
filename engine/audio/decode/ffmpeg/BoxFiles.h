#pragma once

#include "engine/core/Units.h"

#include <QtGlobal>

#include <vector>

class QIODevice;

/// What MP4, QuickTime and CAF files say of their sound and FFmpeg does not pass on; for use inside this module only.
/// These move the file's position, and throw nothing.
namespace tymbal {

struct Mp4Track {
    /// A stretch of the track that is played.
    struct Edit {
        qint64 startTicks = 0; ///< of the track's own clock
        double seconds = 0;    ///< zero for all that follows
    };

    std::vector<Edit> edits;
    double editStepSeconds = 0; ///< to which their lengths were rounded
    bool fragmented = false;
    bool encrypted = false;
    bool cutShort = false; ///< the file ends within a box
};

bool hasMp4Index(QIODevice& file);
Mp4Track readMp4Track(QIODevice& file, int trackId);

struct CafChunks {
    FrameRange played; ///< the decoded frames that are not the encoder's padding; empty where the file does not say
    bool cutShort = false;
};

CafChunks readCafChunks(QIODevice& file);

} // namespace tymbal
