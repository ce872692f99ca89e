#include "engine/segment/adaptive/syllables/ClickTrain.h"

#include "engine/dsp/Levels.h"

#include <numbers>

namespace tymbal {
namespace {

constexpr double smoothingSeconds = 0.001;
constexpr double longestSeconds = 0.0026;   ///< that a click outlasts the smoothing, unless a narrow band blurs it
constexpr double clickReachSeconds = 0.004; ///< from a click's middle to where it has died away
constexpr double aroundSeconds = 0.011;
constexpr std::size_t fewestClicks = 10;
constexpr double leastOrder = 4;
constexpr double inStepShare = 0.8; ///< of the waits; the others are pauses, or hide a click that was missed

struct Rise {
    int at = 0;        ///< an index in the scale
    float levelDb = 0; ///< of what it adds to the sound around it
    float around = 0;  ///< the power of that sound
};

double bell(double value, double deviation)
{
    return std::exp(-0.5 * value * value / (deviation * deviation)) / (deviation * std::sqrt(2 * std::numbers::pi));
}

/// How an insect clicks. Times are in steps of the scale.
struct ClickModel {
    double levelDb = 0;
    double levelDeviationDb = 0;
    double wait = 0;
    double waitDeviation = 0; ///< of its logarithm
    double meanWait = 0;      ///< pauses included
    double order = 0;         ///< the logarithm of the odds of the waits, against chance

