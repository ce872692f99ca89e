#pragma once

#include "engine/core/Error.h"
#include "engine/core/data/Collection.h"
#include "engine/store/annotations/AnnotationFormat.h"

#include <functional>
#include <set>
#include <span>

namespace tymbal {

/// The most different labels that one import may bring. More than that are rather numbers or remarks than labels.
inline constexpr qsizetype mostImportedLabels = 5000;

struct LabelFile {
    QString path;
    /// Takes the annotations that name no audio, and those of a table about one file that the project lacks.
    RecordingId recording = RecordingId::None;
    std::vector<Annotation> annotations;
    Timing timing = Timing::True; ///< of the annotations
    std::set<Role> columns;       ///< what it has a place for, so that an empty cell means "none"

    /// Sets the annotations and the columns.
    void take(AnnotationList list);
};

class RecordingFinder;

/// The ReadOptions::rateOf for `file`, whose timing is set. All three arguments must outlive it.
std::function<int(const QString&)> labelRates(const LabelFile& file, const Collection& collection,
                                              const RecordingFinder& finder);

struct AnnotationImport {
    Delta delta;                     ///< its segments have no ids yet
    qsizetype repeats = 0;           ///< left out, since their recording has them
    std::vector<FileError> problems; ///< about the others that were left out
    QStringList notes;               ///< sentences about what was assumed
    QStringList misfits;             ///< sentences about labels that were cut to fit; the first two tell the gist
    /// The places, among the files, of those that bring segments to each recording.
    std::map<RecordingId, std::vector<std::size_t>> filesOf;

    /// The first of the misfits, of which a season's files can have thousands, and then the notes.
    QStringList briefNotes() const;
};

/// Where a segment's edges come back from a label file on this scale.
FrameRange rangeAsExported(const Segment& segment, const Recording& recording, const LabelScale& scale);

/// The edit that makes segments of the files' annotations, each in the recording that it names. Those with no tier go
/// on `tier`, and a point becomes a segment of one frame. `segmentsOf` is called for each recording concerned.
/// Throws Error for too many labels.
AnnotationImport planImport(std::span<const LabelFile> files, const QString& tier, const Collection& collection,
                            const std::function<std::vector<Segment>(RecordingId)>& segmentsOf,
                            const Progress& progress);

} // namespace tymbal
