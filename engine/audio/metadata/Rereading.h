#pragma once

#include "engine/core/data/Recording.h"

#include <memory>

namespace tymbal {

class TriggerGaps;

/// What a project or a survey in the format of Tymbal 0.1.0 should now remember of a recording.
struct Rereading {
    /// A time or a temperature that a person gave or took away stays so.
    RecorderNotes notes;
    Frame frames = 0;
    /// Null unless the frames were counted without a triggered file's silences. Then all ranges must move.
    std::shared_ptr<const TriggerGaps> gaps;
};

/// Of a missing file, the name is read. A file is opened only where that may change something, and nothing is thrown.
Rereading reread(const Recording& remembered);

} // namespace tymbal
