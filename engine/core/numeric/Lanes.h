#pragma once

namespace tymbal {

/// Eight floats that are worked on side by side, for loops that the compiler vectorises badly on its own: to keep the
/// order of a sum of plain floats, it shuffles them. Pass them by reference, since by value they travel differently
/// with and without AVX.
using Lanes [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
/// The same, of four floats.
using HalfLanes [[gnu::vector_size(16), gnu::aligned(4), gnu::may_alias]] = float;

/// The eight floats from `values` on, wherever they lie. Never bind it to `auto`, which forgets that it is unaligned.
[[gnu::always_inline]] inline const Lanes& lanesAt(const float* values)
{
    return *reinterpret_cast<const Lanes*>(values);
}

} // namespace tymbal
