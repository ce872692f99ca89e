#pragma once

#include "engine/core/data/SegmentList.h"
#include "widgets/tables/LabelColumn.h"

namespace tymbal {

/// Where the columns look up what a segment does not hold itself. `format` is that of the segments' recording.
struct SegmentContext {
    std::function<AudioFormat()> format;
    LabelsOf labels;
    const SegmentList* segments = nullptr;
};

std::vector<Column<Segment>> segmentColumns(const SegmentContext& context);

/// "Heading: cell" for each of the segment's other columns that is not empty.
QStringList importedFacts(const Segment& segment);

/// The usual tiers, then any others that `segments` use.
QStringList tierNames(const SegmentList& segments);

} // namespace tymbal
