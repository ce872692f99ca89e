#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Collection.h"

/// Which label files there are, and which recordings they are about.
namespace tymbal {

/// Finds recordings by the names that other programs, on other machines, give them. Letter case and the audio's
/// format do not count.
class RecordingFinder {
public:
    struct Match {
        RecordingId id = RecordingId::None; ///< None where there is no such recording, or several fit equally well
        qsizetype sharedFolders = 0;        ///< how many of the last folders in the two paths are the same
    };

    explicit RecordingFinder(const Collection& collection);

    /// The recording that the table at `tablePath` calls `file`.
    Match named(const QString& file, const QString& tablePath) const;
    /// The recording that a label file is named for, as night.Table.1.selections.txt is for night.wav.
    RecordingId ownerOf(const QString& labelPath) const;

private:
    QHash<QString, std::vector<std::pair<RecordingId, QString>>> m_byStem;
};

/// Whether a file is meant as labels: any .txt, .TextGrid, .ta or .data, JSON that holds some, and a table that is no
/// manifest. Of a table it reads only the start.
bool isLabelFile(const QString& path);

/// The label files in the folders of `audioPaths` that are named for one of them, or name one in their first rows.
QStringList labelFilesBeside(const QStringList& audioPaths, const Progress& progress);

} // namespace tymbal
