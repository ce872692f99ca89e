#pragma once

#include "engine/store/project/Project.h"

namespace tymbal::test {

/// A project's content as one number: the sum of those of its items, so that an edit's effect is known beforehand.
using Sum = std::size_t;

inline Sum sumOf(const Label& label)
{
    return qHashMulti(1, number(label.id), label.name);
}

inline Sum sumOf(const Recording& recording)
{
    return qHashMulti(2, number(recording.id), recording.path, recording.group, number(recording.label));
}

inline Sum sumOf(const Segment& segment)
{
    return qHashMulti(3, number(segment.id), number(segment.recording), segment.span.range.start, number(segment.label),
                      segment.note);
}

template <class Item>
Sum sumOf(const Changes<Item>& changes)
{
    Sum sum = 0;
    for (const Item& item : changes.after)
        sum += sumOf(item);
    for (const Item& item : changes.before)
        sum -= sumOf(item);
    return sum;
}

inline Sum sumOf(const Project& project)
{
    Sum sum = 0;
    const LabelTree& labels = project.collection().labels;
    for (const LabelId id : labels.inOrder())
        sum += sumOf(*labels.find(id));
    for (const auto& [id, recording] : project.collection().recordings) {
        const Changes<Segment> segments{.after = project.segments(id)};
        const bool counted = std::cmp_equal(project.tally().of(id).total(), segments.after.size());
        sum += sumOf(recording) + sumOf(segments) + (counted ? 0 : 1);
    }
    return sum;
}

} // namespace tymbal::test
