#pragma once

#include "engine/core/data/Exclusions.h"
#include "engine/similar/SimilarTraits.h"

namespace tymbal {

class AudioReader;

struct Match {
    FrameRange range;
    double similarity = 0; ///< 0 to 1
};

/// What one example sounds like, and the search for its like. Sounds are found as swells of the power in the example's
/// band, and then compared in timbre, rhythm and length; unlike a correlation of spectrograms, this tolerates an echeme
/// with more syllables or an uneven tempo. Safe on several threads at once.
class Pattern {
public:
    /// Of a longer example, this much of the middle is used.
    static constexpr double longestSeconds = 10;

    /// None where no sound stands out in `span`, of which the longest piece that is not excluded counts. Throws
    /// FileError.
    static std::optional<Pattern> learn(AudioReader& reader, const Span& span, const Exclusions& excluded);

    Band searchBand() const { return m_target.searchBand(); }
    /// Whether a recording of this rate can hold the sound.
    bool fits(int sampleRate) const;
    /// Whether the example was cut from a longer song. Its matches are then pieces, and those that touch are one sound.
    bool isContinuous() const { return m_continuous; }
    /// How many frames an excerpt needs on either side of those that are searched.
    Frame margin(int sampleRate) const;

    /// The matches that peak within `where`, in the recording's frames. They may overlap.
    std::vector<Match> find(const Excerpt& excerpt, FrameRange where, double leastSimilarity) const;

private:
    std::optional<Swell> fitToExample(const BandEnvelope& envelope, FrameRange cells);
    std::vector<Swell> candidates(const BandEnvelope& envelope, FrameRange cells) const;
    double outlineLikeness(const BandEnvelope& envelope, const Swell& swell) const;

    SearchTarget m_target;
    bool m_continuous = false;
    double m_seconds = 0;       ///< the example's length as the search itself finds it
    double m_bridgeSeconds = 0; ///< shorter gaps lie within the sound
    double m_prominenceDb = 0;
    double m_crowdingDb = 0;
    Profile m_timbre;
    Profile m_rhythm;
};

} // namespace tymbal
