#pragma once

#include <algorithm>
#include <vector>

namespace tymbal {

/// At most `most` of `items`, at even steps from the first.
template <class Item>
std::vector<Item> evenSample(const std::vector<Item>& items, std::size_t most)
{
    std::vector<Item> sample(std::min(items.size(), most));
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = items[i * items.size() / sample.size()];
    return sample;
}

} // namespace tymbal
