#pragma once

#include "engine/core/data/Collection.h"
#include "engine/core/data/SegmentList.h"

#include <functional>
#include <span>

/// What the editing commands change, worked out apart from any window.
namespace tymbal {

class Project;

using NewSegmentId = std::function<SegmentId()>;

/// Applies `change` to a copy of each of `items`.
template <class Item, class Change>
Changes<Item> changeEach(const std::vector<const Item*>& items, const Change& change)
{
    Changes<Item> changes;
    for (const Item* item : items) {
        Item changed = *item;
        change(changed);
        changes.replace(*item, std::move(changed));
    }
    return changes;
}

/// Giving a proposal a label confirms it.
void giveLabel(Segment& segment, LabelId label);
void giveLabel(Recording& recording, LabelId label);
/// Confirms a proposal, which gets `label` if it has none.
void confirm(Segment& segment, LabelId label);

/// Cuts in two each of `segments` that has `frame` inside it.
Changes<Segment> splitSegments(std::span<const Segment* const> segments, Frame frame, const NewSegmentId& newId);

/// Joins `segments`, which are in order of time, into one for each tier. It has all their notes, and is as sure as the
/// least sure of them. Throws UsageError where that would lose a label or a song type.
Changes<Segment> mergeSegments(std::span<const Segment* const> segments);

/// Adds one recording's `proposals`, but none over a segment of its tier that the user has confirmed or annotated.
/// Earlier proposals go where a new one covers them, and where `outdated` says so.
Changes<Segment> placeProposals(const SegmentList& existing, std::vector<Segment> proposals,
                                const std::function<bool(const Segment&)>& outdated, const NewSegmentId& newId);

/// Takes `label` out of the project. What had it gets `heir`, which may be LabelId::None and must not lie below it.
/// The labels below it move under `heir`, or without one, up a level, where background stays background.
Delta removeLabel(const Project& project, LabelId label, LabelId heir);
/// Replaces or adds `label`. Another label with the same number key loses it.
Changes<Label> putLabel(const LabelTree& labels, const Label& label);

/// Takes recordings, and their segments, out of the project.
Delta removeRecordings(const Project& project, std::span<const Recording* const> recordings);

} // namespace tymbal
