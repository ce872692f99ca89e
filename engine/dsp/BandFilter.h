#pragma once

#include "engine/core/Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// A streaming Butterworth filter that passes one band and falls by at least 24 dB an octave outside it. A band from 0
/// or up to half the rate is open on that side. How the stream is cut into blocks changes the output only by rounding.
class BandFilter {
public:
    /// `band` has some width below half of `sampleRate`.
    BandFilter(Band band, int sampleRate);
    ~BandFilter();

    /// Call before the first process(), with the stream's first samples (a tenth of a second is plenty), so that an
    /// offset or a rumble that is there from the start does not ring like a click.
    void settle(std::span<const float> opening);
    /// Filters the stream's next samples in place.
    void process(std::span<float> samples);

private:
    class Stage;
    std::vector<Stage> m_stages;
};

} // namespace tymbal
