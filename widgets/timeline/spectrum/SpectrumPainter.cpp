#include "widgets/timeline/spectrum/SpectrumPainter.h"

#include <QPainter>

namespace tymbal {

SpectrumPlot::SpectrumPlot(const PowerSpectrum& shown, const FrequencyScale& frequencies, const QRectF& rect,
                           Qt::Orientation frequencyAxis)
    : spectrum(shown), scale(frequencies), area(rect), orientation(frequencyAxis)
{
    const auto [lowest, highest] = std::ranges::minmax_element(shown.db.begin() + shown.binOf(scale.band.lowHz),
                                                               shown.db.begin() + shown.binOf(scale.band.highHz) + 1);
    highestDb = 10 * std::ceil((*highest + 2) / 10);
    lowestDb = std::clamp(10 * std::floor(*lowest / 10.0), highestDb - 80, highestDb - 30);
}

QPointF SpectrumPlot::pointOf(double hz, double db) const
{
    const double along = std::clamp(scale.shareOf(hz), 0.0, 1.0);
    const double level = std::clamp((db - lowestDb) / (highestDb - lowestDb), 0.0, 1.0);
    const bool across = orientation == Qt::Horizontal;
    return {area.left() + (across ? along : level) * area.width(),
            area.bottom() - (across ? level : along) * area.height()};
}

void SpectrumPlot::paint(QPainter& painter, const QBrush& fill) const
{
    QPolygonF curve;
    for (std::size_t bin = spectrum.binOf(scale.band.lowHz); bin <= spectrum.binOf(scale.band.highHz); ++bin)
        curve << pointOf(spectrum.hzOf(bin), spectrum.db[bin]);
    const QPen pen = painter.pen();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF(curve) << pointOf(scale.band.highHz, lowestDb)
                                         << pointOf(scale.band.lowHz, lowestDb));
    painter.setPen(pen);
    painter.drawPolyline(curve);
    painter.restore();
}

} // namespace tymbal
