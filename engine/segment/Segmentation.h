#pragma once

#include "engine/core/Method.h"
#include "engine/core/Progress.h"
#include "engine/core/data/Recording.h"
#include "engine/core/data/Segment.h"
#include "engine/segment/Detector.h"

namespace tymbal {

struct SegmentationPlan {
    MethodChoice detector;
    bool echemes = false; ///< join the syllables into echemes
};

/// All of a recording, within as much of `band` as its rate has. Throws FileError where that is none.
Span searchedSpan(const Recording& recording, std::optional<Band> band);

/// Runs a detector over `where` in a recording. The results are proposals with no id and no label, sorted by start.
/// They have a band only if `where` has one or more than one singer was found. Throws FileError.
std::vector<Segment> proposeSegments(const Recording& recording, const Span& where, const SegmentationPlan& plan,
                                     const Progress& progress);

struct DetectionPreview {
    /// What a run over the whole recording gives in the visible range, cut to it and sorted by start.
    std::vector<Span> spans;
    /// Each singer's band and trace, with `syllables` holding its share of the spans. Where no singer was found there
    /// is at most one, with no syllables, for the likeliest band.
    std::vector<Singer> singers;
};

/// What the detector makes of `visible`, with traces of `columns` values over its range. A band in `visible` is locked.
/// It costs a run over the range and some seconds around it. Throws FileError.
DetectionPreview previewDetection(const Recording& recording, const Span& visible, const SegmentationPlan& plan,
                                  int columns, const Progress& progress);

} // namespace tymbal
