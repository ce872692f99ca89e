#pragma once

#include "engine/discover/finding/StretchSongs.h"

namespace tymbal::discovery {

/// The songs in one recording, in order of start. It hears stretches of about ten seconds in parallel, but only those
/// that overlap `wanted`, and joins each singer's pieces. No song reaches into or across what is `excluded`. Throws
/// FileError and Cancelled.
std::vector<PossibleSong> songsIn(const Recording& recording, std::span<const FrameRange> wanted,
                                  const Exclusions& excluded, const Progress& progress);

/// The sure songs, and each other one of whose kind half are sure. So a faint singer is kept where its kind was
/// heard well elsewhere, while rain that is only like other rain is not. Throws Cancelled.
std::vector<FoundSong> credibleSongs(std::vector<PossibleSong> songs, const Progress& progress);

} // namespace tymbal::discovery
