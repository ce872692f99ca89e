#pragma once

#include "LabelColumn.h"
#include "SegmentList.h"

namespace tymbal {

/// Where the columns look up what a segment does not hold itself. `format` is that of the segments' recording.
struct SegmentContext {
    std::function<AudioFormat()> format;
    LabelsOf labels;
    const SegmentList* segments = nullptr;
};

std::vector<Column<Segment>> segmentColumns(const SegmentContext& context);

/// The usual tiers, then any others that `segments` use.
QStringList tierNames(const SegmentList& segments);

} // namespace tymbal
