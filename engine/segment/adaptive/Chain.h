#pragma once

#include <vector>

namespace tymbal {

/// A moment of an envelope at which a sound may be. Times are in the envelope's steps, and heights are amplitudes.
struct Crest {
    float at = 0;
    float height = 0;
    float worth = 0; ///< the logarithm of the odds that it is a sound, before its place among the others is counted
};

/// Noise has a fresh chance to make a crest after so many steps.
inline constexpr float crestSteps = 3;

/// How a song's sounds follow one another.
struct Pace {
    float period = 0;
    float deviation = 0; ///< of the steps that keep to the period
    float inStep = 0;    ///< the share of the steps that do
    float pause = 0;     ///< the mean of the others
    float nearest = 0;   ///< no step is shorter
};

/// The pace of `crests`, which are in order.
Pace paceOf(const std::vector<Crest>& crests);

/// Those of `crests`, which are in order, that make the likeliest song at `pace`. A faint crest is kept if it is in
/// step with neighbours of about its own height, and a lone one only if it is plain. Noise moves heights by `spread`.
/// It is a Viterbi search, in a time that follows the number of crests.
std::vector<Crest> likeliestChain(const std::vector<Crest>& crests, const Pace& pace, float spread);

} // namespace tymbal
