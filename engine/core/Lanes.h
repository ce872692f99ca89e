#pragma once

namespace tymbal {

/// Eight floats that are worked on side by side, for loops that the compiler vectorises badly on its own: to keep the
/// order of a sum of plain floats, it shuffles them. Any run of floats can be read as one, through reinterpret_cast.
/// Pass them by reference, since by value they travel differently with and without AVX.
using Lanes [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
/// The same, of four floats.
using HalfLanes [[gnu::vector_size(16), gnu::aligned(4), gnu::may_alias]] = float;

} // namespace tymbal
