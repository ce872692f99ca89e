#pragma once

#include "engine/segment/adaptive/bands/SongBands.h"

namespace tymbal {

/// An envelope at one degree of smoothing, as a multiple of the noise's power at each time.
struct Scale : PowerCurve {
    Frame width = 0;  ///< about how many frames each value is a mean of
    float spread = 0; ///< the deviation of the root of a value in steady noise

    /// The value that lies `deviations` above steady noise.
    float above(float deviations) const { return (1 + deviations * spread) * (1 + deviations * spread); }
};

/// The power in one band against a noise floor that follows the background, smoothed over octaves of time from under a
/// millisecond to a tenth of a second (a Gaussian pyramid; Burt and Adelson, 1983).
class SongEnvelope {
public:
    /// Only an envelope for finding is rid of broad noises, since that blurs edges and dims broad clicks. One for edges
    /// has only the two finest scales.
    enum class Use { Finding, Clicks, Edges };

    SongEnvelope(const BandEnvelopes& sound, const SongBand& song, Use use);

    int sampleRate() const { return m_sampleRate; }
    double seconds(double frames) const { return frames / m_sampleRate; }
    double frames() const { return static_cast<double>(m_scales.front().size()) * m_scales.front().step; }
    FrameRange whole() const { return {0, static_cast<Frame>(frames())}; }
    /// Independent values of noise in a second.
    double freedomHz() const { return m_freedomHz; }
    /// As Scale::spread, for a mean over `frames`.
    float spreadOver(double frames) const;
    /// By how many deviations a sound `frames` long, with `power` times the noise's own, stands out from the noise.
    double deviationsOf(double power, double frames) const { return (std::sqrt(1 + power) - 1) / spreadOver(frames); }

    /// The first is not smoothed at all; each further one has twice the step.
    const std::vector<Scale>& scales() const { return m_scales; }
    /// The place in scales() of the smoothed one whose width is nearest.
    std::size_t scaleNear(double wantedSeconds) const;
    /// The mean square of the noise.
    float floorAt(double frame) const { return m_lowestFloor * m_floorRise.at(frame); }
    /// Whether the sound hardly ever stops, so that the floor had to be judged from the frequencies beside it.
    bool ceaseless() const { return m_ceaseless; }

private:
    void findFloor(const PowerCurve& power, const SongBand& song);

    int m_sampleRate;
    double m_freedomHz;
    bool m_ceaseless = false;
    float m_lowestFloor = 0;
    PowerCurve m_floorRise;
    std::vector<Scale> m_scales;
};

} // namespace tymbal
