#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Collection.h"

#include <QStringList>

namespace tymbal {

class Project;

/// How the files on disk differ from what a project remembers of them.
struct AudioCheck {
    struct Difference {
        Recording remembered;
        Recording now; ///< with the file's present format and stamp
        /// If not, the file was only copied, touched or given other metadata, as far as its digest shows.
        bool otherSound = false;
    };

    std::vector<Difference> differences;
    QStringList missing; ///< paths

    /// The paths of the files with another sound.
    QStringList changed() const;
};

/// It opens only the files whose size or time of change differs, and passes over those that it cannot read.
AudioCheck checkAudio(const Collection& collection, const Progress& progress);

/// Whether the size or the time of the recording's file differs from its stamp. It opens nothing.
bool stampDiffers(const Recording& recording);

/// The edit that makes the project remember the files as they are now. No segment is lost: where a file has another
/// rate, its segments keep their times. A recording that only gains its first stamp is put in, and not taken away.
Delta adoptAudio(const Project& project, const AudioCheck& check);

/// The edit that gives recordings another time expansion. Segments stay on their sounds: their frames are the same,
/// and their frequencies follow. Throws FileError where the factor is past the limits.
Delta changeTimeExpansion(const Project& project, const std::vector<const Recording*>& recordings, double factor);

} // namespace tymbal
