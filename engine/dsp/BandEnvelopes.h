#pragma once

#include "engine/dsp/PowerCurve.h"

#include <functional>
#include <span>
#include <vector>

namespace tymbal {

/// A filter's response: the share of power that it passes at each multiple of `stepHz`, joined by smooth slopes.
struct Passband {
    double stepHz = 0;
    std::vector<float> gains;

    float amplitudeAt(double hz) const;
    /// Where it passes anything.
    Band reach() const;
    /// The width of a flat band that passes as much white noise.
    double areaHz() const;
    /// How many independent values a second the power of white noise takes behind it.
    double freedomHz() const;
};

/// Gives the envelope of one sound in any number of bands, with no delay and no ripple from the carrier. The sound is
/// transformed once, in overlapping blocks; each band then costs an inverse transform of its own width alone (the
/// fast-convolution filter bank of Borgerding, 2006). It holds 5.4 bytes a frame. Filters should ring for under 20 ms.
class BandEnvelopes {
public:
    /// Replaces the sound. It is continued past its ends by reflection, so that they make no clicks.
    /// `onBlock` is shown each block's transform, unscaled, with real and imaginary parts in turn.
    void load(std::span<const float> samples, int sampleRate,
              const std::function<void(std::span<const float>)>& onBlock = {});

    int sampleRate() const { return m_sampleRate; }
    /// The power of two of frames that envelope() takes for `seconds`.
    Frame stepNear(double seconds) const;
    /// The power behind `passband`, which passes something.
    PowerCurve envelope(const Passband& passband, double stepSeconds) const;

private:
    int m_sampleRate = 0;
    Frame m_frames = 0;
    Frame m_blockFrames = 0;
    std::vector<float> m_spectra; ///< block after block, with real and imaginary parts in turn
};

} // namespace tymbal
