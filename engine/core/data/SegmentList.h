#pragma once

#include "engine/core/data/Delta.h"

#include <QList>

#include <set>
#include <unordered_map>

namespace tymbal {

/// The ids of some segments, such as those that the user has selected.
using SegmentIds = std::set<SegmentId>;

/// One recording's segments, in order of start. Indices and pointers hold until the next apply().
class SegmentList {
public:
    SegmentList() = default;
    explicit SegmentList(std::vector<Segment> segments);

    /// Costs a few memory moves for a few changes, and one merge for many.
    void apply(const Changes<Segment>& changes);

    qsizetype size() const { return m_segments.size(); }
    bool empty() const { return m_segments.empty(); }
    const Segment& operator[](qsizetype index) const { return m_segments[index]; }
    auto begin() const { return m_segments.cbegin(); }
    auto end() const { return m_segments.cend(); }

    /// -1 where there is no such segment. Logarithmic.
    qsizetype indexOf(SegmentId id) const;
    const Segment* find(SegmentId id) const;

    /// Calls `visit` with each segment that overlaps or touches `range`, in order.
    template <class Visitor>
    void forEachIn(FrameRange range, Visitor visit) const
    {
        for (auto segment = begin() + firstReaching(range.start);
             segment != end() && segment->span.range.start <= range.end; ++segment) {
            if (segment->span.range.end >= range.start)
                visit(*segment);
        }
    }

private:
    /// False unless each change leaves a segment where it is.
    bool replaceInPlace(const Changes<Segment>& changes);
    void merge(const Changes<Segment>& changes);
    /// Works them out anew from `first` on, until one from `trusted` on turns out as it was.
    void mendFurthestEnds(qsizetype first, qsizetype trusted);
    qsizetype position(Frame start, SegmentId id) const;
    qsizetype firstReaching(Frame frame) const;

    QList<Segment> m_segments;
    std::vector<Frame> m_furthestEnds; ///< for each segment, the latest end of it and all before it
    std::unordered_map<SegmentId, Frame> m_starts;
};

} // namespace tymbal
