#pragma once

#include "engine/segment/adaptive/Cues.h"

namespace tymbal {

/// The user's say in how a scene is heard.
struct DetectorChoices {
    std::optional<Band> band;         ///< the only one to be searched
    float strictness = 1;             ///< above 1, sounds have to be plainer
    double smoothingSeconds = 0;      ///< above 0, the only one at which sounds are told apart
    double syllablePeriodSeconds = 0; ///< SongConvention's
    bool thorough = false;            ///< every reading is made, and not only the promising ones
};

/// What sounds in one band of a scene, which may be a singer or only noise.
struct SongCandidate {
    static constexpr float sureScore = 5;

    SongEnvelope envelope;
    std::vector<Reading> readings;
    std::vector<Traits> traits; ///< of each reading
    std::size_t chosen = 0;     ///< the reading that has its syllables, if there is any
    float score = -HUGE_VALF;   ///< above 0 where it is likelier to be a song than not

    SongCandidate(const SceneSpectra& spectra, const SongBand& band, const DetectorChoices& choices);
};

/// The chosen reading's sounds, in order and apart, with their edges found again in as wide a band as the noise allows.
std::vector<FrameRange> syllablesOf(const SongCandidate& singer, const SceneSpectra& spectra,
                                    const DetectorChoices& choices);

} // namespace tymbal
