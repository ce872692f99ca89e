#pragma once

#include "engine/core/data/Exclusions.h"
#include "engine/model/Identifier.h"

namespace tymbal {

/// Identifier::score() for a `span` that is clear of `excluded`, which its instances then keep out of too.
std::vector<ScoredInstance> scoreBeside(const Exclusions& excluded, const Identifier& model, AudioReader& audio,
                                        const Span& span, const Progress& progress);

} // namespace tymbal
