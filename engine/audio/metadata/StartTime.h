#pragma once

#include "engine/audio/metadata/NameNotes.h"

#include <vector>

namespace tymbal {

/// All that may tell when a recording began; for use inside this module only. Each list has its best source first.
struct StartClues {
    std::vector<NotedTime> recorders; ///< from notes that only field recorders write
    NamedStart name;
    std::vector<NotedTime> general; ///< from fields that any program may fill with the time at which it saved
    /// From an MP4 file's header. It should be in UTC, but some cameras write their own clock.
    std::optional<NotedTime> header;
    bool isCopy = false; ///< another program than the recorder has written the file
};

/// The start, by the rules in docs/recorders.md.
std::optional<NotedTime> chooseStart(StartClues clues);

} // namespace tymbal
