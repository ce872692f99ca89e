#pragma once

#include "engine/core/Units.h"

#include <vector>

namespace tymbal {

/// A detector's envelope and threshold, for drawing. Each column holds the highest level in its equal share
/// of `range`, in dB of mean square with full scale at 0. Columns that the detector did not reach hold `nothingDb`.
struct LevelTrace {
    static constexpr float nothingDb = -200;

    FrameRange range;
    std::vector<float> envelopeDb;
    std::vector<float> thresholdDb;

    /// With no columns: nothing is traced.
    LevelTrace() = default;
    LevelTrace(FrameRange traced, int columns);

    bool covers(FrameRange frames) const { return !envelopeDb.empty() && range.overlaps(frames); }
    /// Raises the columns that `frames` touches to these mean squares.
    void raise(FrameRange frames, float envelope, float threshold);
    /// Raises each column to that of `other`, which has the same range and columns.
    void raise(const LevelTrace& other);
};

} // namespace tymbal
