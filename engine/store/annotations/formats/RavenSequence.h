#pragma once

#include "engine/store/annotations/Annotation.h"

#include <span>

/// Raven shows several audio files as one sound. A table's Begin Time and End Time then run on from each file to the
/// next, and its File Offset is within the file.
namespace tymbal {

/// Raven rounds a file offset to as few as three decimals.
inline constexpr double offsetRounding = 0.00051;

/// Whether the annotations are for several files, and each knows where its own starts in a sequence of them.
bool formSequence(std::span<const Annotation> annotations);

/// Gives annotations for several files their places in a sequence, unless they have them. The files follow each other
/// in the order in which they are first named, and their lengths are read from the audio, which is sought from the
/// folder of `tablePath`. Gives sentences for the user, above all where a length cannot be known.
QStringList joinAsSequence(std::span<Annotation> annotations, const QString& tablePath);

} // namespace tymbal
