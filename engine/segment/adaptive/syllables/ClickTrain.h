#pragma once

#include "engine/segment/adaptive/syllables/BurstSeries.h"

#include <optional>

namespace tymbal {

/// Reads an envelope as one insect's clicks among raindrops, rotor beats or a steady hiss. A click is judged against
/// the few milliseconds around it, not against the noise floor. Drops come in all sizes and at any time (a Poisson
/// process), whereas an insect clicks at one level and waits about as long each time (a renewal process); the likeliest
/// chain of the second kind is found by Viterbi's algorithm. BurstSeries::rhythm is the logarithm of its odds against
/// chance. There is none if the rises show no order.
std::optional<BurstSeries> clickTrain(const SongEnvelope& envelope, float strictness);

} // namespace tymbal
