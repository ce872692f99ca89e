#pragma once

#include "engine/core/Progress.h"
#include "engine/core/data/Recording.h"
#include "engine/store/annotations/Annotation.h"

#include <memory>

namespace tymbal {

class TriggerGaps;

/// What the times and frequencies in a label file are measured on. For most recordings the three are the same.
enum class Timing {
    True,      ///< the sound as it was, which is what Tymbal shows
    Stored,    ///< the file's samples at the rate in its header, which is what most programs show
    Unexpanded ///< the file's samples at the true rate: it knows of time expansion, but not of a trigger's silences
};

/// The rate at which a label file with this timing counts the recording's samples.
int labelRate(const Recording& recording, Timing timing);

/// Takes a recording's annotations between true seconds and Hz, and those of a label file.
class LabelScale {
public:
    /// Reads the audio's header, and passes once through a triggered file. Throws Cancelled, and FileError where a
    /// triggered file is needed and missing.
    LabelScale(const Recording& recording, Timing timing, const Progress& progress);

    /// The recording as the label file's program sees it.
    const AudioFormat& format() const { return m_format; }
    /// Whether it changes nothing.
    bool isTrue() const { return m_slowing == 1 && !m_gaps; }
    /// Whether an edge can come back at another sample, as one does that lies deep in a trigger's silence.
    bool movesEdges() const { return m_gaps != nullptr; }

    Annotation toFile(Annotation annotation) const;
    Annotation toTrue(Annotation annotation) const;

private:
    AudioFormat m_format;
    int m_trueRate;
    double m_slowing = 1;
    std::shared_ptr<const TriggerGaps> m_gaps;
};

} // namespace tymbal
