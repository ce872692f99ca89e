#include "engine/core/data/SegmentList.h"

namespace tymbal {
namespace {

constexpr std::size_t mostSingleMoves = 8;
constexpr int spareRoom = 2000;

std::pair<Frame, SegmentId> orderOf(const Segment& segment)
{
    return {segment.span.range.start, segment.id};
}

} // namespace

SegmentList::SegmentList(std::vector<Segment> segments)
{
    // Growing a long list by one would stall the first edit.
    m_segments.reserve(std::ssize(segments) + spareRoom);
    m_starts.reserve(segments.size() + spareRoom);
    apply({.after = std::move(segments)});
}

void SegmentList::apply(const Changes<Segment>& changes)
{
    if (replaceInPlace(changes))
        return;
    if (changes.before.size() + changes.after.size() > mostSingleMoves)
        return merge(changes);
    for (const Segment& segment : changes.before) {
        if (const qsizetype index = indexOf(segment.id); index >= 0) {
            m_segments.removeAt(index);
            m_furthestEnds.erase(m_furthestEnds.begin() + index);
            m_starts.erase(segment.id);
            mendFurthestEnds(index, index);
        }
    }
    for (const Segment& segment : changes.after) {
        const qsizetype index = position(segment.span.range.start, segment.id);
        m_segments.insert(index, segment);
        m_furthestEnds.insert(m_furthestEnds.begin() + index, 0);
        m_starts[segment.id] = segment.span.range.start;
        mendFurthestEnds(index, index + 1);
    }
}

bool SegmentList::replaceInPlace(const Changes<Segment>& changes)
{
    const auto samePlace = [](const Segment& a, const Segment& b) {
        return a.id == b.id && a.span.range == b.span.range;
    };
    if (!std::ranges::equal(changes.before, changes.after, samePlace))
        return false;
    qsizetype index = 0;
    for (const Segment& segment : changes.after) {
        if (index >= size() || (*this)[index].id != segment.id)
            index = indexOf(segment.id);
        if (index < 0)
            return false;
        m_segments[index++] = segment;
    }
    return true;
}

void SegmentList::merge(const Changes<Segment>& changes)
{
    for (const Segment& segment : changes.before)
        m_starts.erase(segment.id);
    if (!changes.before.empty())
        m_segments.removeIf([this](const Segment& segment) { return !m_starts.contains(segment.id); });

    const qsizetype kept = size();
    m_segments.reserve(kept + std::ssize(changes.after));
    for (const Segment& segment : changes.after) {
        m_segments.push_back(segment);
        m_starts[segment.id] = segment.span.range.start;
    }
    if (!std::ranges::is_sorted(m_segments.cbegin() + kept, m_segments.cend(), {}, orderOf))
        std::ranges::sort(m_segments.begin() + kept, m_segments.end(), {}, orderOf);
    std::ranges::inplace_merge(m_segments, m_segments.begin() + kept, {}, orderOf);
    m_furthestEnds.resize(size());
    mendFurthestEnds(0, size());
}

void SegmentList::mendFurthestEnds(qsizetype first, qsizetype trusted)
{
    Frame furthest = first > 0 ? m_furthestEnds[first - 1] : 0;
    for (qsizetype index = first; index < size(); ++index) {
        furthest = std::max(furthest, (*this)[index].span.range.end);
        if (std::exchange(m_furthestEnds[index], furthest) == furthest && index >= trusted)
            return;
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
