#pragma once

#include "engine/core/Progress.h"
#include "engine/dsp/SoundFilter.h"

namespace tymbal {

class AudioReader;

/// The band that a piece of sound's song is loudest in: an octave about the peak of its spectrum, once the steady floor
/// is taken off and 6 dB an octave are added, since wind and voices are low and insects high. Within what `filter`
/// keeps.
Band likelySongBand(AudioReader& reader, const Span& span, const SoundFilter& filter, const Progress& progress);

/// How loud a song and everything else are along a piece of a recording, in steps of about a millisecond. Both are
/// amplitudes, against the song's loud parts.
struct SongContour {
    FrameRange range;
    Frame step = 1;
    std::vector<float> song;        ///< above its background, and at most 1
    std::vector<float> disturbance; ///< what would stand out in an oscillogram and is not the song
    double contrastDb = 0;          ///< between the song's loud parts and its background
    bool clipped = false;

    /// The song is what lies in the band of `span`, and within `marked` unless that is empty. The disturbance is what
    /// else `filter` keeps. Throws FileError and Cancelled.
    static SongContour of(AudioReader& reader, const Span& span, const SoundFilter& filter,
                          std::span<const FrameRange> marked, const Progress& progress);

    /// From 0 to 1, for a stretch with much song and no disturbance.
    double purityOf(FrameRange stretch) const;
    /// How well a stretch would show the song: its purity, less where it lacks a pause at either end.
    double clarityOf(FrameRange stretch) const;
    /// The clearest stretch of `length` in `whole`, with its song in the middle; or `whole`, where that is no longer.
    FrameRange clearest(FrameRange whole, Frame length) const;

private:
    std::span<const float> part(const std::vector<float>& values, FrameRange stretch) const;
};

} // namespace tymbal
