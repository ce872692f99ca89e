#pragma once

#include "Collection.h"
#include "SegmentTally.h"

namespace tymbal {

/// What a project has to learn from, as far as its counts tell. A run may find less: it also sees doubtful segments,
/// damaged files and copies of one recording.
struct TrainingCensus {
    int classes = 0;
    int recordings = 0;
    int groups = 0;
    QStringList loneClasses; ///< those that have a single group
    std::optional<Band> commonBand;
};

/// One pass over the recordings and the tally; it loads no segments. `rank` is empty or one of ranksOf().
TrainingCensus takeCensus(const Collection& collection, const SegmentTally& tally, const QString& rank = {});

} // namespace tymbal
