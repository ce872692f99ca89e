#pragma once

#include "FeatureSet.h"

namespace tymbal {

/// The rows of `count` fieldSound()s, one each, as the set's recipe describes them. Each is cut to the length of one
/// of the set's instances, and half of them to its box, so that neither gives background away.
Matrix synthesisedBackground(const FeatureSet& set, const Dataset& dataset, std::size_t count, std::uint64_t seed,
                             const Progress& progress);

} // namespace tymbal
