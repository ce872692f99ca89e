#pragma once

#include "engine/dataset/Dataset.h"
#include "engine/dataset/pipeline/FeaturePlan.h"

namespace tymbal {

/// As FeaturePlan::mostPerSound, leaves no instance out.
inline constexpr int everyInstance = std::numeric_limits<int>::max();

/// Writes a CSV table with a row for each instance and for each of its variants, whole or not at all. Returns how many
/// rows it has; recordings that cannot be read join the dataset's problems. Throws FileError and UsageError.
std::size_t exportFeatures(const QString& path, Dataset& dataset, const FeaturePlan& plan, const Progress& progress);

/// Writes mfccFrames() of a recording as a NumPy array of float32, whole or not at all. Throws FileError.
void exportMfccFrames(const QString& path, const Recording& recording, const Progress& progress);

} // namespace tymbal
