#pragma once

#include "engine/core/Progress.h"
#include "engine/dsp/spectra/PowerSpectrum.h"
#include "engine/plate/Plate.h"
#include "widgets/timeline/DisplaySettings.h"
#include "widgets/timeline/painting/WaveformPainter.h"

#include <QImage>

namespace tymbal {

/// The numbers that one panel of a plate is drawn from, whichever its kind needs. Its size hangs on the panel's size on
/// paper, and not on the length of its sound.
struct PanelPicture {
    PlatePanel panel;
    QSizeF sizePoints; ///< of the part that its sound fills

    Waveform waveform; ///< scaled to its own peak
    QImage spectrogram;
    TilePlan plan;
    std::vector<PowerSpectrum> spectra; ///< each in dB against its peak in the panel's band
    QString failure;                    ///< "path: cause", where a sound could not be read

    /// Reads its sounds through their filters. Throws Cancelled.
    static PanelPicture of(const PlatePanel& panel, QSizeF areaPoints, const Progress& progress);
    /// Whether of() would give the same again.
    bool isOf(const PlatePanel& other, QSizeF areaPoints) const;
    ColourMap colourMap() const;
};

} // namespace tymbal
