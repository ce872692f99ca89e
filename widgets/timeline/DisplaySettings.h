#pragma once

#include "engine/dsp/spectra/WindowShape.h"

#include <QVariantMap>

namespace tymbal {

/// The numbers are stored in settings.
enum class ColourMap { Ember = 0, Lagoon = 1, Ink = 2, Chalk = 3 };

/// How a spectrogram is drawn. Levels are in dB relative to a full-scale sine.
struct DisplaySettings {
    static constexpr int smallestWindow = 32;
    static constexpr int largestWindow = 8192;
    static constexpr int lowestDb = -180;

    WindowShape windowShape = WindowShape::Hann;
    int windowSize = 0;         ///< a power of two, in samples; 0 to follow the zoom
    bool automaticRange = true; ///< from the recording's noise and its loudest sound, in place of the next two
    int floorDb = -100;
    int ceilingDb = -20;
    ColourMap colourMap = ColourMap::Ember;
    bool logFrequency = false;
    bool flattenNoise = false; ///< evens out the steady background across frequencies

    /// For QSettings.
    QVariantMap toMap() const;
    /// Missing values become the defaults, and those out of range the nearest that is allowed.
    static DisplaySettings fromMap(const QVariantMap& map);

    bool operator==(const DisplaySettings&) const = default;
};

QString windowName(WindowShape shape);

} // namespace tymbal
