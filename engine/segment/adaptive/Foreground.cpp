#include "engine/segment/adaptive/Foreground.h"

#include "engine/dsp/Levels.h"

namespace tymbal {
namespace {

/// The degrees of freedom of Student's t, since real noise has bursts of its own.
constexpr float noiseTail = 9;
// A crest is worth less for each decibel that it lies beyond these from the typical one.
constexpr float softDb = 25;
constexpr float costPerSoftDb = 0.7F;
constexpr float loudDb = 8;
constexpr float costPerLoudDb = 0.1F;

// A run that stays this far below the singer is an echo or a neighbour. Near the noise, the second is far enough.
constexpr float backgroundDb = 10;
constexpr float faintBackgroundDb = 6;
constexpr float faintBackgroundDeviations = 10;
// A singer may grow softer so fast, and by so much.
constexpr double fadeDbPerSecond = 6;
constexpr float faintestSingerDb = 15;
// A run ends at a step of so many periods or decibels.
constexpr float runReach = 1.6F;
constexpr float steepestStepDb = 9;
constexpr float openingStepDb = 20;
/// A cricket's band also holds its neighbours, and the strokes that open its wings.
constexpr float openingStepOfTonesDb = 14;
constexpr float broadestTone = 0.15F;
constexpr float openingTolerance = 0.3F; ///< in periods

float amplitudeRatio(double decibels)
{
    return powerRatio(decibels / 2);
}

} // namespace

float typicalHeight(const std::vector<Crest>& crests, float silence)
{
    constexpr int classesPerOctave = 8;
    constexpr int octaves = 24;
    std::array<float, std::size_t{classesPerOctave} * octaves> sums{};
    std::array<int, sums.size()> counts{};
    const int lowest = powerClass(1.0F / 16, classesPerOctave);
    float total = 0;
    for (const Crest& crest : crests) {
        const float height = std::max(crest.height - silence, 0.0F);
        const auto place =
            std::clamp<std::ptrdiff_t>(powerClass(height, classesPerOctave) - lowest, 0, std::ssize(sums) - 1);
        sums[place] += height;
        ++counts[place];
        total += height;
    }
    // One or two bangs do not decide either.
    int left = static_cast<int>(crests.size());
    const int fewest = std::min(left / 4, 3);
    float passed = 0;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        passed += sums[i];
        left -= counts[i];
        if (counts[i] > 0 && (2 * passed >= total || left < fewest))
            return sums[i] / counts[i];
    }
    return 0;
}

Presence::Presence(float silence, float spread, float typical)
    : m_silence(silence),
      m_perSquare(1 / (spread * spread * noiseTail)),
      m_soft(typical * amplitudeRatio(-softDb)),
      m_loud(typical * amplitudeRatio(loudDb))
{
}

float Presence::operator()(float amplitude, float cost, float most) const
{
    const float height = std::max(amplitude - m_silence, 1e-6F);
    const float overNoise = std::min(noiseTail / 2 * std::log(1 + height * height * m_perSquare) - cost, most);
    if (height > m_loud)
        return overNoise - costPerLoudDb * 2 * inDecibels(height / m_loud);
    return height < m_soft ? overNoise - costPerSoftDb * 2 * inDecibels(m_soft / height) : overNoise;
}

float Foreground::leastHeight() const
{
    return typical * amplitudeRatio(-backgroundDb / strictness);
}

std::vector<Crest> Foreground::of(const std::vector<Crest>& chain, float period, double stepSeconds) const
{
    const auto fadePerStep = static_cast<float>(-fadeDbPerSecond * stepSeconds);
    const auto heightOf = [&](std::size_t i) { return chain[i].height - silence; };
    std::vector<float> fades(chain.size());
    std::vector<float> singer(chain.size());
    for (std::size_t i = 0; i < chain.size(); ++i) {
        fades[i] = i == 0 ? 0 : amplitudeRatio(fadePerStep * (chain[i].at - chain[i - 1].at));
        singer[i] = std::max({std::min(heightOf(i), typical), i == 0 ? 0 : singer[i - 1] * fades[i],
                              typical * amplitudeRatio(-faintestSingerDb)});
    }
    for (std::size_t i = chain.size(); i-- > 1;)
        singer[i - 1] = std::max(singer[i - 1], singer[i] * fades[i]);

    const float openingDb = breadth > broadestTone ? openingStepDb : openingStepOfTonesDb;
    const auto follows = [&](std::size_t i, bool second) {
        const float periods = (chain[i].at - chain[i - 1].at) / period;
        const float riseDb = 2 * inDecibels(chain[i].height / chain[i - 1].height);
        // The first syllable of a chirp is often far softer than the second, but it keeps time.
        const bool opens = second && std::abs(periods - 1) < openingTolerance;
        return periods < runReach && riseDb > -steepestStepDb && riseDb < (opens ? openingDb : steepestStepDb);
    };
    const float share = leastHeight() / typical;
    const float faint =
        std::min(typical * amplitudeRatio(-faintBackgroundDb / strictness), faintBackgroundDeviations * spread);
    std::vector<Crest> kept;
    for (std::size_t first = 0, end = 1; first < chain.size(); first = end++) {
        std::size_t loudest = first;
        for (; end < chain.size() && follows(end, end == first + 1); ++end)
            loudest = heightOf(end) > heightOf(loudest) ? end : loudest;
        if (heightOf(loudest) >= std::max(share * singer[loudest], faint))
            kept.insert(kept.end(), chain.begin() + first, chain.begin() + end);
    }
    return kept;
}

} // namespace tymbal
