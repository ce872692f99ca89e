#pragma once

#include "Annotations.h"
#include "Collection.h"
#include "Scan.h"
#include "SegmentList.h"

#include <functional>

namespace tymbal {

/// The edit that puts a scan's recordings, and their labels, into `collection`. A recording that is there already
/// changes only where a manifest says otherwise. Groups whose names differ only in case or spacing become one.
Delta planImport(const Scan& scan, const Collection& collection, const std::function<RecordingId()>& newId);

/// The labels and recordings of a scan alone.
Collection collectionOf(const Scan& scan);

struct AnnotationImport {
    Delta delta;
    qsizetype repeats = 0; ///< left out, since the recording has them
    qsizetype outside = 0; ///< left out, since they lie past the recording's end
};

/// The edit that makes confirmed segments of `annotations`, on `tier`. A point becomes a segment of one frame.
AnnotationImport planImport(std::span<const Annotation> annotations, const QString& tier, const Recording& recording,
                            const SegmentList& existing, const LabelTree& labels,
                            const std::function<SegmentId()>& newId);

} // namespace tymbal
