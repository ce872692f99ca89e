#include "app/gui/compare/results/Relabelling.h"

namespace tymbal {

Delta relabelSound(const Project& project, const Recording& recording, std::span<const Span> spans,
                   const QString& className, LabelId label)
{
    const LabelTree& labels = project.collection().labels;
    const Label* old = labels.find(className);
    if (!old)
        return {};
    Delta delta;
    const auto relabel = [&](auto& changes, const auto& item) {
        auto changed = item;
        changed.label = labels.isWithin(item.label, old->id) ? label : item.label;
        changes.replace(item, std::move(changed));
    };
    bool hasLabelledSegments = false;
    for (const Segment& segment : project.segments(recording.id)) {
        if (segment.status != Status::Confirmed || segment.label == LabelId::None)
            continue;
        hasLabelledSegments = true;
        const auto next = std::ranges::upper_bound(spans, segment.span.range.start, {},
                                                   [](const Span& span) { return span.range.end; });
        if (next != spans.end() && next->range.overlaps(segment.span.range))
            relabel(delta.segments, segment);
    }
    if (!hasLabelledSegments)
        relabel(delta.recordings, recording);
    return delta;
}

} // namespace tymbal
