#pragma once

#include "Parallel.h"
#include "Progress.h"

#include <algorithm>

namespace tymbal {

constexpr std::size_t blockCount(std::size_t rows, std::size_t blockRows)
{
    return (rows + blockRows - 1) / blockRows;
}

/// Calls `body(first, count)` in parallel on runs of at most `blockRows` that cover `rows`, and advances `progress`
/// to 1. The runs do not depend on the number of threads, so neither does any rounding within them.
template <class Body>
void forEachRowBlock(std::size_t rows, std::size_t blockRows, const Progress& progress, const Body& body)
{
    const std::size_t blocks = blockCount(rows, blockRows);
    parallelFor(blocks, [&](std::size_t block) {
        const std::size_t first = block * blockRows;
        body(first, std::min(blockRows, rows - first));
        progress.advance(1.0 / static_cast<double>(blocks));
    });
    if (blocks == 0)
        progress.advance(1);
}

} // namespace tymbal
