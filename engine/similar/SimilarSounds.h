#pragma once

#include "engine/core/Error.h"
#include "engine/core/Progress.h"
#include "engine/core/data/Exclusions.h"
#include "engine/core/data/Recording.h"

#include <map>
#include <span>
#include <vector>

namespace tymbal {

struct Example {
    Recording recording;
    Segment segment;
};

struct SimilarSearch {
    std::vector<Segment> proposals; ///< in the order of the targets, then of time
    /// Files that could not be read or whose rate is too low, and examples in which no sound stands out.
    std::vector<FileError> problems;
};

inline constexpr double defaultLeastSimilarity = 0.5;
/// Of more examples, this many are used, shared between their labels and tiers.
inline constexpr std::size_t mostExamples = 12;

/// Proposes the sounds in `targets` that are like one of `examples`, to at least `leastSimilarity` (0 to 1). Each has
/// the label, tier, song type and band of the example that it is most like, and its similarity as its confidence. The
/// examples' own sounds are among them. Proposals overlap only where their examples' frequencies are apart. Nothing
/// that is `excluded` is heard, in an example's recording or in a target.
///
/// Streams the audio in parallel; time grows with its length times the number of examples. Throws Cancelled, and
/// UsageError for no examples, or for more than mostExamples labels and tiers.
SimilarSearch findSimilar(std::span<const Example> examples, std::span<const Recording> targets, double leastSimilarity,
                          const Progress& progress, const std::map<RecordingId, Exclusions>& excluded = {});

} // namespace tymbal
