#pragma once

#include "Progress.h"

namespace tymbal {

/// Makes the demo project and its synthetic audio in `folder`, unless it is there, and returns the project's path.
/// Every recording has its species and individual, and the first of each species its true syllables and echemes.
/// Throws FileError.
QString ensureDemoProject(const QString& folder, const Progress& progress);

} // namespace tymbal
