#pragma once

#include "engine/audio/AudioReader.h"
#include "engine/core/Progress.h"

/// Opening audio in work that can be cancelled, which matters for the first pass through a long triggered file or
/// video. All of these are safe on any thread, and throw FileError and Cancelled.
namespace tymbal {

class TriggerGaps;

/// Opens a file with `factor` as its time expansion, unless it has its own.
AudioReader openAudio(const QString& path, int factor, const Progress& progress);
/// As AudioReader(recording).
AudioReader openAudio(const Recording& recording, const Progress& progress);

/// Gives `factor` to a recording that has none of its own.
void expandUnlessKnown(Recording& recording, int factor);

/// The silences that a triggered file leaves out. Null for any other, of which only the header is read, and for a file
/// that cannot be read.
std::shared_ptr<const TriggerGaps> triggerGapsOf(const QString& path, const Progress& progress);
/// Whether a recording seems a triggered one from what is remembered of it, for when its file is missing.
bool seemsTriggered(const Recording& recording);

} // namespace tymbal
