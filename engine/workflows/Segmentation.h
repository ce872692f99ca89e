#pragma once

#include "Method.h"
#include "Progress.h"
#include "Recording.h"
#include "Segment.h"

namespace tymbal {

struct SegmentationPlan {
    MethodChoice detector;
    bool echemes = false; ///< join the syllables into echemes
};

/// Runs a detector over `where` in a recording. The results are proposals with no id and no label. Throws FileError.
std::vector<Segment> proposeSegments(const Recording& recording, const Span& where, const SegmentationPlan& plan,
                                     const Progress& progress);

} // namespace tymbal
