#pragma once

#include "engine/audio/AudioReader.h"
#include "engine/core/Progress.h"
#include "engine/core/Registry.h"
#include "engine/segment/LevelTrace.h"
#include "engine/segment/levels/SongConvention.h"

namespace tymbal {

/// What was found in one frequency band.
struct Singer {
    Band band;
    std::vector<FrameRange> syllables; ///< in order and apart; none where the band was searched in vain
    LevelTrace trace;
};

/// What a detector is to make of a recording.
struct SongHearing {
    std::vector<FrameRange> stretches; ///< in order and apart; the sound outside them is left out
    SongConvention convention;
};

/// Finds the syllables in a recording. It streams the audio, so its memory follows the number found, not the length.
/// Every member is safe on several threads at once.
class Detector {
public:
    virtual ~Detector() = default;

    /// The singers within `where`, whose band, if it has one, is the only one searched. Each singer's trace is
    /// `blank`, filled in. Saved models cut their instances with a detector, so a change to its numbers needs a new
    /// MethodInfo::revision.
    virtual std::vector<Singer> listen(AudioReader& audio, const Span& where, const LevelTrace& blank,
                                       const Progress& progress) const = 0;

    /// The same in only what is to be heard, and by the user's convention where the detector can follow it.
    virtual std::vector<Singer> listenToSongs(AudioReader& audio, const Span& where, const SongHearing& hearing,
                                              const LevelTrace& blank, const Progress& progress) const;

    /// The syllables of all the singers within `where`, as spansOf() gives them.
    std::vector<Span> detect(AudioReader& audio, const Span& where, const Progress& progress) const;
};

const Registry<Detector>& detectors();

/// The syllables of singers that were found in `where`, sorted by start. They have a band only if `where` has one or
/// more than one singer has syllables. Those of one band are apart; those of different bands may overlap.
std::vector<Span> spansOf(std::span<const Singer> singers, const Span& where);

/// Drops the ranges outside `limits`, and cuts those that cross them.
void cutTo(std::vector<FrameRange>& ranges, FrameRange limits);

/// Joins syllables (in order and apart) into echemes, at the gaps that the song's own timing marks as pauses.
std::vector<FrameRange> groupIntoEchemes(std::span<const FrameRange> syllables, int sampleRate);

} // namespace tymbal
