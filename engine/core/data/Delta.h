#pragma once

#include "engine/core/data/Label.h"
#include "engine/core/data/Recording.h"
#include "engine/core/data/Segment.h"

#include <vector>

namespace tymbal {

/// Items that an edit takes away and items that it puts in. An id on both sides is a change to that item.
template <class Item>
struct Changes {
    std::vector<Item> before;
    std::vector<Item> after;

    void add(Item item) { after.push_back(std::move(item)); }
    void remove(Item item) { before.push_back(std::move(item)); }
    /// Records nothing where the two are equal.
    void replace(const Item& old, Item changed)
    {
        if (old == changed)
            return;
        remove(old);
        add(std::move(changed));
    }
    bool empty() const { return before.empty() && after.empty(); }
};

/// One edit of a project, whatever its size. Its cost follows what it changes, not the size of the project.
struct Delta {
    Changes<Label> labels;
    Changes<Recording> recordings;
    Changes<Segment> segments;

    bool empty() const { return labels.empty() && recordings.empty() && segments.empty(); }
    /// Turns this into the edit that undoes it.
    void invert()
    {
        labels.before.swap(labels.after);
        recordings.before.swap(recordings.after);
        segments.before.swap(segments.after);
    }
};

} // namespace tymbal
