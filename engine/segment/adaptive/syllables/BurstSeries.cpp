#include "engine/segment/adaptive/syllables/BurstSeries.h"

#include "engine/dsp/Levels.h"

#include <array>
#include <numeric>

namespace tymbal {
namespace {

constexpr float height = BurstRule::usualHeight;
/// The last is for tones alone, whose envelope is smooth enough for a shallow valley to mean something.
constexpr std::array rules{BurstRule{height, 4, 0.05F}, BurstRule{height, 4, 0.25F}, BurstRule{height, 3, 0.55F},
                           BurstRule{height, 1.3F, 0.8F}};
constexpr double narrowestSeconds = 0.001;
constexpr std::size_t longestPattern = 5; ///< in syllables
constexpr float faintLevel = 60;
constexpr float nearLevel = 1000; ///< a singer this loud is too near for echoes to fill its gaps
constexpr double clearGapSeconds = 0.015;
constexpr double longGapSeconds = 0.08;

// Fine scales cost most, so they compete on an excerpt, and only the best of them are run on everything.
constexpr double coarseSeconds = 0.024;
constexpr double excerptSeconds = 3;
constexpr std::size_t finalists = 2;

/// The odds that `a` and `b` are meant to be alike to within `deviation`, as `share` of pairs are, against chance.
float likeness(double a, double b, double deviation, double share)
{
    constexpr double chanceDeviation = 0.45;
    const double distance = 2 * (a - b) / ((a + b) * deviation);
    // Student's t with three degrees of freedom, since a chirp may slow down as it goes.
    const double tail = 1 + distance * distance / 3;
    return static_cast<float>(1 - share + share * 0.92 * chanceDeviation / deviation / (tail * tail));
}

/// The logarithm of the odds that the burst `i` follows the pattern of those before it.
double orderAt(std::span<const Burst> bursts, std::size_t i)
{
    const auto period = [&](std::size_t to) { return bursts[to].centre() - bursts[to - 1].centre(); };
    const auto timing = [&](std::size_t back) { return likeness(period(i), period(i - back), 0.09, 0.8); };
    const auto shape = [&](std::size_t back) {
        return likeness(bursts[i].length(), bursts[i - back].length(), 0.2, 0.6);
    };
    constexpr float chanceOrder = 1.5F; // smoothed noise, too, has bursts that are somewhat alike
    if (i < 3)
        return std::log((i < 2 ? 1 : timing(1)) * shape(1) / chanceOrder);
    // Syllables may come in pairs, and the step after a pause is like the one before it: look two back as well.
    const bool afterPause = period(i - 1) > 1.8 * period(i - 2);
    float odds = std::max(timing(1), timing(2) * (afterPause ? 1 : 0.67F)) * std::max(shape(1), shape(2) * 0.74F);
    // A chirp may change from syllable to syllable, and yet be just like the chirp before.
    for (std::size_t back = 3; back <= std::min(longestPattern, i - 1) && odds < 3; ++back)
        odds = std::max(odds, timing(back) * shape(back) * 0.33F);
    return std::log(odds / chanceOrder);
}

class SeriesFinder {
public:
    SeriesFinder(const SongEnvelope& envelope, bool tonal) : m_envelope(envelope), m_tonal(tonal) {}

    BurstSeries find(std::size_t scale, BurstRule rule, FrameRange part) const
    {
        const Scale& curve = m_envelope.scales()[scale];
        BurstSeries series{scale, rule, rule.threshold(curve), findBursts(curve, rule, m_envelope.sampleRate(), part)};
        if (series.bursts.empty())
            return series;
        series.level = static_cast<float>(typicalOf(series.bursts, series.threshold, &Burst::peak));
        series.energy = typicalOf(series.bursts, series.threshold, &Burst::energy);
        // Between a cricket's syllables lie the soft strokes that open its wings, which are not to count.
        score(series, std::clamp(m_tonal ? HUGE_VALF : 20 * series.threshold, series.level / 25, series.level / 5));
        // A faint song may keep time among drops or rotor beats that are nearly as loud. But a few loud
        // bursts among many are only the accents of a grasshopper's syllables.
        const float level = series.level;
        for (const float share : {0.55F, 1.1F}) {
            if (level > faintLevel || series.leading.size() < 12 || series.rhythm > 0.6 * series.leading.size() ||
                share * level < series.threshold)
                continue;
            BurstSeries louder = series;
            score(louder, share * level);
            if (louder.score > series.score && 3 * louder.leading.size() > series.bursts.size() &&
                louder.rhythm > std::max(8.0, 0.4 * louder.leading.size()))
                series = std::move(louder);
        }
        return series;
    }

private:
    /// For each leading burst but the first, the lowest power before it, as a share of the softer neighbour's peak.
    std::vector<float> valleysOf(const BurstSeries& series) const
    {
        const Scale& scale = m_envelope.scales()[series.scale];
        // Less smoothing shows better how deep a valley goes.
        const Scale* finer = &m_envelope.scales()[std::max<std::size_t>(series.scale - 1, 1)];
        // Not so in a cicada's song, where every throb dips between the clicks that it is made of.
        const bool throbs = m_envelope.ceaseless() && !m_tonal;
        if (throbs) {
            const double spacing = (series.leading.back().end - series.leading.front().start) / series.leading.size();
            finer = &m_envelope.scales()[m_envelope.scaleNear(std::min(m_envelope.seconds(spacing) / 5, 0.008))];
        }
        std::vector<float> valleys;
        valleys.reserve(series.leading.size());
        for (std::size_t i = 1; i < series.leading.size(); ++i) {
            const int at = series.leading[i].valleyBefore;
            const float lowest = std::min(throbs ? HUGE_VALF : scale.values[at], finer->at(scale.frameAt(at)));
            valleys.push_back(std::max(lowest - 1, 0.0F) /
                              std::min(series.leading[i - 1].peak, series.leading[i].peak));
        }
        return valleys;
    }

