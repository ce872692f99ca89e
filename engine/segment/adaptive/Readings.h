#pragma once

#include "engine/segment/adaptive/Chain.h"
#include "engine/segment/adaptive/bands/SongEnvelope.h"
#include "engine/segment/levels/InnerRhythm.h"

namespace tymbal {

/// A sound as it shows in a smoothed envelope. Times are in frames.
struct HeardSound {
    double start = 0;
    double end = 0;
    float height = 0; ///< its amplitude above silence, with the noise at 1

    double centre() const { return (start + end) / 2; }
    double length() const { return end - start; }
};

/// One way to cut a band's envelope into sounds. A song has one for each of its levels, and noise has some too.
struct Reading {
    enum class Kind {
        Bursts, ///< parted by deep valleys, in step or not
        Beats,  ///< the crests of a rhythm, however shallow
        Bouts,  ///< long and even, whatever happens within them
        Clicks  ///< brief and of one height, among drops of all heights
    };

    Kind kind = Kind::Bursts;
    std::size_t scale = 0;
    std::vector<HeardSound> sounds; ///< in order; they may touch
    float height = 0;               ///< of the typical one
    float silence = 1;              ///< the amplitude from which heights count
    float threshold = 0;            ///< the amplitude that a lone one has to pass
};

/// Each has no sounds where nothing stands out. `strictness` is 1 as a rule; with more, sounds have to be plainer.
Reading readBursts(const SongEnvelope& envelope, std::size_t scale, float strictness);
Reading readBeats(const SongEnvelope& envelope, double periodFrames, float strictness);
/// Of the sound that fills the loudest `share` of the time, with no bout or pause much under `shortestSeconds`.
Reading readBouts(const SongEnvelope& envelope, double share, double shortestSeconds);
Reading readClicks(const SongEnvelope& envelope, float strictness);

/// Each sound reaches from its crest to its foot, or to the lowest point before the next crest or within `reach` steps.
std::vector<HeardSound> soundsAround(const std::vector<Crest>& chain, const Scale& scale, float silence, int reach);

/// The rhythm that repeats best at each scale of the envelope, the quickest first.
std::vector<InnerRhythm> rhythmsOf(const SongEnvelope& envelope);

} // namespace tymbal
