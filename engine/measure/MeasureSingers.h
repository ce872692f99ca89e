#pragma once

#include "engine/core/data/Exclusions.h"
#include "engine/core/data/SongLevel.h"
#include "engine/measure/Measurements.h"
#include "engine/segment/levels/SongConvention.h"

#include <map>
#include <vector>

namespace tymbal {

struct Recording;

class Progress;

struct MeasuredSegment {
    SegmentId id = SegmentId::None; ///< None for one that was made by grouping finer ones
    Span span;
    QString tier;
    Measurements values;
    /// A group that may have begun before the recording, or gone on after it. Excluded stretches end it in that way
    /// too.
    bool lacksStart = false;
    bool lacksEnd = false;
};

/// The segments of one recording that count as one animal's song. Each list is in order of start.
struct MeasuredSinger {
    LabelId label = LabelId::None;
    int channel = allChannels;
    std::optional<Band> band; ///< holds all the segments' bands, where every one has a band
    std::vector<MeasuredSegment> syllables;
    std::vector<MeasuredSegment> echemes;
    std::vector<MeasuredSegment> pulses;
    std::vector<MeasuredSegment> sequences;
    std::vector<MeasuredSegment> others; ///< regions, and those of the user's tiers
    QString ownTier;                     ///< the user's tier that the summary's Tier values are of, if any
    Exclusions exclusions;
    Summary summary;
    double energy = 0; ///< around its peak, for comparing the singers of one recording

    /// All five, in the order in which they are preferred for the singer's spectrum: the syllables first, unless more
    /// of the song is in echemes that have none.
    std::array<std::vector<MeasuredSegment>*, 5> lists();
    /// Whether that is so. It holds once the rhythm is measured.
    bool isUnbroken() const;
};

/// What times a recording's segments, beside the segments themselves.
struct TimingRules {
    Exclusions exclusions;                         ///< no segment that reaches into one counts, and no period spans one
    std::map<LabelId, SongConvention> conventions; ///< by the singer's label
    QString ownTier;                               ///< the one to summarise; if empty, that with most segments
    Frame frames = 0;                              ///< of the recording; with 0, nothing counts as cut off
};

/// Parts segments by label and channel, and unlabelled ones by band too. An unlabelled unit within a labelled one of
/// a higher level belongs to that one's singer. Nothing is measured yet.
std::vector<MeasuredSinger> separateSingers(std::vector<const Segment*> segments);

/// Whether two sounds could be one singer's: they share half of the narrower band, or one of them has no band.
bool bandsAgree(const std::optional<Band>& left, const std::optional<Band>& right);

/// Groups the syllables that lie in no echeme and the echemes that lie in no sequence, and takes the measurements of
/// time. Call it once. It reads no audio.
void measureRhythm(MeasuredSinger& singer, int sampleRate, const TimingRules& rules);

/// Takes the measurements of the spectrum, in parallel. `otherSong`, in order of start, is not measured but is no
/// background either. Throws FileError and Cancelled.
void measureSpectra(MeasuredSinger& singer, const Recording& recording, const Progress& progress,
                    std::span<const FrameRange> otherSong = {});

} // namespace tymbal
