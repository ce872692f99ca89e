#pragma once

#include "engine/features/Recipe.h"

namespace tymbal::song {

/// For each selection, the part of `whole` that holds its songs, with more than an octave to spare at each end. It
/// leaves out the wind below crickets and the empty ultrasound above them, and keeps a mosquito's flight tone. It
/// moves in octaves, so that a few more recordings seldom change it.
std::vector<Band> bandsFor(std::span<const Material> collection, std::span<const Selection> selections, Band whole,
                           const Progress& progress);

} // namespace tymbal::song
