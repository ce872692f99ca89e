#pragma once

#include "engine/core/Units.h"

#include <functional>
#include <span>
#include <vector>

namespace tymbal {

/// The silences that a triggered AudioMoth left out of its file; for use inside this module only. In place of each it
/// stores a marker of 256 samples: 32 of +1 or -1, which are the bits of a count, the lowest first, and then zeros.
/// The count is of the 256-sample blocks that the marker stands for.
class TriggerGaps {
public:
    /// A run of frames that are all stored, or all silence.
    struct Stretch {
        bool silent = false;
        Frame storedStart = 0;
        Frame length = 0;
    };
    /// Gives the stored samples from a frame on: at least one, and at most as many as are asked for.
    using Source = std::function<std::span<const short>(Frame start, Frame wanted)>;

    /// A day at 384 kHz, which is the longest that an AudioMoth records. The search stops past it.
    static constexpr Frame mostAddedFrames = Frame{86'400} * 384'000;

    /// What the search needs of a sample of a copy that is read as floats: its 16-bit value if that is exactly -1, 0 or
    /// 1, and else a louder one.
    static short markerSample(float sample);

    TriggerGaps() = default;
    /// Passes once through the stored samples, a piece at a time.
    TriggerGaps(const Source& read, Frame storedFrames);

    std::size_t size() const { return m_gaps.size(); }
    /// How much longer the recording is than what is stored.
    Frame addedFrames() const { return addedBefore(m_gaps.end()); }
    /// The stretch that starts at the recording's frame `start`, of `wanted` frames or fewer.
    Stretch at(Frame start, Frame wanted) const;

    /// Where a frame of the recording lies among the stored ones. The two halves of a marker stand for the first and
    /// the last frames of its silence, and its middle for all between.
    Frame storedFrame(Frame frame) const;
    /// The way back. An edge in the middle of a marker goes to the side of the silence where the range lies.
    FrameRange restored(FrameRange stored) const;

private:
    struct Gap {
        FrameRange range;    ///< in the recording
        Frame storedEnd = 0; ///< of its marker
    };
    /// How many frames the gaps before this one add.
    Frame addedBefore(std::vector<Gap>::const_iterator gap) const;

    std::vector<Gap> m_gaps;
};

} // namespace tymbal
