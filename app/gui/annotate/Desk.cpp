#include "Desk.h"

#include "Edits.h"
#include "Text.h"

namespace tymbal {

std::optional<Span> Desk::chosenSpan() const
{
    std::optional<Span> span = timeline.selection();
    if (span)
        return span;
    for (const SegmentId id : document.selection()) {
        if (const Segment* segment = document.segments().find(id))
            span = span ? span->joined(segment->span) : segment->span;
    }
    return span;
}

void Desk::goTo(const Segment& segment) const
{
    timeline.setSelection({});
    timeline.setCursorFrame(segment.span.range.start);
    if (segment.span.channel != allChannels && timeline.channel() != allChannels)
        timeline.setChannel(segment.span.channel);
    timeline.reveal(segment.span.range);
    document.setSelection({segment.id});
}

void Desk::changeSelected(const QString& step, const std::function<void(Segment&)>& change) const
{
    document.edit(step, {.segments = changeEach(document.selectedSegments(), change)});
}

std::function<SegmentId()> Desk::segmentIds() const
{
    return [&ofProject = document] { return ofProject.newId<SegmentId>(); };
}

QString segmentsText(qint64 count)
{
    return counted(count, QObject::tr("%1 segment"), QObject::tr("%1 segments"));
}

} // namespace tymbal
