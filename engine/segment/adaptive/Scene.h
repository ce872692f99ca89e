#pragma once

#include "engine/segment/Detector.h"
#include "engine/segment/adaptive/syllables/BurstSeries.h"

namespace tymbal {

class CandidatePool;

/// Finds the singers in some seconds of sound, within which each keeps its band and its rhythm. It keeps its buffers
/// from one sound to the next, and one thread at a time may use it.
class Scene {
public:
    static constexpr int bytesPerFrame = 20; ///< about what it holds at most

    /// `where` gives the channel, and any band to keep to.
    Scene(const Span& where, BurstOptions options)
        : m_channel(where.channel), m_lockedBand(where.band), m_options(options)
    {
    }

    /// Reads `range`, and gives the singers, the clearest first, with their traces over `own` and the syllables
    /// that reach into it. These are in order, and may touch. Where nothing sings, the likeliest band, if any is tried,
    /// comes back with no syllables.
    std::vector<Singer> findSingers(AudioReader& audio, FrameRange range, FrameRange own, const LevelTrace& blank);

private:
    std::vector<SongBand> bandsToTry(const SpectrumSummary& quick, const SpectrumSummary& fine) const;
    /// Seeks a train of clicks in the likeliest bands, and tries again in a band that fits each one found.
    void addClicks(CandidatePool& pool, std::span<const float> samples, const SpectrumSummary& quick) const;

    int m_channel;
    std::optional<Band> m_lockedBand;
    BurstOptions m_options;
    std::vector<float> m_samples;
    BandEnvelopes m_sound;
};

} // namespace tymbal
