#pragma once

#include "engine/segment/adaptive/syllables/BurstSeries.h"

namespace tymbal {

/// Adds the syllables with which a crescendo rises out of the noise, or a song fades into it. Too faint to be found
/// alone, they are looked for one period at a time beyond each run of `syllables`, and kept as far as they are
/// together louder than noise would be. `syllables` are in order and apart, and stay so.
void followFadingBeats(const SongEnvelope& envelope, const BurstSeries& series, std::vector<Burst>& syllables);

} // namespace tymbal
