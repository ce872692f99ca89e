#pragma once

#include "engine/import/Scan.h"

namespace tymbal {

/// Groups those of a scan's recordings that have no group but look like cuts or copies of one recording, and says so
/// in its notes and its offer.
void groupRelatedFiles(Scan& scan, Grouping grouping, const Progress& progress);

} // namespace tymbal
