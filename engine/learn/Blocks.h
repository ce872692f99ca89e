#pragma once

#include "engine/core/Parallel.h"
#include "engine/core/Progress.h"

#include <algorithm>
#include <span>
#include <vector>

/// Parallel work on runs of instances. The runs do not depend on the number of threads, so neither does any rounding.
namespace tymbal {

constexpr std::size_t blockCount(std::size_t total, std::size_t blockSize)
{
    return (total + blockSize - 1) / blockSize;
}

/// Calls `body(first, count)` on runs of at most `blockSize` that cover `total`, and advances `progress` to 1.
template <class Body>
void forEachBlock(std::size_t total, std::size_t blockSize, const Progress& progress, const Body& body)
{
    const std::size_t blocks = blockCount(total, blockSize);
    parallelFor(blocks, [&](std::size_t block) {
        const std::size_t first = block * blockSize;
        body(first, std::min(blockSize, total - first));
        progress.advance(1.0 / static_cast<double>(blocks));
    });
    if (blocks == 0)
        progress.advance(1);
}

/// Calls `add(first, count, sum)` on such runs, of which there is at least one, and gives the total of the sums. It
/// holds at most eight copies of `zero`, and advances `progress` to 1.
template <class Sum, class Add>
Sum sumOverBlocks(std::size_t total, std::size_t blockSize, Sum zero, const Progress& progress, const Add& add)
{
    constexpr std::size_t mostSums = 8;
    constexpr std::size_t fewestInASum = 1024;
    std::vector<Sum> sums(std::min(mostSums, blockCount(total, std::max(blockSize, fewestInASum))));
    std::fill(sums.begin() + 1, sums.end(), zero);
    sums.front() = std::move(zero);
    parallelFor(sums.size(), [&](std::size_t own) {
        for (std::size_t first = own * blockSize; first < total; first += sums.size() * blockSize) {
            const std::size_t count = std::min(blockSize, total - first);
            add(first, count, sums[own]);
            progress.advance(static_cast<double>(count) / static_cast<double>(total));
        }
    });
    for (const Sum& sum : std::span(sums).subspan(1))
        sums[0] += sum;
    return std::move(sums[0]);
}

} // namespace tymbal
