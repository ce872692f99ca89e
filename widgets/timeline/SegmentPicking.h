#pragma once

#include "widgets/timeline/TimelineScene.h"

namespace tymbal {

/// What lies under the pointer. The mark holds until the scene's marks change.
struct Grip {
    const Mark* mark = nullptr;
    Qt::Edges edges; ///< those that a drag would move; none for the segment as a whole
};

/// A selected segment's edge if one is near, else the shortest segment there, so that nested ones can be reached.
Grip gripAt(const TimelineScene& scene, QPoint point);

/// The segments that a drag over `span` picks: all that it touches in `lane`, or with -1 those wholly inside it in
/// time.
SegmentIds segmentsUnder(const TimelineScene& scene, const Span& span, int lane);

/// The selected segments, and all in `mark`'s lane from them up to it.
SegmentIds selectionExtendedTo(const TimelineScene& scene, const Mark& mark);

} // namespace tymbal
