#pragma once

#include "engine/dsp/spectra/Fft.h"
#include "engine/similar/SimilarEnvelope.h"

namespace tymbal {

/// Amplitudes on a logarithmic scale of frequency, along which a change of pitch or tempo is a shift.
using Profile = std::vector<float>;

/// What to search for, in seconds and hertz, so that it means the same at every sample rate.
struct SearchTarget {
    Band carrier;
    double seconds = 0; ///< the length of the sound

    /// The carrier, with room for other individuals' pitch.
    Band searchBand() const { return {carrier.lowHz / 1.1, carrier.highHz * 1.1}; }
};

/// Describes sounds in one excerpt. It borrows its arguments; one thread at a time may use it.
class TraitMeter {
public:
    TraitMeter(const Excerpt& excerpt, const BandEnvelope& envelope, const SearchTarget& target);

    /// The spectrum in and around the carrier. It ends early where the sample rate does.
    Profile timbre(FrameRange cells, bool withoutBackground);
    /// How deeply the loudness beats at each rate. Empty for sounds too short to have a rhythm.
    Profile rhythm(FrameRange cells) const;

private:
    std::vector<float> meanPower(std::span<const Frame> cells);
    void measureBackground(Frame stretch);

    const Excerpt& m_excerpt;
    const BandEnvelope& m_envelope;
    SearchTarget m_target;
    std::vector<float> m_window;
    Fft m_fft;
    std::vector<Band> m_steps; ///< of the timbre
    std::vector<float> m_power;
    std::vector<float> m_background;
    Frame m_backgroundStretch = -1;
};

/// From 0 to 1, whatever the loudness, at the best of a few small shifts of pitch.
double timbreLikeness(const Profile& left, const Profile& right);
/// From 0 to 1, at the best of a few small shifts of tempo.
double rhythmLikeness(const Profile& left, const Profile& right);

} // namespace tymbal
