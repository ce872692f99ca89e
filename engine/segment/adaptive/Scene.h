#pragma once

#include "engine/segment/Detector.h"
#include "engine/segment/adaptive/Singers.h"

namespace tymbal {

/// Finds the singers in some seconds of sound, within which each keeps its band and its rhythm. It keeps its buffers
/// from one sound to the next, and one thread at a time may use it.
class Scene {
public:
    static constexpr int bytesPerFrame = 20; ///< about what it holds at most

    Scene(int channel, const DetectorChoices& choices) : m_channel(channel), m_choices(choices) {}

    /// Reads `range`, and gives the singers, the clearest first, with their traces over `own` and the syllables
    /// that reach into it. These are in order, and may touch. Where nothing sings, the likeliest band, if any is tried,
    /// comes back with no syllables.
    std::vector<Singer> findSingers(AudioReader& audio, FrameRange range, FrameRange own, const LevelTrace& blank);

private:
    /// What is loaded, which starts at the frame `origin` and was multiplied by `gain`.
    std::vector<Singer> hear(Frame origin, FrameRange own, const LevelTrace& blank, float gain) const;

    int m_channel;
    DetectorChoices m_choices;
    std::vector<float> m_samples;
    SceneSpectra m_spectra;
};

} // namespace tymbal
