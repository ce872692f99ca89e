#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tymbal {

/// Something that is tested as one, such as a class's sound in one recording. Classes and groups count from 0.
struct Member {
    int classIndex = 0;
    int group = 0;
};

/// The fold, from 0, in which each of `members` is tested. A group lies wholly in one fold, each class is spread over
/// the folds as evenly as its groups allow, and no fold is empty: there are fewer than `foldCount` where there are
/// fewer groups. A class of two or more groups is never wholly in one fold, so it is always there to be learnt; throws
/// Error where groups share classes in such a way that too few folds cannot give that.
std::vector<int> assignFolds(std::span<const Member> members, int foldCount, std::uint64_t seed);

} // namespace tymbal
