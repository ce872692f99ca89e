#pragma once

#include "engine/core/Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// What lies in `band` of `sound`, with every frequency multiplied by `pitch` and every time divided by `speed`. What
/// would pass half of the rate is dropped. `sound` is not empty, and nor is the result. Time and memory are in
/// proportion to the length, and it is safe on several threads at once.
///
/// The sound is resampled, then stretched by a phase vocoder with identity phase locking (Laroche and Dolson, 1999),
/// whose frames last only a few milliseconds, or longer where the song is low. So pulses stay apart.
std::vector<float> withPitchAndTempo(std::span<const float> sound, int sampleRate, Band band, double pitch,
                                     double speed);

} // namespace tymbal
