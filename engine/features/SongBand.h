#pragma once

#include "Recipe.h"

namespace tymbal::song {

/// The part of `whole` that holds a collection's songs, with more than an octave to spare at each end. It
/// leaves out the wind below crickets and the empty ultrasound above them, and keeps a mosquito's flight tone. It
/// moves in octaves, so that a few more recordings seldom change it.
Band bandFor(std::span<const Material> collection, Band whole, const Progress& progress);

} // namespace tymbal::song
