#pragma once

#include "engine/core/data/Delta.h"

#include <map>

namespace tymbal {

struct SegmentCount {
    qint64 proposed = 0;
    qint64 confirmed = 0;

    qint64 total() const { return proposed + confirmed; }
    SegmentCount& operator+=(SegmentCount other)
    {
        proposed += other.proposed;
        confirmed += other.confirmed;
        return *this;
    }
    bool operator==(const SegmentCount&) const = default;
};

/// How many segments each recording has of each label, so that lists can show it without loading any.
class SegmentTally {
public:
    using Counts = std::map<std::pair<RecordingId, LabelId>, SegmentCount>;

    /// By how much `changes` move the counts.
    static Counts difference(const Changes<Segment>& changes);
    void add(const Counts& counts);

    SegmentCount of(RecordingId recording) const;
    SegmentCount of(LabelId label) const;
    /// The recordings that have a segment with `label`.
    std::vector<RecordingId> recordingsWith(LabelId label) const;
    const Counts& counts() const { return m_counts; }

private:
    Counts m_counts;
    std::map<LabelId, SegmentCount> m_byLabel;
};

} // namespace tymbal
