#pragma once

#include <algorithm>
#include <vector>

namespace tymbal {

/// The highest limit for each of `counts`, from 1, that keeps their sum within `total`. There is at least one.
inline std::size_t limitFor(std::size_t total, std::vector<std::size_t> counts)
{
    std::ranges::sort(counts);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const std::size_t share = total / (counts.size() - i);
        if (counts[i] > share)
            return std::max<std::size_t>(1, share);
        total -= counts[i];
    }
    return counts.back();
}

} // namespace tymbal
