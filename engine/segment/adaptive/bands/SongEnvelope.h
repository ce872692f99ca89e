#pragma once

#include "engine/segment/adaptive/bands/SongBands.h"

namespace tymbal {

/// An envelope under one smoothing, over about three of its steps. Its values are amplitudes, with the noise at 1.
struct Scale : PowerCurve {
    float spread = 0; ///< their deviation in steady noise
};

/// Halved until its step is at least `step` frames, or it has one value left.
PowerCurve halvedTo(const PowerCurve& curve, double step);

/// What sounds in one band and not beside it, at every pace from that of clicks to that of bouts.
struct SongEnvelope {
    static constexpr double finestStepSeconds = 0.00017;

    SongBand song;
    int sampleRate = 0;
    Frame frames = 0;
    double freedomHz = 0;      ///< independent values of noise in a second
    PowerCurve power;          ///< as it was, with the noise in it
    std::vector<Scale> scales; ///< each with twice the step of the one before
    float noise = 1;           ///< the mean square that an amplitude of 1 stands for
    /// The quietest that the band gets, against the noise that the frequencies around it suggest: a ratio of powers.
    float hump = 1;
    bool ceaseless = false; ///< the hump is high enough to be a song that never pauses
    /// The amplitude of silence. It is below 1 where the hump may be either such a song or noise.
    float silence = 1;

    SongEnvelope(const SceneSpectra& spectra, const SongBand& band);

    double seconds(double frameCount) const { return frameCount / sampleRate; }
    /// The one whose smoothing is nearest to `seconds`.
    std::size_t scaleNear(double seconds) const;
};

} // namespace tymbal
