#pragma once

#include "engine/core/data/Segment.h"
#include "engine/measure/Measurements.h"

#include <vector>

namespace tymbal {

struct Recording;

class Progress;

struct MeasuredSegment {
    SegmentId id = SegmentId::None; ///< None for an echeme that was made by grouping syllables
    Span span;
    QString tier;
    Measurements values;
};

/// The segments of one recording that count as one animal's song. Each list is in order of start.
struct MeasuredSinger {
    LabelId label = LabelId::None;
    int channel = allChannels;
    std::optional<Band> band; ///< holds all the segments' bands, where every one has a band
    std::vector<MeasuredSegment> syllables;
    std::vector<MeasuredSegment> echemes;
    std::vector<MeasuredSegment> others; ///< of other tiers, which have a spectrum but no rhythm
    Summary summary;
    double energy = 0; ///< around its peak, for comparing the singers of one recording
};

/// Parts segments by label and channel, and unlabelled ones by band too. An unlabelled syllable within a labelled
/// echeme belongs to that echeme's singer. Nothing is measured yet.
std::vector<MeasuredSinger> separateSingers(std::vector<const Segment*> segments);

/// Whether two sounds could be one singer's: they share half of the narrower band, or one of them has no band.
bool bandsAgree(const std::optional<Band>& left, const std::optional<Band>& right);

/// Groups the syllables that lie in no echeme, and takes the measurements of time. Call it once. It reads no audio.
void measureRhythm(MeasuredSinger& singer, int sampleRate);

/// Takes the measurements of the spectrum, in parallel. `otherSong`, in order of start, is not measured but is no
/// background either. Throws FileError and Cancelled.
void measureSpectra(MeasuredSinger& singer, const Recording& recording, const Progress& progress,
                    std::span<const FrameRange> otherSong = {});

} // namespace tymbal
