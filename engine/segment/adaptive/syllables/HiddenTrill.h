#pragma once

#include "engine/segment/adaptive/syllables/BurstSeries.h"

namespace tymbal {

/// The gaps of a faint, dense trill can each be lost in noise and still show together, as a period in the envelope's
/// autocorrelation. Where `series` has found no syllables and the long sounds have one, this cuts them at the
/// likeliest series of valleys (the beat tracker of Ellis, 2007). Otherwise it gives nothing.
std::optional<BurstSeries> hiddenTrill(const SongEnvelope& envelope, const BurstSeries& series);

} // namespace tymbal
