#pragma once

#include "engine/dsp/LevelSurvey.h"
#include "widgets/timeline/painting/TileRun.h"

class QImage;

namespace tymbal {

/// The levels, in dB, at the two ends of the colour map.
struct Contrast {
    double floorDb = 0;
    double ceilingDb = 0;
};

/// Unless the settings fix it: from just below the background, as it shows in `run` at this zoom, to the loud sounds.
Contrast contrastFor(const TileRun& run, const Viewport& viewport, const LevelSurvey& survey,
                     const DisplaySettings& settings);

/// Colours `image`, which is 32 bits deep and is `viewport`'s area. Each pixel column comes from the first of `runs`
/// that has it, and shows the maximum over the columns and bins that it covers. It does no FFT, and is safe on any
/// thread.
void colourSpectrogram(QImage& image, const Viewport& viewport, int sampleRate, std::span<const TileRun* const> runs,
                       const LevelSurvey& survey, const DisplaySettings& settings);

} // namespace tymbal
