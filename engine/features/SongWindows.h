#pragma once

#include "Recipe.h"

namespace tymbal::song {

inline constexpr double usualWindowSeconds = 3;

/// Windows of `seconds` over a class's sound, overlapping by two thirds. Spans that follow closely, as labelled
/// syllables do, are heard together with the gaps between them, and a short one with the sound around it; but a window
/// is shorter rather than take in another class's sound.
std::vector<Span> cutWindows(const Material& material, double seconds);

/// The length of window that suits the longer sounds of `collection`, and that nearly all of them can fill.
double windowFor(std::span<const Material> collection);

} // namespace tymbal::song
