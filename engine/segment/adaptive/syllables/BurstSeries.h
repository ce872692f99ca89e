#pragma once

#include "engine/segment/adaptive/syllables/Bursts.h"

namespace tymbal {

struct BurstOptions {
    float strictness = 1;        ///< multiplies the deviations by which a burst must stand out
    double smoothingSeconds = 0; ///< 0 to try every scale
};

/// One way to cut an envelope into syllables.
struct BurstSeries {
    std::size_t scale = 1; ///< in SongEnvelope::scales()
    BurstRule rule;
    float threshold = 0; ///< BurstRule::threshold()
    std::vector<Burst> bursts;
    std::vector<Burst> leading; ///< those of the bursts that are not much fainter than is typical

    float softest = 0; ///< the least Burst::peak of a leading one
    float level = 0;   ///< the typical Burst::peak
    double energy = 0; ///< the typical Burst::energy()
    double period = 0; ///< the usual frames from one leading burst to the next within an echeme

    /// The logarithm of the odds that the leading bursts keep time, against falling by chance.
    double rhythm = 0;
    /// The same, but with irregular bursts let off where silence parts them.
    double score = -HUGE_VAL;

    bool tracked = false; ///< the bursts were placed by their period, and have no edges of their own to find
    bool clicks = false;  ///< the bursts are a clickTrain(), from which nothing more is to be sifted

    bool rhythmic() const { return rhythm > 4 && rhythm > 0.2 * leading.size(); }
};

/// The same song falls into tooth impacts, syllables or echemes as its envelope is smoothed more, and into scraps in
/// between. This tries each scale and depth of valley, and keeps the most regular series.
BurstSeries bestBurstSeries(const SongEnvelope& envelope, bool tonal, const BurstOptions& options);

} // namespace tymbal
