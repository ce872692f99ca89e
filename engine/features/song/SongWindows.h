#pragma once

#include "engine/features/Recipe.h"

namespace tymbal::song {

inline constexpr double usualWindowSeconds = 3;

/// Windows of `seconds` over a class's sound, overlapping by two thirds. Spans that follow closely, as labelled
/// syllables do, are heard together with the gaps between them, and a short one with the sound around it; but a window
/// is shorter rather than take in another class's sound.
std::vector<Span> cutWindows(const Material& material, double seconds);

/// For each selection, the length of window that suits its longer sounds, and that nearly all of them can fill.
std::vector<double> windowsFor(std::span<const Material> collection, std::span<const Selection> selections);

} // namespace tymbal::song
