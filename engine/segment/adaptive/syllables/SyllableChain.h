#pragma once

#include "engine/segment/adaptive/syllables/BurstSeries.h"

namespace tymbal {

/// Segments a rhythmic song again, knowing from `series` how long its syllables are and how they follow one another.
/// Of all the ways to join and part the envelope's rises, it keeps the likeliest chain (Viterbi's algorithm on a
/// semi-Markov model). That parts syllables whose gap is lost in noise, mends broken ones, follows a crescendo down
/// below the threshold, and passes over sounds that are out of step. The result is in order and apart.
std::vector<Burst> chainSyllables(const SongEnvelope& envelope, const BurstSeries& series);

} // namespace tymbal
