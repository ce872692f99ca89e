#pragma once

#include "engine/core/Units.h"

#include <span>
#include <vector>

namespace tymbal {

/// The `part` of `sound` drawn out or hurried to `length` samples, with its frequencies and its mean power as they
/// were. Frames of `frameSize`, a power of two from 16 up, blur events that lie closer than that in time and tones
/// that lie closer than four bins. The sound around the part is heard by the frames at its ends.
///
/// This is the phase vocoder with identity phase locking of Laroche and Dolson (1999). Phase advances are read from a
/// second transform one hop earlier (Puckette, 1995), which needs no angles.
std::vector<float> stretched(std::span<const float> sound, FrameRange part, Frame length, std::size_t frameSize);

} // namespace tymbal
