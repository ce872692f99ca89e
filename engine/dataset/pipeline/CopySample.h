#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tymbal {

/// A sound that may train.
struct CopySource {
    int classIndex = 0;
    int group = 0;
    std::size_t instances = 0;
};

/// Which of a sound's variants train.
struct CopyShare {
    std::vector<std::size_t> counts; ///< as Instances::copies
    int repeats = 1;                 ///< of each, as in a TrainingSet

    bool operator==(const CopyShare&) const = default;
};

/// Noisy copies are random draws, and a class learns what noise does to it from the number of different ones. Where
/// there are more than 4,000 instances, the larger classes therefore get one in every few of the `copies` of their
/// instances, spread evenly over their groups and sounds, and each counts for those that it stands for. On average over
/// seeds, every instance's copies weigh what they would have.
std::vector<CopyShare> sampleCopies(std::span<const CopySource> sounds, std::size_t copies, std::uint64_t seed);

} // namespace tymbal
