#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Collection.h"

namespace tymbal {

struct MovedAudio {
    std::map<RecordingId, QString> found; ///< new paths
    QStringList stillMissing;             ///< old paths
};

/// Looks in and below `folder` for each recording whose file is gone. A file fits if it has the same name, rate,
/// channels, length and digest, and is no other recording's. Of several that fit, the one with most of the old path's
/// folders is taken; a tie, or a file that fits two recordings equally, is left alone.
MovedAudio findMovedAudio(const Collection& collection, const QString& folder, const Progress& progress);

} // namespace tymbal
