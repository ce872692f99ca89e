#pragma once

#include "engine/segment/Agreement.h"
#include "engine/segment/Segmentation.h"

namespace tymbal {

/// A recording and the confirmed segments that it has on the tier to be found, in any order.
struct DetectorExample {
    Recording recording;
    std::vector<Segment> segments;
};

/// Both scores are taken on the very examples that the settings were tuned on, so `after` flatters: it says how well
/// the detector can imitate them, not how well it will do on other sound.
struct DetectorFit {
    Settings settings;        ///< complete; those of the start where nothing did better
    std::optional<Band> band; ///< the band to lock, where that did better than not locking one
    Agreement before;         ///< with the starting settings and no locked band
    Agreement after;
};

/// Tunes a detector's settings, one at a time, for the best F1 on the examples. A segment counts as found where a
/// proposal starts within a third of its length and ends within half. Only the stretches that the examples cover are
/// judged, each from a segment to the last that follows with no gap over 2 s, so every sound in such a run should be
/// marked. Of many examples it takes an even sample, to stay within a few seconds.
/// Throws UsageError if there are no segments, and FileError.
DetectorFit fitDetector(const std::vector<DetectorExample>& examples, const SegmentationPlan& start,
                        const Progress& progress);

} // namespace tymbal
