#include "app/gui/document/SegmentSelection.h"

namespace tymbal {

SegmentSelection SegmentSelection::of(SegmentIds ids, const SegmentList& list)
{
    std::vector<const Segment*> segments = lookUp(ids, list);
    return {segments.size() == ids.size() ? std::move(ids) : idsOf(segments), std::move(segments)};
}

std::vector<const Segment*> SegmentSelection::lookUp(const SegmentIds& ids, const SegmentList& list)
{
    std::vector<const Segment*> found;
    found.reserve(ids.size());
    qsizetype next = 0;
    for (const SegmentId id : ids) {
        // Ids mostly rise with time, so the place after the last one found is tried before a search.
        const qsizetype index = next < list.size() && list[next].id == id ? next : list.indexOf(id);
        if (index >= 0)
            found.push_back(&list[index]);
        next = index + 1;
    }
    if (!std::ranges::is_sorted(found))
        std::ranges::sort(found); // the list is one array, in order of time
    return found;
}

SegmentIds SegmentSelection::idsOf(const std::vector<const Segment*>& segments)
{
    SegmentIds ids;
    for (const Segment* segment : segments)
        ids.insert(ids.end(), segment->id);
    return ids;
}

} // namespace tymbal
