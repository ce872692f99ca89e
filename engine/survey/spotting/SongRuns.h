#pragma once

#include "engine/model/Identifier.h"

namespace tymbal {

/// Neighbouring windows that hold one singer, by their indices.
struct SongRun {
    std::size_t first = 0;
    std::size_t end = 0;      ///< one past the last
    std::size_t clearest = 0; ///< the one that is most surely that singer's

    bool operator==(const SongRun&) const = default;
};

/// Parts a row of windows, each with its own verdict, into songs and the gaps between them. A change of singer has a
/// price, so one stray verdict neither starts a song nor breaks it (Viterbi, 1967). `newShare` is the share of each
/// window that the one before did not hear.
std::vector<SongRun> findSongRuns(std::span<const Verdict> verdicts, double newShare);

} // namespace tymbal
