#pragma once

#include "engine/segment/adaptive/Readings.h"

namespace tymbal {

/// What is measured of a reading, for the cues to judge. A repetition is the root of InnerRhythm::repetition.
struct Traits {
    // The band.
    float pitchKhz = 0;
    float breadth = 0;    ///< its width against its pitch
    float loudest = 0;    ///< 1 if it is the scene's loudest, and else 0
    float outshoneDb = 0; ///< all the sound, rumble aside, against the band's
    float drownedDb = 0;  ///< the sound below the band against the band's
    float humpDb = 0;     ///< SongEnvelope::hump

    // The typical sound.
    float lengthMs = 0;
    float heightDb = 0;   ///< its amplitude above silence, against that of silence
    float deviations = 0; ///< the same, against the swings of the noise
    float blur = 0;       ///< the envelope's step against its length
    float dip = 0;        ///< how far the envelope falls within it, as a share of its height
    float waist = 0;      ///< how far their mean shape falls between two crests, as a share of the lower

    // How the sounds differ.
    float count = 0;
    float lengthChange = 0; ///< from one to the next, against the sum of the two
    float lengthSpreadOctaves = 0;
    float heightSpreadDb = 0;
    float overlongShare = 0; ///< of their time, by which some far outlast the others

    // What they do to the spectrum.
    float riseDb = 0;       ///< the band's level in them, against that between them
    float ownRiseDb = 0;    ///< the same, less the rise of either side
    float sideShare = 0;    ///< the rise of both sides, against the band's
    float thudShare = 0;    ///< that of the low frequencies at which no insect sings
    float crestBelowDb = 0; ///< the band's level in them, against that just below it
    float crestAboveDb = 0;

    // Their rhythm.
    float periodMs = 0;
    float gapMs = 0;
    float duty = 0; ///< the length against the period
    float inStepShare = 0;
    float stepSpreadOctaves = 0;
    float gapHeight = 0;    ///< what is left between two, as a share of the softer
    float valleyHeight = 0; ///< the same at its quietest, however brief that is
    float runLength = 0;    ///< the sounds between two pauses
    float coverage = 0;     ///< the share of the scene's time that they fill
    float persistence = 0;  ///< the share that their periods fill
    float explained = 0;    ///< the share of the band's sound that lies in them
    float repetition = 0;

    // The repetitions of the rhythms within and around them.
    float quickerRepetition = 0; ///< slow enough for syllables
    float innerRepetition = 0;   ///< within one sound, and too slow for pulses
    float slowerRepetition = 0;  ///< quick enough for syllables
};

/// Measures the traits of one envelope's readings. It borrows the envelope and its rhythms.
class ReadingMeter {
public:
    ReadingMeter(const SongEnvelope& envelope, const std::vector<InnerRhythm>& rhythms, const SceneSpectra& spectra);

    /// The reading has sounds.
    Traits traitsOf(const Reading& reading) const;

private:
    /// One range of frequencies over time.
    struct Track {
        PowerCurve sumsDb; ///< the running sum of its level above its noise
        float noiseDb = 0; ///< per hertz
    };

    void addSpectrumTraits(Traits& traits, const std::vector<HeardSound>& sounds) const;

    const SongEnvelope& m_envelope;
    const std::vector<InnerRhythm>& m_rhythms;
    Traits m_ofBand;
    PowerCurve m_excess;
    std::array<Track, 4> m_tracks; ///< the band, its two sides, and the thuds
};

} // namespace tymbal
