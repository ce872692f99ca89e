#pragma once

#include "SpectrogramTile.h"

namespace tymbal {

/// What short samples from all over a recording say about its levels: enough to set a spectrogram's contrast, and to
/// sketch it, long before all of it has been read. Levels are in dB relative to a full-scale sine, by `plan`.
struct LevelSurvey {
    static constexpr TilePlan plan{WindowShape::Hann, 512, 512};

    SpectrogramTile sketch;     ///< the samples' columns, side by side
    std::vector<float> noiseDb; ///< the mean power of the steady background in each bin
    double typicalNoiseDb = -200;
    double loudDb = -200; ///< what all but a few columns stay below

    /// How much higher the background lies by another plan, where a pixel shows the maximum of `windows` windows.
    static double noiseShiftDb(const TilePlan& other, double windows);
};

/// Reads about a million frames at most, and skips those that are damaged. Throws Cancelled.
LevelSurvey surveyLevels(AudioReader& reader, int channel, const Progress& progress);

} // namespace tymbal
