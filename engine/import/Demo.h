#pragma once

#include "engine/core/Progress.h"

namespace tymbal {

/// Makes the demo project and its synthetic audio in `folder`, unless it is there, and returns the project's path.
/// Every recording has its species and individual, and the first of each species its true syllables and echemes.
/// Throws FileError.
QString ensureDemoProject(const QString& folder, const Progress& progress);

/// Makes the demo's field recordings in `folder`, unless they are there, and returns the sub-folder to survey. It does
/// not touch the project. Throws FileError and Cancelled.
QString ensureDemoField(const QString& folder, const Progress& progress);

} // namespace tymbal
