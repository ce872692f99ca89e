#pragma once

#include "engine/core/Units.h"

#include <vector>

namespace tymbal {

/// A mean square over time, with at least one value.
struct PowerCurve {
    Frame step = 1;
    double firstCentre = 0; ///< the frame on which the first value is centred
    std::vector<float> values;

    int size() const { return static_cast<int>(values.size()); }
    double frameAt(double index) const { return firstCentre + index * step; }
    /// The nearest that there is.
    int indexAt(double frame) const
    {
        return static_cast<int>(std::clamp<double>((frame - firstCentre) / step + 0.5, 0, size() - 1));
    }
    /// Between values it runs straight, and beyond the ends level.
    float at(double frame) const;

    /// Smoothed, with twice the step.
    PowerCurve halved() const;
    /// With each value spread half over its two neighbours.
    PowerCurve blurred() const;
};

} // namespace tymbal
