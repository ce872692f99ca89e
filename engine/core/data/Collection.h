#pragma once

#include "engine/core/data/LabelTree.h"

namespace tymbal {

/// The labels and recordings of a project: all of it that is small enough to keep in memory and to copy for a job.
struct Collection {
    LabelTree labels;
    std::map<RecordingId, Recording> recordings;

    /// Takes the changes to labels and recordings.
    void apply(const Delta& delta)
    {
        labels.apply(delta.labels);
        for (const Recording& recording : delta.recordings.before)
            recordings.erase(recording.id);
        for (const Recording& recording : delta.recordings.after)
            recordings[recording.id] = recording;
    }

    /// Null where there is no such recording.
    const Recording* find(RecordingId id) const
    {
        const auto found = recordings.find(id);
        return found == recordings.end() ? nullptr : &found->second;
    }
};

} // namespace tymbal
