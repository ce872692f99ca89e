#pragma once

#include "engine/dsp/spectra/SpectrogramTile.h"

namespace tymbal {

/// What short samples from all over a recording say about its levels: enough to set a spectrogram's contrast, and to
/// sketch it, long before all of it has been read. Levels are in dB relative to a full-scale sine, by `plan`.
struct LevelSurvey {
    static constexpr TilePlan plan{WindowShape::Hann, 512, 512};

    SpectrogramTile sketch;      ///< the samples' columns, side by side
    double noiseDb = -200;       ///< the mean power of the steady background in a typical quiet bin
    std::vector<float> excessDb; ///< how far each bin's background lies above that: what flattening takes away
    double loudDb = -200;        ///< what all but a few columns stay below
    double flattenedLoudDb = -200;

    /// How much higher the background lies by another plan, where a pixel shows the maximum of `windows` windows.
    static double noiseShiftDb(const TilePlan& other, double windows);
};

/// Reads about a million frames at most, and skips those that are damaged. Throws Cancelled.
LevelSurvey surveyLevels(AudioReader& reader, int channel, const Progress& progress);

} // namespace tymbal
