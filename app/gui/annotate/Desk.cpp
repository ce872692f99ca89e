#include "Desk.h"

#include "Edits.h"
#include "Text.h"
#include "Waiting.h"

namespace tymbal {

std::optional<Span> Desk::chosenSpan() const
{
    std::optional<Span> span = timeline.selection();
    if (span)
        return span;
    for (const Segment* segment : document.selectedSegments())
        span = span ? span->joined(segment->span) : segment->span;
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

bool Desk::changeSelected(const QString& step, const std::function<void(Segment&)>& change, Changes<Label> labels) const
{
    const std::vector<const Segment*> selected = document.selectedSegments();
    return document.edit(step,
                         {std::move(labels), {}, aside([&] { return changeEach(selected, change); }, selected.size())});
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
