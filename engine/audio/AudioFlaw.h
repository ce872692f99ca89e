#pragma once

#include "engine/core/Progress.h"

#include <QString>

namespace tymbal {

class AudioReader;

/// Whether every sample is zero. It stops at the first that is not. Throws Cancelled.
bool isSilent(AudioReader& audio, const Progress& progress);

/// What its user should know of a file that opens, as "path: cause"; empty where all is well. Throws Cancelled.
QString flawOf(AudioReader& audio, const Progress& progress);

} // namespace tymbal
