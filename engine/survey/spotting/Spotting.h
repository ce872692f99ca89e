#pragma once

#include "engine/survey/spotting/Detection.h"

namespace tymbal {

class Exclusions;

struct SpottingOptions {
    double threshold = 0.5; ///< the least confidence of a detection
};

/// The songs in `where` that `model` can name and, from a field model, those that it cannot, in order of start. A band
/// in `where` is the only one listened to. It takes the recording a minute at a time, on all threads, and holds nothing
/// more than those minutes and the result, which does not depend on the number of threads. Throws FileError, also where
/// the recording lacks the model's band.
std::vector<Detection> spotSongs(const Identifier& model, const Recording& recording, const Span& where,
                                 const SpottingOptions& options, const Progress& progress);
/// The same in each piece of `where` that is not excluded.
std::vector<Detection> spotSongs(const Identifier& model, const Recording& recording, const Span& where,
                                 const Exclusions& excluded, const SpottingOptions& options, const Progress& progress);

} // namespace tymbal
