#pragma once

#include "engine/core/Units.h"

#include <QString>

#include <vector>

namespace tymbal {

/// A few seconds of one invented insect, in noise.
struct DemoRecording {
    QString fileName; ///< unique in the demo, with no folder, ending in ".wav"
    QString family;
    QString species;
    QString individual; ///< unique in the demo; its recordings belong in one group
    int sampleRate = 0;
    std::vector<float> samples; ///< one channel, within full scale
    std::vector<FrameRange> syllables;
    std::vector<FrameRange> echemes;
};

int demoRecordingCount();

/// The recording `index`, from 0 up to demoRecordingCount(), ordered by family, species and individual. It depends on
/// its arguments alone, so recordings can be made in any order and on any thread.
DemoRecording synthesiseDemoRecording(int index, std::uint64_t seed);

/// What a recorder left out overnight heard in a few seconds: up to two of the demo's species, each commonest at its
/// own hour. None of the singers is an individual of a DemoRecording.
struct DemoFieldRecording {
    QString path; ///< relative: its site's folder, and a name that gives its clock time
    int sampleRate = 0;
    std::vector<float> samples; ///< one channel, within full scale
};

int demoFieldRecordingCount();

/// As synthesiseDemoRecording(), for an `index` up to demoFieldRecordingCount().
DemoFieldRecording synthesiseDemoFieldRecording(int index, std::uint64_t seed);

} // namespace tymbal
