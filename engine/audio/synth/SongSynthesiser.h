#pragma once

#include "engine/core/Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// How one syllable sounds.
struct Voice {
    double carrierHz = 4700;
    double bandwidthHz = 0;          ///< 0 for a pure tone, else the width at -3 dB of a band of noise
    double sweep = 0;                ///< the carrier's change over a syllable, as a share of it; below 0 it falls
    std::vector<double> harmonicsDb; ///< the levels of the second, third and later harmonics against the first
    double attack = 0.25;            ///< the share of a syllable over which it swells
    double release = 0.25;           ///< the share over which it fades
    double toothRateHz = 0;          ///< of the tooth impacts or rib clicks within a syllable
    double toothDepth = 0;           ///< how far the sound dies away between them: 0 to 1
    double easing = 1;               ///< the power of the sine along which it swells and fades; 2 is a Hann window's
    double decayDb = 0;              ///< how far it dies away from start to end, as a struck resonator does
};

/// When the syllables come. Times are in seconds.
struct Rhythm {
    double syllableSeconds = 0.02;
    double periodSeconds = 0.035; ///< from one syllable's onset to the next within an echeme
    int syllablesPerEcheme = 4;
    double pauseSeconds = 0.25; ///< from an echeme's end to the next one's onset, and before the first
    double jitter = 0.03;       ///< the relative deviation of each syllable's times and level; pauses vary thrice that
    double crescendoDb = 0;     ///< how much softer an echeme starts than it ends
};

struct Song {
    Voice voice;
    Rhythm rhythm;

    /// Short groups of pure, falling syllables, as from a field cricket.
    static Song chirp();
    /// Long runs of pure syllables, as from a tree cricket.
    static Song trill();
    /// Swelling runs of broadband syllables, as from a grasshopper.
    static Song buzz();
    /// Runs of 2 ms clicks.
    static Song clicks();

    /// The frequencies that hold nearly all of the first harmonic, as far as `sampleRate` can carry them.
    Band band(int sampleRate) const;
};

/// A song's sound, and the truth about it.
struct SynthesisedSong {
    int sampleRate = 0;
    std::vector<float> samples;
    std::vector<FrameRange> syllables; ///< in order and apart; outside them the song is silent
    std::vector<FrameRange> echemes;
    Band band;        ///< Song::band()
    double power = 0; ///< the mean square of the song within its syllables, without noise
};

/// Sings whole syllables for as long as they fit into `seconds`, with a largest sample of `peak`. Harmonics that the
/// rate cannot carry are left out. The same seed gives the same times at any rate. Throws UsageError for a carrier
/// that the rate cannot carry, or a rhythm with no syllables or no gaps.
SynthesisedSong synthesise(const Song& song, int sampleRate, double seconds, std::uint64_t seed, double peak = 0.25);

/// Steady, nearly Gaussian noise.
struct Noise {
    double slopeDbPerOctave = 0; ///< from 0 (white) through -3 (pink) to -6 (brown); flat below 50 Hz
    std::uint64_t seed = 0;
};

/// Adds noise whose mean square within `band` is `power`.
void addNoise(std::span<float> samples, int sampleRate, const Noise& noise, Band band, double power);
/// Adds noise that, within the song's band, lies `snrDb` below the song's syllables.
void addNoise(SynthesisedSong& song, const Noise& noise, double snrDb);

} // namespace tymbal
