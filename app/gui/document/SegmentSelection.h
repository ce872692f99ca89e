#pragma once

#include "engine/core/data/SegmentList.h"

namespace tymbal {

/// Some of a list's segments. The pointers hold until the list changes.
struct SegmentSelection {
    SegmentIds ids;
    std::vector<const Segment*> segments; ///< in order of time

    /// Those of `ids` that `list` holds.
    static SegmentSelection of(SegmentIds ids, const SegmentList& list);
    /// The segments alone.
    static std::vector<const Segment*> lookUp(const SegmentIds& ids, const SegmentList& list);
    static SegmentIds idsOf(const std::vector<const Segment*>& segments);
};

} // namespace tymbal
