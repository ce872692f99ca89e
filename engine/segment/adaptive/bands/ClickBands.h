#pragma once

#include "engine/segment/adaptive/bands/SongBands.h"

namespace tymbal {

/// The bands within `limits` that are likeliest to hold a train of clicks. Sparse clicks leave no
/// mark on a summary, and drops or rotor beats may be as loud. But the loudest moments of noise thin out evenly with
/// level, whereas one insect's clicks stand together above the rest. This looks for such a step in a bank of filters,
/// alone and joined into wider bands. It costs about as much as loading `sound` did.
std::vector<SongBand> findClickBands(const BandEnvelopes& sound, const SpectrumSummary& summary, Band limits);

/// Narrow bands in which clicks may ring that are softer than the drops around them; the likeliest first.
std::vector<SongBand> findRingingBands(const SpectrumSummary& summary);

} // namespace tymbal
