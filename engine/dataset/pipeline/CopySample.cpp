#include "engine/dataset/pipeline/CopySample.h"

#include "engine/core/numeric/Random.h"
#include "engine/dataset/pipeline/Thinning.h"

#include <map>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t mostUnsampled = 4000;
// The sample has as many copies as this many instances would.
constexpr std::size_t copiedInAll = 2000;
constexpr std::size_t leastCopiedOfAClass = 64;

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
    std::vector<CopyShare> shares(sounds.size());
    if (std::reduce(counts.begin(), counts.end()) <= mostUnsampled)
        return shares;

    const std::size_t limit = std::max(leastCopiedOfAClass, limitFor(copiedInAll, counts));
    for (auto& [id, members] : classes) {
        const std::size_t step = (sizes[id] + limit - 1) / limit;
        if (step == 1)
            continue;
        // Neither the class's name nor a test set has a say in this.
        Random random(Random::derive(seed, sizes[id]));
        random.shuffle(members);
        std::ranges::stable_sort(members, {}, [&](std::size_t sound) { return sounds[sound].group; });
        std::size_t passed = random.below(step);
        for (const std::size_t sound : members) {
            shares[sound] = {std::vector<std::size_t>(sounds[sound].instances), static_cast<int>(step)};
            for (std::size_t& count : shares[sound].counts) {
                count = (passed + copies) / step;
                passed = (passed + copies) % step;
            }
        }
    }
    return shares;
}

} // namespace tymbal
