#pragma once

#include "engine/core/Units.h"

#include <vector>

namespace tymbal {

class AudioReader;
class Progress;

/// How many frames each edge of a span may move; 0 holds it still. Reaches beyond 2 s count as 2 s.
struct SnapReach {
    Frame start = 0;
    Frame end = 0;
};

/// Moves the span's start to an onset and its end to an offset, by the rule of EdgeRule.h, in the span's band or else
/// in that of the sound in it. An edge in a sound moves out to that sound's end, and one in quiet moves in to the next
/// sound. It stays where the sound is under 10 dB above the quiet within reach. Reads little more than the audio within
/// reach. Throws FileError.
Span snapToSound(AudioReader& reader, Span span, SnapReach reach);

/// The same for many spans, whose edges may each move by half the span's length, up to 50 ms. Call it on any thread
/// that has its own reader. Throws FileError and Cancelled.
std::vector<Span> snapToSound(AudioReader& reader, std::vector<Span> spans, const Progress& progress);

} // namespace tymbal
