#pragma once

#include "engine/core/Units.h"

#include <QRectF>

namespace tymbal {

/// Places a band along an axis: a share of 0 is its lowest frequency, and 1 its highest.
struct FrequencyScale {
    Band band{0, 1}; ///< above 0 Hz, where logarithmic
    bool logarithmic = false;

    double shareOf(double hz) const
    {
        return logarithmic ? std::log(std::max(hz, 1e-3) / band.lowHz) / std::log(band.highHz / band.lowHz)
                           : (hz - band.lowHz) / band.widthHz();
    }
    double hzAt(double share) const
    {
        return logarithmic ? band.lowHz * std::pow(band.highHz / band.lowHz, share)
                           : band.lowHz + share * band.widthHz();
    }
    /// A logarithmic axis cannot reach 0 Hz, and stops eight octaves below the top of the recording's band.
    static FrequencyScale showing(Band band, bool logarithmic, int sampleRate)
    {
        if (logarithmic)
            band.lowHz = std::max(band.lowHz, std::min(sampleRate / 512.0, band.highHz / 2));
        return {band, logarithmic};
    }
    bool operator==(const FrequencyScale&) const = default;
};

/// Maps a stretch of time and a band onto a rectangle. Frame n takes up the width from xOf(n) to xOf(n + 1).
struct Viewport {
    FrameRange range{0, 1};
    FrequencyScale scale;
    QRectF area;

    double framesPerPixel() const { return static_cast<double>(range.length()) / area.width(); }
    double xOf(double frame) const { return area.left() + (frame - range.start) / framesPerPixel(); }
    double frameAt(double x) const { return range.start + (x - area.left()) * framesPerPixel(); }
    double yOf(double hz) const { return area.bottom() - scale.shareOf(hz) * area.height(); }
    double hzAt(double y) const { return scale.hzAt((area.bottom() - y) / area.height()); }

    /// Cut off a little outside the area, since painters cannot take the coordinates of an hour seen sample by sample.
    QRectF rectOf(FrameRange frames, const std::optional<Band>& band = {}) const
    {
        constexpr double margin = 16;
        const auto x = [&](Frame at) { return std::clamp(xOf(at), area.left() - margin, area.right() + margin); };
        const auto y = [&](double hz) { return std::clamp(yOf(hz), area.top() - margin, area.bottom() + margin); };
        return {QPointF(x(frames.start), band ? y(band->highHz) : area.top()),
                QPointF(x(frames.end), band ? y(band->lowHz) : area.bottom())};
    }
    /// The same view on another rectangle.
    Viewport on(const QRectF& other) const { return {range, scale, other}; }
    bool operator==(const Viewport&) const = default;
};

} // namespace tymbal
