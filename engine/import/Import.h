#pragma once

#include "engine/core/data/Collection.h"
#include "engine/import/Scan.h"

#include <functional>

namespace tymbal {

/// The edit that puts a scan's recordings, and their labels, into `collection`. A recording that is there already
/// changes only where a manifest says otherwise. Groups whose names differ only in case or spacing become one.
Delta planImport(const Scan& scan, const Collection& collection, const std::function<RecordingId()>& newId);

/// The labels and recordings of a scan alone.
Collection collectionOf(const Scan& scan);

} // namespace tymbal
