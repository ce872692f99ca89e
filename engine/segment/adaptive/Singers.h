#pragma once

#include "engine/segment/adaptive/SongCandidate.h"

namespace tymbal {

/// One for each band that is worth listening to, the best first.
std::vector<SongCandidate> candidatesIn(const SceneSpectra& spectra, const DetectorChoices& choices);

/// Those that are songs, and neither the harmonics nor the background of a better one.
std::vector<const SongCandidate*> singersAmong(const std::vector<SongCandidate>& candidates,
                                               const DetectorChoices& choices);

} // namespace tymbal
