#include "engine/store/project/SegmentTally.h"

namespace tymbal {

SegmentTally::Counts SegmentTally::difference(const Changes<Segment>& changes)
{
    Counts counts;
    const auto count = [&](const std::vector<Segment>& segments, int step) {
        for (const Segment& segment : segments) {
            SegmentCount& entry = counts[{segment.recording, segment.label}];
            (segment.status == Status::Proposed ? entry.proposed : entry.confirmed) += step;
        }
    };
    count(changes.before, -1);
    count(changes.after, 1);
    return counts;
}

void SegmentTally::add(const Counts& counts)
{
    for (const auto& [key, count] : counts) {
        m_byLabel[key.second] += count;
        m_counts[key] += count;
        if (m_counts[key].total() == 0)
            m_counts.erase(key);
    }
}

SegmentCount SegmentTally::of(RecordingId recording) const
{
    SegmentCount sum;
    for (auto entry = m_counts.lower_bound({recording, LabelId::None});
         entry != m_counts.end() && entry->first.first == recording; ++entry)
        sum += entry->second;
    return sum;
}

SegmentCount SegmentTally::of(LabelId label) const
{
    const auto found = m_byLabel.find(label);
    return found == m_byLabel.end() ? SegmentCount() : found->second;
}

std::vector<RecordingId> SegmentTally::recordingsWith(LabelId label) const
{
    std::vector<RecordingId> recordings;
    for (const auto& [key, count] : m_counts) {
        if (key.second == label)
            recordings.push_back(key.first);
    }
    return recordings;
}

} // namespace tymbal
