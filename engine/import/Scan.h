#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Recording.h"
#include "engine/store/logger/Degrees.h"
#include "engine/store/manifest/ManifestReport.h"
#include "engine/store/tables/Manifest.h"

#include <functional>

namespace tymbal {

/// Which files that have no group, and are numbered in a series, are put in one.
enum class Grouping {
    Automatic, ///< those that look like cuts of one recording
    ByName,    ///< all of them
    ByFile     ///< none, and folders within a label's folder make no groups
};

struct FoundRecording {
    Recording recording; ///< with no id and no label
    NamedLabels labels;
    bool listed = false;                    ///< by a manifest, whose word then counts over a project's
    std::optional<Temperature> temperature; ///< that a manifest gives
};

/// The recordings that some files, folders and manifests hold.
struct Scan {
    std::vector<FoundRecording> found;
    std::vector<FileError> problems;
    /// About files that were opened all the same, as "path: cause".
    QStringList warnings;
    /// What was done about groups, in sentences.
    QStringList notes;
    bool groupedByName = false;
    /// For numbered files that were left apart, the group that each would get by name; and a sentence about them.
    std::map<QString, QString> offeredGroups;
    QString offer;
    QStringList labelFiles; ///< that go with the audio, where the caller has looked for them
    std::vector<ManifestReport> manifests;
    /// Its manifests were read before with other columns, so their empty labels and groups count too.
    bool corrects = false;
};

/// What the sub-folders of a folder stand for.
struct FolderReading {
    /// Or else their names give no labels and no groups, and a manifest.csv in the folder gives all that it holds.
    bool namesLabels = true;
    /// Where they are sites, that of a file. It becomes the place and the group of a recording that is given none.
    std::function<QString(const QString& path, const QString& folder)> siteOf;
};
/// By the folder, as it is written among the sources.
using FolderReadings = std::map<QString, FolderReading>;

bool isManifestFileName(const QString& path);

/// Opens each audio file that `sources` name or hold; one that fails is a problem, and the rest go on. In a folder
/// that has no other reading, the first level of sub-folders gives labels and the second gives groups, unless a
/// manifest.csv there gives them. Exported clips join their source's group, and identical audio shares one.
/// Throws ManifestQuestion before it opens any audio, and UsageError for a column that a manifest lacks.
Scan scanSources(const QStringList& sources, Grouping grouping, const Progress& progress,
                 const FolderReadings& readings = {}, const ManifestChoices& choices = {});

} // namespace tymbal
