#include "engine/segment/adaptive/syllables/HiddenTrill.h"

#include "engine/dsp/Levels.h"

namespace tymbal {
namespace {

constexpr float faintLevel = 100; ///< the gaps of a louder trill show one by one
constexpr double shortestTrillSeconds = 0.3;
constexpr double shortestPeriodSeconds = 0.01;
constexpr double longestPeriodSeconds = 0.06;
constexpr double leastCorrelation = 0.1;
constexpr double leastDepth = 0.08; ///< of the periodic modulation against the amplitude; a steady tone may ripple less
constexpr double finestStepSeconds = 0.0006;
constexpr double widestHz = 750; ///< a wider band shows a trill's gaps, and what beats in it unseen is a cicada
constexpr double jitter = 0.07;

/// The amplitude of one long burst, less its mean over about `reach` steps on either side.
struct Modulation {
    int first = 0;
    std::vector<float> values;

    Modulation(const Scale& scale, const Burst& burst, int reach) : first(scale.indexAt(burst.start))
    {
        std::vector<double> sums{0};
        for (int i = first; i <= scale.indexAt(burst.end); ++i) {
            values.push_back(std::sqrt(scale.values[i]));
            sums.push_back(sums.back() + values.back());
        }
        const int count = static_cast<int>(values.size());
        for (int i = 0; i < count; ++i) {
            const int from = std::max(i - reach, 0);
            const int to = std::min(i + reach + 1, count);
            values[i] -= static_cast<float>((sums[to] - sums[from]) / (to - from));
        }
    }
};

/// For each lag up to `longest`.
std::vector<double> covariances(const std::vector<Modulation>& modulations, int longest)
{
    std::vector<double> sums(longest + 1);
    std::size_t count = 0;
    std::vector<float> products;
    for (const Modulation& modulation : modulations) {
        count += modulation.values.size();
        for (int lag = 0; lag <= longest && lag < std::ssize(modulation.values); ++lag) {
            products.resize(modulation.values.size() - lag);
            std::transform(modulation.values.begin() + lag, modulation.values.end(), modulation.values.begin(),
                           products.begin(), std::multiplies());
            sums[lag] += double{meanOf(products)} * products.size();
        }
    }
    for (double& sum : sums)
        sum /= count;
    return sums;
}

/// The places, from the first to the last, that lie lowest while keeping about `period` apart.
std::vector<int> valleysOf(const std::vector<float>& modulation, double period, double deviation)
{
    const int count = static_cast<int>(modulation.size());
    const auto shortest = static_cast<int>(0.7 * period);
    std::vector<double> costs(static_cast<std::size_t>(1.35 * period) + 1);
    for (std::size_t step = shortest; step < costs.size(); ++step)
        costs[step] = std::pow(std::log(step / period) / jitter, 2) / 2;
    std::vector<double> worth(count, -HUGE_VAL);
    std::vector<int> previous(count, -1);
    for (int i = 0; i < count; ++i) {
        // The edges of the burst stand for the first valley and the last, give or take a little.
        double best = i < period / 4 ? 0 : -HUGE_VAL;
        for (int step = shortest; step < std::ssize(costs) && step <= i; ++step) {
            if (worth[i - step] - costs[step] > best) {
                best = worth[i - step] - costs[step];
                previous[i] = i - step;
            }
        }
        worth[i] = best - 1.5 * modulation[i] / deviation;
    }
    std::vector<int> valleys;
    for (auto i = std::max_element(worth.end() - static_cast<int>(period / 2), worth.end()) - worth.begin(); i >= 0;
         i = previous[i])
        valleys.push_back(static_cast<int>(i));
    std::ranges::reverse(valleys);
    return valleys;
}

} // namespace

std::optional<BurstSeries> hiddenTrill(const SongEnvelope& envelope, const BurstSeries& series)
{
    BurstSeries trill = series;
    trill.scale = 0;
    while (envelope.seconds(envelope.scales()[trill.scale].step) < finestStepSeconds &&
           trill.scale + 1 < envelope.scales().size())
        ++trill.scale;
    const Scale& scale = envelope.scales()[trill.scale];
    const auto steps = [&](double seconds) { return static_cast<int>(seconds * envelope.sampleRate() / scale.step); };
    if (series.level > faintLevel || steps(shortestPeriodSeconds) < 4 || envelope.freedomHz() > widestHz ||
        (series.rhythmic() && envelope.seconds(series.period) < 2 * longestPeriodSeconds))
        return {};
    std::vector<Modulation> modulations;
    double seconds = 0;
    const Scale& coarse = envelope.scales()[envelope.scaleNear(0.025)];
    const BurstRule bouts{series.rule.height, series.rule.height, 0.1F};
    for (const Burst& burst : findBursts(coarse, bouts, envelope.sampleRate(), envelope.whole())) {
        if (envelope.seconds(burst.length()) >= shortestTrillSeconds && burst.mean > series.level / 8) {
            modulations.emplace_back(scale, burst, steps(longestPeriodSeconds));
            seconds += envelope.seconds(burst.length());
        }
    }

    if (seconds < 2 * shortestTrillSeconds)
        return {};

    // The first lag that is nearly as good as any, since its multiples are as good again. A short one is a tymbal's.
    const std::vector<double> covariance = covariances(modulations, steps(longestPeriodSeconds) + 1);
    const auto peakAt = [&](int lag) {
        const bool top = covariance[lag] > covariance[lag - 1] && covariance[lag] >= covariance[lag + 1];
        return top ? std::min(covariance[lag],
                              covariance[lag] - *std::min_element(&covariance[lag / 3], &covariance[lag]))
                   : 0;
    };
    int lag = 0;
    for (int other = 3; other <= steps(longestPeriodSeconds); ++other)
        lag = peakAt(other) > (lag == 0 ? 0 : 1.5 * peakAt(lag)) ? other : lag;
    const double needed = std::max(leastCorrelation, 5 / std::sqrt(seconds * envelope.freedomHz())) *
                          series.rule.height / BurstRule::usualHeight;
    if (lag < steps(shortestPeriodSeconds) || peakAt(lag) < needed * covariance[0] ||
        peakAt(lag) < leastDepth * leastDepth * series.level)
        return {};
    const double period = lag + (covariance[lag + 1] - covariance[lag - 1]) /
                                    (4 * covariance[lag] - 2 * covariance[lag - 1] - 2 * covariance[lag + 1]);

    trill.bursts.clear();
    for (const Modulation& modulation : modulations) {
        const std::vector<int> valleys = valleysOf(modulation.values, period, std::sqrt(covariance[0]));
        for (std::size_t i = 1; i < valleys.size(); ++i) {
            const int from = modulation.first + valleys[i - 1];
            const int to = modulation.first + valleys[i];
            const float mean = std::max(meanOf(std::span(scale.values).subspan(from, to - from)) - 1, 0.1F);
            trill.bursts.push_back(
                {scale.frameAt(from + period / 16), scale.frameAt(to - period / 16), mean, mean, from, to});
        }
    }
    if (trill.bursts.empty())
        return {};
    trill.leading = trill.bursts;
    trill.period = period * scale.step;
    trill.rhythm = trill.bursts.size() / 2.0;
    trill.tracked = true;
    return trill;
}

} // namespace tymbal
