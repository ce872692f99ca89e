#pragma once

#include "engine/learn/Classifier.h"

namespace tymbal {

/// Searches the classifier's TuningGrid, but for the settings that `classifier` gives, by the balanced accuracy per
/// instance of three folds that hold out whole groups of `data`. Gives the best values; none if there is nothing to
/// search, or the groups do not let two classes be both learnt and tested. Costs about two trainings for each point of
/// the grid.
Settings tuneSettings(const MethodChoice& classifier, const TrainingSet& data, std::uint64_t seed,
                      const Progress& progress);

} // namespace tymbal