    double densityOf(double steps) const { return inStepShare * bell(std::log(steps / wait), waitDeviation) / steps; }
};

int stepsIn(double seconds, const SongEnvelope& envelope, const Scale& scale)
{
    return static_cast<int>(seconds / envelope.seconds(scale.step)) + 1;
}

std::vector<Rise> briefRises(const SongEnvelope& envelope, const Scale& scale, float height)
{
    const int reach = stepsIn(clickReachSeconds, envelope, scale);
    const int around = stepsIn(aroundSeconds, envelope, scale);
    const float least = std::max(scale.above(height), 2.0F);
    const std::span<const float> values = scale.values;
    std::vector<Rise> rises;
    for (int i = around; i + around < scale.size(); ++i) {
        if (values[i] < least || values[i] < values[i + 1] || values[i] <= values[i - 1] ||
            values[i] < largestOf(values.subspan(i - around, 2 * around + 1)))
            continue;
        const float before = meanOf(values.subspan(i - around, around - reach + 1));
        const float after = meanOf(values.subspan(i + reach, around - reach + 1));
        if (const float background = std::max((before + after) / 2, 1.0F); values[i] > least * background)
            rises.push_back({i, inDecibels(values[i] - background), background});
    }
    return rises;
}

/// Of the rises from `softestDb` up, which are at least `closest` steps apart.
ClickModel modelOf(const std::vector<Rise>& rises, float softestDb, int closest)
{
    std::vector<float> levels;
    std::vector<float> waits;
    int last = -1;
    for (const Rise& rise : rises) {
        if (rise.levelDb < softestDb)
            continue;
        levels.push_back(rise.levelDb);
        if (last >= 0)
            waits.push_back(static_cast<float>(rise.at - last));
        last = rise.at;
    }
    ClickModel model{.levelDb = quantileOf(levels, 0.5),
                     .levelDeviationDb =
                         std::clamp(0.9 * (quantileOf(levels, 0.75) - quantileOf(levels, 0.25)), 1.5, 2.5),
                     .wait = quantileOf(waits, 0.5),
                     .meanWait = meanOf(waits)};
    // No two rises are closer than the time that each is judged against, by chance or not.
    const double shortest = std::min<double>(closest, model.wait / 2);
    const double spare = model.meanWait - shortest;
    ClickModel best;
    for (const double deviation : {0.1, 0.35}) {
        model.waitDeviation = deviation;
        model.order = 0;
        for (const float wait : waits) {
            const double byChance = std::exp(-std::min((wait - shortest) / spare, 4.0)) / spare;
            model.order += std::log(1 - inStepShare + model.densityOf(wait) / byChance);
        }
        if (model.order > best.order)
            best = model;
    }
    return best;
}

/// Tries the loudest few rises, and then ever more of them.
ClickModel likeliestClickModel(const std::vector<Rise>& rises, int closest)
{
    std::vector<float> levels(rises.size());
    std::ranges::transform(rises, levels.begin(), &Rise::levelDb);
    std::ranges::sort(levels, std::greater());
    ClickModel best;
    for (std::size_t count = levels.size(); count >= fewestClicks; count = count * 4 / 5) {
        if (const ClickModel model = modelOf(rises, levels[count - 1], closest); model.order > best.order)
            best = model;
    }
    return best;
}

/// Leaves the likeliest chain in `rises`, and gives the logarithm of its odds.
double keepChain(std::vector<Rise>& rises, const ClickModel& model, int steps)
{
    // By chance, rises grow rarer by a fixed share with each decibel.
    const float softestDb = std::ranges::min(rises, {}, &Rise::levelDb).levelDb;
    double meanDb = 0.1;
    for (const Rise& rise : rises)
        meanDb += double{rise.levelDb - softestDb} / rises.size();
    const double afterPause = (1 - inStepShare) / (3 * model.meanWait);

    std::vector<double> worths(rises.size());
    std::vector<int> previous(rises.size());
    int best = -1;
    for (int i = 0; i < std::ssize(rises); ++i) {
        worths[i] = std::log(afterPause) + (best < 0 ? 0 : worths[best]);
        previous[i] = best;
        for (int j = i - 1; j >= 0 && rises[i].at - rises[j].at < 3 * model.wait; --j) {
            const double worth = worths[j] + std::log(model.densityOf(rises[i].at - rises[j].at) + afterPause);
            if (worth > worths[i]) {
                worths[i] = worth;
                previous[i] = j;
            }
        }
        const double byChance = std::exp((softestDb - rises[i].levelDb) / meanDb) / meanDb * rises.size() / steps;
        const double offDb = rises[i].levelDb - model.levelDb;
        const double asClick =
            0.9 * bell(offDb, model.levelDeviationDb) + 0.1 * bell(offDb, 2 * model.levelDeviationDb);
        // Each click is also one drop fewer to be expected.
        worths[i] += std::log(asClick / byChance) + 1;
        if (worths[i] > (best < 0 ? 0 : worths[best]))
            best = i;
    }
    std::vector<Rise> chain;
    for (int i = best; i >= 0; i = previous[i])
        chain.push_back(rises[i]);
    rises.assign(chain.rbegin(), chain.rend());
    return best < 0 ? 0 : worths[best];
}

/// Whether the rises are only the crests of longer sounds, such as rotor beats. An insect takes no notice of the noise.
bool rideOnSwells(const std::vector<Rise>& rises, const SongEnvelope& envelope)
{
    std::vector<float> arounds(rises.size());
    std::ranges::transform(rises, arounds.begin(), &Rise::around);
    const float usual = roughQuantileOf(envelope.scales()[envelope.scaleNear(1.5 * aroundSeconds)].values, 0.5);
    return quantileOf(arounds, 0.5) > 2 * std::max(usual, 1.0F);
}

} // namespace

std::optional<BurstSeries> clickTrain(const SongEnvelope& envelope, float strictness)
{
    BurstSeries series{.scale = envelope.scaleNear(smoothingSeconds), .rule = {3.5F * strictness}};
    const Scale& scale = envelope.scales()[series.scale];
    std::vector<Rise> rises = briefRises(envelope, scale, series.rule.height);
    const ClickModel model = likeliestClickModel(rises, stepsIn(aroundSeconds, envelope, scale));
    if (model.order < leastOrder)
        return {};
    series.rhythm = series.score = keepChain(rises, model, scale.size());
    if (rises.size() < fewestClicks || rideOnSwells(rises, envelope))
        return {};

    const int reach = stepsIn(clickReachSeconds, envelope, scale);
    for (const Rise& rise : rises) {
        const auto lowestFrom = [&](int first) {
            return static_cast<int>(std::min_element(&scale.values[first], &scale.values[first] + reach) -
                                    scale.values.data());
        };
        series.bursts.push_back(
            burstBetween(scale, lowestFrom(rise.at - reach), lowestFrom(rise.at + 1), envelope.sampleRate()));
    }
    series.threshold = series.rule.threshold(scale);
    if (envelope.seconds(typicalOf(series.bursts, series.threshold, &Burst::length) - scale.width) >
        std::max(longestSeconds, 0.0015 + 1 / envelope.freedomHz()))
        return {};
    series.leading = series.bursts;
    series.level = powerRatio(model.levelDb);
    series.period = model.wait * scale.step;
    series.clicks = true;
    return series;
}

} // namespace tymbal
