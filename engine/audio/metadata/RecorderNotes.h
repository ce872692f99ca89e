#pragma once

#include "engine/core/data/Recording.h"

namespace tymbal {

class AudioReader;

/// The time, temperature, place and device of a recording, from the notes in its file and from its name, in the order
/// that docs/recorders.md gives. What is missing or malformed stays unknown, and nothing is thrown. It reads only
/// headers, and is safe on any thread.
RecorderNotes readRecorderNotes(const QString& path);

/// All that an open file says of itself: its format, its notes with their time expansion, and its stamp.
Recording readRecording(const AudioReader& audio);

/// Makes the recording's rate `factor` times that in its file's header. Frames keep their numbers. Throws FileError
/// where the factor or the rate would be past AudioReader's limits.
void setTimeExpansion(Recording& recording, double factor);

constexpr double celsiusOf(double fahrenheit)
{
    return (fahrenheit - 32) / 1.8;
}

/// Whether a recorder or a logger in the field could have met this temperature.
constexpr bool isBelievable(double celsius)
{
    return celsius >= -60 && celsius <= 85;
}

} // namespace tymbal