    /// The share of the leading bursts' power that is left midway between them. The lowest point of one valley is
    /// mostly the noise's doing; a mean over many is not.
    float leftBetween(const BurstSeries& series) const
    {
        const Scale& fine = m_envelope.scales()[1];
        const std::vector<Burst>& bursts = series.leading;
        float left = 0;
        float peaks = 1e-3F;
        for (std::size_t i = 1; i < bursts.size(); ++i) {
            if (bursts[i].centre() - bursts[i - 1].centre() < 1.3 * series.period) {
                left += fine.at((bursts[i - 1].centre() + bursts[i].centre()) / 2) - 1;
                peaks += bursts[i].peak;
            }
        }
        return left / peaks;
    }

    /// How far valleys of this depth part syllables: 0 to 1. A wing or a leg falls silent as it turns, whereas a
    /// cicada's song throbs without ever stopping.
    double parting(float valley, const BurstSeries& series) const
    {
        // A tymbal's quick clicks ring on into one another. A narrow band would blur any gap that brief.
        if (m_envelope.seconds(series.period) < 0.0125 && m_envelope.freedomHz() > 1200 && leftBetween(series) > 0.05F)
            return 0;
        double shallowest = 0.25;
        if (m_envelope.ceaseless() && !m_tonal)
            shallowest = series.level < nearLevel ? 0.13 : 0.02;
        else if (m_envelope.ceaseless())
            shallowest = series.level < 100 ? 0.35 : 0.13;
        else if (m_tonal)
            shallowest = 0.35;
        else if (m_envelope.seconds(series.period) < 0.0125)
            shallowest = 0.09;
        return std::clamp(4 * (1 - valley / shallowest), 0.0, 1.0);
    }

    /// How far pulses at this pace can be syllables: 0 to 1. Faster ones are tooth impacts or the clicks of a tymbal.
    double syllabic(double periodSeconds, double silenceSeconds) const
    {
        const double fastest = !m_tonal ? 0.009 : m_envelope.ceaseless() ? 0.006 : 0.004;
        const double slow = (periodSeconds - fastest) / 0.002;
        return std::clamp(std::max(slow, (silenceSeconds - 0.003) / 0.002), 0.0, 1.0);
    }

    /// Whether a silence between sounds of these lengths parts them, in step or not.
    bool isClear(double silence, double shorter, double longer, double blur) const
    {
        // Tooth impacts have silence between them too, but are brief.
        const bool sustained = shorter > (m_tonal ? 0.006 : std::max(0.01, 1.8 * blur)) && shorter > 0.4 * longer;
        return silence > (shorter > longGapSeconds ? clearGapSeconds : std::max(shorter, clearGapSeconds)) ||
               (sustained && silence > (m_tonal ? 0.2 : 0.4) * shorter);
    }

