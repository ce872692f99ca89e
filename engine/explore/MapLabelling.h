#pragma once

#include "engine/explore/SoundMap.h"

#include <set>

namespace tymbal {

/// What the user must know before an item is labelled from some of its points.
struct LabelCaution {
    bool replaces = false; ///< it has another label, confirmed
    bool overlaps = false; ///< it shares sound with a segment that has another label, confirmed
    bool partly = false;   ///< no more than half of its instances were chosen
    bool whole = false;    ///< it is a whole recording

    auto operator<=>(const LabelCaution&) const = default;
};

/// The items that call for one kind of caution, and the edit that labels them.
struct LabelBatch {
    LabelCaution caution;
    int items = 0;
    int parts = 0;                 ///< segments inside them that had their label, and follow them
    std::set<LabelId> otherLabels; ///< that would be replaced or overlapped
    Delta delta;
};

/// What giving `label` to these points would change, the safest first. A point is never labelled by itself: its
/// segments are, or its recording. Proposals among them are confirmed, but their parts keep their status. No two
/// batches change the same thing, so any of them can be made as one edit.
std::vector<LabelBatch> planLabelling(const SoundMap& map, std::span<const int> points, LabelId label,
                                      const Collection& collection, const SegmentSource& segmentsOf);

/// Moves a batch's changes into `delta`.
void addBatch(Delta& delta, LabelBatch batch);

} // namespace tymbal
