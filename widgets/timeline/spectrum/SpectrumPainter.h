#pragma once

#include "engine/dsp/spectra/PowerSpectrum.h"
#include "widgets/timeline/painting/Axes.h"

class QBrush;

namespace tymbal {

/// Places a power spectrum on a rectangle.
struct SpectrumPlot {
    /// The levels shown are round numbers that fit the part of `spectrum` in the scale's band.
    SpectrumPlot(const PowerSpectrum& shown, const FrequencyScale& frequencies, const QRectF& rect,
                 Qt::Orientation frequencyAxis);

    QPointF pointOf(double hz, double db) const;
    /// Draws the curve with the painter's pen, over `fill`.
    void paint(QPainter& painter, const QBrush& fill) const;

    const PowerSpectrum& spectrum;
    FrequencyScale scale;
    QRectF area;
    Qt::Orientation orientation;
    double lowestDb = 0;
    double highestDb = 0;
};

} // namespace tymbal
