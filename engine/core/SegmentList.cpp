#include "SegmentList.h"

namespace tymbal {
namespace {

constexpr std::size_t mostSingleMoves = 8;

std::pair<Frame, SegmentId> orderOf(const Segment& segment)
{
    return {segment.span.range.start, segment.id};
}

} // namespace

SegmentList::SegmentList(std::vector<Segment> segments)
{
    m_starts.reserve(segments.size());
    apply({.after = std::move(segments)});
}

void SegmentList::apply(const Changes<Segment>& changes)
{
    const bool few = changes.before.size() + changes.after.size() <= mostSingleMoves;
    for (const Segment& segment : changes.before) {
        if (const qsizetype index = few ? indexOf(segment.id) : -1; index >= 0)
            m_segments.removeAt(index);
        m_starts.erase(segment.id);
    }
    if (!few)
        m_segments.removeIf([this](const Segment& segment) { return !m_starts.contains(segment.id); });

    const qsizetype kept = size();
    for (const Segment& segment : changes.after) {
        m_segments.insert(few ? position(segment.span.range.start, segment.id) : size(), segment);
        m_starts[segment.id] = segment.span.range.start;
    }
    if (!few) {
        if (!std::ranges::is_sorted(m_segments.cbegin() + kept, m_segments.cend(), {}, orderOf))
            std::ranges::sort(m_segments.begin() + kept, m_segments.end(), {}, orderOf);
        std::ranges::inplace_merge(m_segments, m_segments.begin() + kept, {}, orderOf);
    }

    m_furthestEnds.clear();
    Frame furthest = 0;
    for (const Segment& segment : *this) {
        furthest = std::max(furthest, segment.span.range.end);
        m_furthestEnds.push_back(furthest);
    }
}

qsizetype SegmentList::indexOf(SegmentId id) const
{
    const auto found = m_starts.find(id);
    return found == m_starts.end() ? -1 : position(found->second, id);
}

const Segment* SegmentList::find(SegmentId id) const
{
    const qsizetype index = indexOf(id);
    return index < 0 ? nullptr : &m_segments[index];
}

qsizetype SegmentList::position(Frame start, SegmentId id) const
{
    return std::ranges::lower_bound(*this, std::pair(start, id), {}, orderOf) - begin();
}

qsizetype SegmentList::firstReaching(Frame frame) const
{
    return std::ranges::lower_bound(m_furthestEnds, frame) - m_furthestEnds.begin();
}

} // namespace tymbal
