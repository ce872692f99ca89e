#pragma once

#include "engine/dsp/BandEnvelopes.h"

#include <array>

namespace tymbal {

/// How loud each frequency of a scene gets, in channels of about a hundredth of their frequency and 12 Hz at least.
/// Levels are in dB of mean square per Hz, and in steady noise all are that of the noise.
struct LevelSpectrum {
    /// The shares of the time that `levelsDb` are not exceeded in: for songs that go on, that pause, and that are rare.
    static constexpr std::array shares{0.6, 0.88, 0.99};
    static constexpr std::size_t pausing = 1;
    static constexpr std::size_t rare = 2;

    std::vector<double> edgesHz; ///< one more than there are channels
    std::array<std::vector<float>, shares.size()> levelsDb;
    std::vector<float> quietDb; ///< in the quietest tenth of the time
    std::vector<float> noiseDb; ///< the same without its humps, which may be songs that never pause
    std::vector<float> maskDb;  ///< what is softer than this is masked by the noise just below

    LevelSpectrum() = default;
    /// From the channels' unscaled powers in one block after another, whose transforms have `bins` bins.
    LevelSpectrum(std::span<const float> blockPowers, Frame bins, int sampleRate);

    int size() const { return static_cast<int>(noiseDb.size()); }
    /// The nearest that there is.
    int channelAt(double hz) const;
    /// The mean square in `band` at one of the shares.
    double powerIn(Band band, std::size_t share = pausing) const;
    float quietDbIn(Band band) const;
    /// The mean square of the noise behind `passband`.
    float noiseBehind(const Passband& passband) const;
};

/// The power in channels of a sixth of an octave, every few milliseconds, as a multiple of each channel's noise.
class QuickSpectrogram {
public:
    /// Replaces the sound.
    void load(std::span<const float> samples, int sampleRate);

    const std::vector<double>& edgesHz() const { return m_edgesHz; }
    /// The mean of the channels whose middles lie in `band`; 1 throughout where there are none.
    PowerCurve riseIn(Band band) const;
    /// The same for the frequencies just below and just above `band`, which its own sound does not reach. Where one
    /// side is missing, both are the other.
    std::array<PowerCurve, 2> risesBeside(Band band) const;
    /// The power in `band`, in no fixed unit.
    PowerCurve powerIn(Band band) const;

private:
    std::pair<int, int> channelsIn(Band band) const;

    Frame m_step = 0;
    std::size_t m_count = 0;
    std::vector<double> m_edgesHz;
    std::vector<float> m_noises;
    std::vector<float> m_rises; ///< channel after channel
};

/// All that the later stages know of a scene's sound.
struct SceneSpectra {
    BandEnvelopes sound;
    LevelSpectrum levels;
    QuickSpectrogram quick;
    Frame frames = 0;

    /// Replaces the sound, which has at least one sample.
    void load(std::span<const float> samples, int sampleRate);
};

/// The frequencies just below `band`, and those just above it.
std::array<Band, 2> sidesOf(Band band);

/// `values` without the humps that are narrower than `width` of them: their opening, in the sense of morphology.
std::vector<float> withoutHumps(std::span<const float> values, int width);

} // namespace tymbal
