#pragma once

#include "Units.h"

#include <array>
#include <span>
#include <vector>

namespace tymbal {

/// A streaming Butterworth filter that passes one band and falls by at least 24 dB an octave outside it. A band from 0
/// or up to half the rate is open on that side. The output does not depend on how the stream is cut into blocks.
class BandFilter {
public:
    /// `band` has some width below half of `sampleRate`.
    BandFilter(Band band, int sampleRate);

    /// Call before the first process(), with the stream's first samples (a tenth of a second is plenty), so that an
    /// offset or a rumble that is there from the start does not ring like a click.
    void settle(std::span<const float> opening);
    /// Filters the stream's next samples in place.
    void process(std::span<float> samples);

private:
    /// Two poles and two zeros.
    struct Section {
        double gain = 1;
        double b1 = 0, b2 = 0, a1 = 0, a2 = 0;
        double x1 = 0, x2 = 0, y1 = 0, y2 = 0;

        double next(double x);
    };

    /// Sections run two at a time, so that the processor works on one while it waits for the other.
    std::vector<std::array<Section, 2>> m_pairs;
};

} // namespace tymbal
