#include "engine/import/FolderListing.h"

#include "engine/audio/AudioFiles.h"
#include "engine/core/text/Text.h"

#include <QDirIterator>

namespace tymbal {

FolderListing listAudio(const QDir& folder, const Progress& progress)
{
    FolderListing listing;
    // System lists broken links too, so that they are reported.
    for (QDirIterator entries(folder.path(), QDir::Files | QDir::System,
                              QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         entries.hasNext();) {
        progress.check();
        if (const QString path = entries.next(); isAudioFileName(path))
            listing.files << folder.relativeFilePath(path);
    }
    std::ranges::sort(listing.files, naturalLess);
    return listing;
}

} // namespace tymbal
