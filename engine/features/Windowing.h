#pragma once

#include "engine/core/Units.h"

#include <vector>

namespace tymbal {

/// Appends windows of `length` frames, `hop` apart, that cover `span`. The last ends with the span, and so may overlap
/// its neighbour further than the others do. A span shorter than a window is one window.
inline void appendWindows(const Span& span, Frame length, Frame hop, std::vector<Span>& windows)
{
    length = std::max<Frame>(length, 1);
    const auto [first, end] = span.range;
    for (Frame start = first; start + length < end; start += std::max<Frame>(hop, 1))
        windows.push_back({{start, start + length}, span.channel, span.band});
    windows.push_back({{std::max(first, end - length), end}, span.channel, span.band});
}

} // namespace tymbal
