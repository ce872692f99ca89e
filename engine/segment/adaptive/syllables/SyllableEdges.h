#pragma once

#include "engine/segment/adaptive/syllables/Bursts.h"

namespace tymbal {

/// Where each of `bursts`, found on `scale`, starts and ends in the envelope before any smoothing. Each border is the
/// likeliest point of change (Page, 1954), moved outwards by the time that the song's syllables take to rise that far.
/// Where the syllables are `alike`, those too faint to show their own edges take the usual ones.
/// The results are in order, and may touch.
std::vector<FrameRange> sharpEdges(const SongEnvelope& envelope, const Scale& scale, std::span<const Burst> bursts,
                                   bool alike);

/// Steadies the `ranges` of clicks that are alike. In noise a click's centre of power is surer than its edges.
void centreClicks(const SongEnvelope& envelope, std::vector<FrameRange>& ranges);

} // namespace tymbal
