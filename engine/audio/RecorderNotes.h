#pragma once

#include "Recording.h"

namespace tymbal {

/// The time and temperature of a recording, each from the first of these that gives a believable one: the file's
/// GUANO chunk, its AudioMoth comment, its name. What is missing or malformed stays unknown, and nothing is thrown.
/// It reads only headers, and is safe on any thread.
RecorderNotes readRecorderNotes(const QString& path);

} // namespace tymbal
