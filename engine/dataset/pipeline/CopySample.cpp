#include "engine/dataset/pipeline/CopySample.h"

#include "engine/core/numeric/Random.h"
#include "engine/dataset/pipeline/Thinning.h"

#include <map>

namespace tymbal {
namespace {

constexpr std::size_t copiedInAll = 4000;
constexpr std::size_t leastCopiedOfAClass = 100;
/// A class of a few long recordings must not meet its noise in only one or two of them.
constexpr std::size_t leastCopies = 16;

} // namespace

std::vector<CopyShare> sampleCopies(std::span<const CopySource> sounds, std::size_t copies, std::uint64_t seed)
{
    std::map<int, std::vector<std::size_t>> classes;
    std::map<int, std::size_t> sizes;
    for (std::size_t sound = 0; sound < sounds.size(); ++sound) {
        if (sounds[sound].instances > 0) {
            classes[sounds[sound].classIndex].push_back(sound);
            sizes[sounds[sound].classIndex] += sounds[sound].instances;
        }
    }
    std::vector<std::size_t> counts;
    counts.reserve(sizes.size());
    for (const auto& [id, size] : sizes)
        counts.push_back(size);
    const std::size_t limit = std::max(leastCopiedOfAClass, counts.empty() ? 0 : limitFor(copiedInAll, counts));

    std::vector<CopyShare> shares(sounds.size());
    for (auto& [id, members] : classes) {
        const std::size_t step =
            std::max<std::size_t>(std::min((sizes[id] + limit - 1) / limit, members.size() * copies / leastCopies), 1);
        // Neither the class's name nor a test set has a say in this.
        Random random(Random::derive(seed, sizes[id]));
        random.shuffle(members);
        std::ranges::stable_sort(members, {}, [&](std::size_t sound) { return sounds[sound].group; });
        std::size_t passed = random.below(step);
        for (const std::size_t sound : members) {
            passed += copies;
            shares[sound] = {passed / step, static_cast<int>(step)};
            passed %= step;
        }
    }
    return shares;
}

} // namespace tymbal
