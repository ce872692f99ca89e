#pragma once

#include <vector>

namespace tymbal {

class SpectrumSummary;

/// A level in dB for each bin of a SpectrumSummary.
using LevelsDb = std::vector<float>;

struct SpectralPeak {
    int bin = 0;
    int low = 0;  ///< the lowest point on the way down in frequency to anything higher
    int high = 0; ///< the same on the way up
    float prominenceDb = 0;
};

/// With each bin's power spread half over its two neighbours.
LevelsDb smoothed(const LevelsDb& curve);

/// A morphological closing: the notches between the lines of a pulsed sound are filled, and all else stays.
LevelsDb withoutNotches(const LevelsDb& curve);

/// Peaks by their topographic prominence, looking no further than the ratio `reach`. Nothing is known of what lies
/// past the last bin, so a peak that runs on to it is judged by its lower side alone.
std::vector<SpectralPeak> peaksOf(const LevelsDb& curve, double reach);

/// The quiet spectrum, less the humps of at least `leastDb` that a song which never pauses leaves in it.
LevelsDb noiseOf(const SpectrumSummary& summary, float leastDb);

} // namespace tymbal
