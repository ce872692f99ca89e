#include "AddedNoise.h"

#include "Random.h"
#include "SongSynthesiser.h"

#include <numeric>

namespace tymbal {

void addFieldNoise(std::span<float> sound, int sampleRate, Band band, double snrDb, std::uint64_t seed)
{
    Random random(seed);
    const double power = std::inner_product(sound.begin(), sound.end(), sound.begin(), 0.0) / sound.size();
    const Noise noise{random.uniform(-6, 0), random.next()};
    addNoise(sound, sampleRate, noise, band, power * std::pow(10, -(snrDb + random.uniform(-8, 8)) / 10));
}

} // namespace tymbal
