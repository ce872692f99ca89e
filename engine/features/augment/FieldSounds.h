#pragma once

#include "engine/core/Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// Synthesises what a recorder hears besides insects: wind and hiss, with rain, crackling, drips and ticks, engines,
/// voices or birds. `seed` decides the kind and all else. Its noise lies within `band`, and its mean square is 1 unless
/// the band is empty. Safe on several threads at once.
std::vector<float> fieldSound(std::size_t length, int sampleRate, Band band, std::uint64_t seed);

/// Adds a fieldSound() that lies within 10 dB of `snrDb` below `sound`, which is not empty. Each sound gets its own
/// noise from one seed, whatever its file is called and whichever others there are.
void addFieldNoise(std::span<float> sound, int sampleRate, Band band, double snrDb, std::uint64_t seed);

} // namespace tymbal
