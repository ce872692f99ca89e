#pragma once

#include <cmath>

namespace tymbal {

/// The highest frequency that a recording of this rate gives truly. Above it, the recorder's own filter shapes the
/// sound.
inline double trustedTopHz(int sampleRate)
{
    constexpr double shareOfRate = 0.45;
    return std::floor(shareOfRate * sampleRate);
}

} // namespace tymbal
