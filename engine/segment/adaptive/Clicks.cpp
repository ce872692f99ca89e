#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/Readings.h"

namespace tymbal {
namespace {

// A click has died away at the first of these times from its middle, and is judged against the sound up to the second.
constexpr double reachSeconds = 0.004;
constexpr double aroundSeconds = 0.011;
constexpr float leastDeviations = 3.2F;
constexpr std::size_t fewestClicks = 8;
constexpr double leastOrder = 2;

// An insect clicks at one level, and waits about as long each time: in step with a trill, or roughly.
constexpr float leastLevelSpreadDb = 1.5F;
constexpr float mostLevelSpreadDb = 2.5F;
constexpr float oddLevelShare = 0.1F;
constexpr std::array waitSpreads{0.1, 0.35};
constexpr double usualWaitShare = 0.8;
constexpr double longestChanceWait = 4; ///< in mean waits
constexpr float clickBonus = 1.2F;      ///< each click is also one drop fewer to be expected

double bell(double value, double spread)
{
    return std::exp(-value * value / (2 * spread * spread)) / (spread * std::sqrt(2 * std::numbers::pi));
}

/// The crests that stand above all sound near them. Each one's worth is its own power, in dB.
std::vector<Crest> briefRises(const Scale& scale, int reach, int around, float least)
{
    const std::span<const float> values = scale.values;
    std::vector<Crest> rises;
    for (int i = around; i + around < scale.size(); ++i) {
        if (values[i] < least || values[i] < values[i + 1] || values[i] <= values[i - 1] ||
            values[i] < largestOf(values.subspan(i - around, 2 * around + 1)))
            continue;
        const int flank = around - reach + 1;
        const float beside =
            std::max((meanOf(values.subspan(i - around, flank)) + meanOf(values.subspan(i + reach, flank))) / 2, 1.0F);
        if (values[i] > least * beside)
            rises.push_back({static_cast<float>(i), values[i], inDecibels(values[i] * values[i] - beside * beside)});
    }
    return rises;
}

/// The logarithm of the odds that `rises` come as an insect's clicks do, and not at random as drops do. None can be
/// less than `closest` steps apart.
double orderOf(const std::vector<Crest>& rises, double closest)
{
    std::vector<float> waits;
    for (std::size_t i = 1; i < rises.size(); ++i)
        waits.push_back(rises[i].at - rises[i - 1].at);
    const double usual = quantileOf(waits, 0.5);
    const double shortest = std::min(closest, usual / 2);
    const double spare = meanOf(waits) - shortest;
    std::array<double, waitSpreads.size()> orders{};
    for (const float wait : waits) {
        const double byChance = std::exp(-std::min((wait - shortest) / spare, longestChanceWait)) / spare;
        for (std::size_t i = 0; i < orders.size(); ++i)
            orders[i] +=
                std::log(std::lerp(1, bell(std::log(wait / usual), waitSpreads[i]) / wait / byChance, usualWaitShare));
    }
    return std::ranges::max(orders);
}

std::vector<float> levelsOf(const std::vector<Crest>& rises)
{
    std::vector<float> levelsDb(rises.size());
    std::ranges::transform(rises, levelsDb.begin(), &Crest::worth);
    return levelsDb;
}

/// Of all the rises and ever fewer of the loudest, those with the most order; none if that is little.
std::vector<Crest> mostOrderly(std::vector<Crest> rises, double closest)
{
    std::vector<Crest> best;
    double bestOrder = leastOrder;
    while (rises.size() >= fewestClicks) {
        if (const double order = orderOf(rises, closest); order > bestOrder) {
            bestOrder = order;
            best = rises;
        }
        const float softDb = quantileOf(levelsOf(rises), 0.2);
        std::erase_if(rises, [&](const Crest& rise) { return rise.worth <= softDb; });
    }
    return best;
}

} // namespace

Reading readClicks(const SongEnvelope& envelope, float strictness)
{
    const Scale& scale = envelope.scales.front();
    const auto steps = [&](double seconds) { return static_cast<int>(seconds / envelope.seconds(scale.step)) + 1; };
    Reading reading{.kind = Reading::Kind::Clicks, .threshold = 1 + leastDeviations * strictness * scale.spread};
    std::vector<Crest> rises = briefRises(scale, steps(reachSeconds), steps(aroundSeconds), reading.threshold);
    const std::vector<Crest> sure = mostOrderly(rises, steps(aroundSeconds));
    if (sure.empty())
        return reading;

    // A click is likeliest at the level of the sure ones, while drops grow rarer by a fixed share with each decibel.
    const std::vector<float> sureDb = levelsOf(sure);
    const float clickDb = quantileOf(sureDb, 0.5);
    const float spreadDb =
        std::clamp(quantileOf(sureDb, 0.75) - quantileOf(sureDb, 0.25), leastLevelSpreadDb, mostLevelSpreadDb);
    const std::vector<float> allDb = levelsOf(rises);
    const float softestDb = std::ranges::min(allDb);
    const double dropDb = std::max(meanOf(allDb) - softestDb, leastLevelSpreadDb);
    const double dropsPerCrest = crestSteps * static_cast<double>(rises.size()) / scale.size();
    for (Crest& rise : rises) {
        const double offDb = rise.worth - clickDb;
        const double asClick = std::lerp(bell(offDb, spreadDb), bell(offDb, 2 * spreadDb), oddLevelShare);
        const double asDrop = dropsPerCrest * std::exp((softestDb - rise.worth) / dropDb) / dropDb;
        rise.worth = static_cast<float>(std::log(asClick / asDrop + 1e-9)) + clickBonus;
    }
    reading.height = std::sqrt(1 + powerRatio(clickDb)) - 1;
    if (const std::vector<Crest> chain = likeliestChain(rises, paceOf(sure), scale.spread);
        chain.size() >= fewestClicks)
        reading.sounds = soundsAround(chain, scale, 1, steps(reachSeconds));
    return reading;
}

} // namespace tymbal
