#pragma once

#include "AudioReader.h"
#include "Progress.h"
#include "Registry.h"

namespace tymbal {

/// Finds the syllables in a recording. It streams the audio, so its memory follows the number found, not the length.
class Detector {
public:
    virtual ~Detector() = default;

    /// The syllables within `where`, in order and apart from one another. Safe on several threads at once.
    virtual std::vector<FrameRange> detect(AudioReader& audio, const Span& where, const Progress& progress) const = 0;
};

const Registry<Detector>& detectors();

/// Joins syllables (in order and apart) into echemes, at the gaps that the song's own timing marks as pauses.
std::vector<FrameRange> groupIntoEchemes(std::span<const FrameRange> syllables, int sampleRate);

} // namespace tymbal