    /// Of the bursts whose peak reaches `softest`, which become the leading ones.
    void score(BurstSeries& series, float softest) const
    {
        std::vector<Burst>& bursts = series.leading;
        bursts.clear();
        std::ranges::copy_if(series.bursts, std::back_inserter(bursts), [&](const Burst& burst) {
            return burst.peak >= softest &&
                   burst.energy() >= series.energy * std::min(softest / series.level, 0.2F) / 4;
        });
        series.softest = softest;
        series.rhythm = 0;
        if (bursts.empty())
            return;
        const Scale& scale = m_envelope.scales()[series.scale];
        const std::vector<float> valleys = valleysOf(series);
        std::vector<float> periods(valleys.size());
        for (std::size_t i = 1; i < bursts.size(); ++i)
            periods[i - 1] = static_cast<float>(bursts[i].centre() - bursts[i - 1].centre());
        series.period = roughQuantileOf(periods, 0.4);
        const double parted = parting(roughQuantileOf(valleys, 0.5), series);
        // Of series that agree, the least smoothed one that shows the bursts clearly wins.
        const double clarity =
            0.05 * std::min(std::log(m_envelope.deviationsOf(series.level, scale.width) / height), 1.5) -
            0.002 * series.scale;
        series.score = clarity;
        double order = 0;
        for (std::size_t i = 1; i < bursts.size(); ++i) {
            const Burst& before = bursts[i - 1];
            const Burst& burst = bursts[i];
            const double period = periods[i - 1];
            const double gap = m_envelope.seconds(burst.start - before.end);
            const double shorter = m_envelope.seconds(std::min(before.length(), burst.length()));
            const double longer = m_envelope.seconds(std::max(before.length(), burst.length()));
            const float softer = std::min(before.peak, burst.peak);
            const double silence = valleys[i - 1] < 0.03F + 0.5F / softer ? gap : 0;
            const bool pause = order > 0.5 && period > 1.8 * periods[i - 2] && gap > clearGapSeconds;

            order = orderAt(bursts, i);
            const double asScraps = std::min(order, 0.0) - 0.5;
            order = asScraps + (order - asScraps) * parted * syllabic(m_envelope.seconds(period), silence);
            if (shorter > 0.2 && gap < 0.02 * shorter)
                order = std::min(order, -1.0);
            else if (pause)
                order = std::max(order, 0.0);
            series.rhythm += order;

            constexpr float mostForClearGap = 0.4F;
            const bool letOff =
                order < mostForClearGap && isClear(silence, shorter, longer, m_envelope.seconds(scale.width));
            const double forGap =
                letOff ? std::min(0.35F * std::log((1 + softer) / series.threshold), mostForClearGap) : order;
            series.score += std::max(order, forGap) + (order > 0 || letOff ? clarity : 0) - 0.5 * scale.width / period;
        }
    }

    const SongEnvelope& m_envelope;
    bool m_tonal;
};

/// The stretch in which the most is going on.
FrameRange busiestExcerpt(const SongEnvelope& envelope)
{
    const Scale& scale = envelope.scales().back();
    const int length = std::min(static_cast<int>(excerptSeconds * envelope.sampleRate() / scale.step), scale.size());
    std::vector<double> sums(scale.size() + 1);
    for (int i = 0; i < scale.size(); ++i)
        sums[i + 1] = sums[i] + std::log(1 + scale.values[i]);
    int best = 0;
    for (int start = 1; start + length <= scale.size(); ++start) {
        if (sums[start + length] - sums[start] > sums[best + length] - sums[best])
            best = start;
    }
    return {best * scale.step, (best + length) * scale.step};
}

} // namespace

BurstSeries bestBurstSeries(const SongEnvelope& envelope, bool tonal, const BurstOptions& options)
{
    const bool fixed = options.smoothingSeconds > 0;
    const std::size_t first =
        envelope.scaleNear(fixed ? options.smoothingSeconds : std::max(narrowestSeconds, 1 / envelope.freedomHz()));
    const FrameRange whole = envelope.whole();
    const bool brief = envelope.seconds(envelope.frames()) < 1.5 * excerptSeconds;
    const FrameRange excerpt = busiestExcerpt(envelope);
    const SeriesFinder finder(envelope, tonal);

    std::vector<BurstSeries> allSeries;
    std::vector<BurstSeries> trials;
    for (std::size_t scale = first; scale < (fixed ? first + 1 : envelope.scales().size()); ++scale) {
        const bool trial = !brief && envelope.seconds(envelope.scales()[scale].width) < coarseSeconds;
        for (const auto [high, prominent, depth] : std::span(rules).first(tonal ? 4 : 3)) {
            const BurstRule rule{high * options.strictness, prominent * options.strictness, depth};
            (trial ? trials : allSeries).push_back(finder.find(scale, rule, trial ? excerpt : whole));
            // The other rules ask for the same height, so they would find nothing either.
            if ((trial ? trials : allSeries).back().bursts.empty())
                break;
        }
    }
    std::ranges::stable_sort(trials, std::greater(), &BurstSeries::score);
    std::vector<std::size_t> scalesRead;
    for (const BurstSeries& trial : trials) {
        if (scalesRead.size() == finalists || (trials.front().score > 20 && trial.score < 0.8 * trials.front().score))
            break;
        if (std::ranges::count(scalesRead, trial.scale) == 0) {
            scalesRead.push_back(trial.scale);
            allSeries.push_back(finder.find(trial.scale, trial.rule, whole));
        }
    }
    return std::move(*std::ranges::max_element(allSeries, {}, &BurstSeries::score));
}

} // namespace tymbal
