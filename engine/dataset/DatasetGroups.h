#pragma once

#include "engine/dataset/Dataset.h"

namespace tymbal {

/// The same for recordings of one group, as far as their names tell.
QString groupKey(const Recording& recording);

/// Joins sounds that share a recording, a group's name, a source or their audio, and names the dataset's groups.
void assignGroups(Dataset& dataset, const Progress& progress);

/// Leaves out, with a note, the training recordings that are copies or clips of one in the test set.
void dropCopiesOfTestSet(Dataset& dataset, const Progress& progress);

} // namespace tymbal
