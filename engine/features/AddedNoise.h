#pragma once

#include "Units.h"

#include <span>

namespace tymbal {

/// Adds noise of a kind and a level that `seed` decides: on average `snrDb` below the sound, whose song lies in `band`.
void addFieldNoise(std::span<float> sound, int sampleRate, Band band, double snrDb, std::uint64_t seed);

} // namespace tymbal
