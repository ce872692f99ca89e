#pragma once

#include "Recipe.h"

namespace tymbal::song {

/// Windows of `seconds` over a class's sound, overlapping by two thirds. Spans that follow closely, as labelled
/// syllables do, are heard together with the gaps between them, and a short one with the sound around it; but a window
/// is shorter rather than take in another class's sound.
std::vector<Span> cutWindows(const Material& material, double seconds);

/// The length of window that the longer sounds of `collection` can fill, up to `longestSeconds`.
double windowFor(std::span<const Material> collection, double longestSeconds);

} // namespace tymbal::song
