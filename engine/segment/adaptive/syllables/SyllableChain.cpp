#include "engine/segment/adaptive/syllables/SyllableChain.h"

#include "engine/dsp/Levels.h"

#include <numbers>

namespace tymbal {
namespace {

// Worth is a logarithm of odds throughout.
constexpr std::size_t mostPieces = 8;
constexpr float faintLevel = 100; ///< drops and crackles rival a song below this

constexpr double hopeless = -3; ///< no neighbours can make up for less

/// The logarithm of the odds that a length is one of a song's own, against any length at all.
class LengthOdds {
public:
    /// There is at least one length. They vary by the share `deviation`, and the odds never fall below `stray`.
    LengthOdds(const std::vector<double>& lengths, double deviation, double stray) : m_odds(bins, stray)
    {
        std::vector<int> counts(bins);
        for (const double length : lengths)
            ++counts[binOf(length)];
        const double spread = deviation * binsPerOctave / std::numbers::ln2;
        const double weight = chanceRange / (deviation * std::sqrt(2 * std::numbers::pi) * lengths.size());
        std::vector<double> bell(static_cast<std::size_t>(4 * spread));
        for (std::size_t i = 0; i < bell.size(); ++i)
            bell[i] = weight * std::exp(-0.5 * i * i / (spread * spread));
        const int reach = static_cast<int>(bell.size()) - 1;
        for (int bin = 0; bin < bins; ++bin) {
            for (int to = std::max(bin - reach, 0); counts[bin] > 0 && to <= std::min(bin + reach, bins - 1); ++to)
                m_odds[to] += counts[bin] * bell[std::abs(to - bin)];
        }
        for (double& odds : m_odds)
            odds = std::log(odds);
    }

    double operator()(double length) const { return m_odds[binOf(length)]; }

private:
    static constexpr int binsPerOctave = 32;
    static constexpr int bins = 23 * binsPerOctave;
    static constexpr double chanceRange = 2; ///< of the natural logarithm of a length

    static int binOf(double length)
    {
        return std::clamp(powerClass(static_cast<float>(length), binsPerOctave) - powerClass(1, binsPerOctave), 0,
                          bins - 1);
    }

    std::vector<double> m_odds;
};

/// What the first series tells of a song's syllables.
struct SyllableStatistics {
    std::vector<double> lengths;
    std::vector<double> periods;
    std::vector<double> valleys; ///< the share of a syllable's peak that is left in the gap before it

    /// Soft ones count too where they are well clear of the noise, as the first of a chirp often is.
    SyllableStatistics(const BurstSeries& series, const Scale& scale)
    {
        const float softest = std::min(std::max(10 * series.threshold, series.level / 40), series.softest);
        const Burst* before = nullptr;
        for (const Burst& burst : series.bursts) {
            if (burst.peak < softest || burst.energy() < series.energy / 100)
                continue;
            if (before) {
                lengths.push_back(burst.length());
                periods.push_back(burst.centre() - before->centre());
                valleys.push_back(std::max(scale.values[burst.valleyBefore] - 1, 0.0F) / burst.peak);
            }
            before = &burst;
        }
    }
};

struct Link {
    Burst burst;
    float levelDb = 0;
    double worth = 0; ///< its own at first, and then that of the best chain that ends with it
    int previous = -1;
};

class Chain {
public:
    Chain(const SongEnvelope& envelope, const BurstSeries& series, const SyllableStatistics& statistics)
        : m_envelope(envelope),
          m_series(series),
          m_scale(envelope.scales()[series.scale]),
          m_usualLength(statistics.lengths, 0.18, 0.08),
          m_usualPeriod(statistics.periods, 0.08, 0.06),
          m_length(quantileOf(statistics.lengths, 0.5)),
          m_longest(1.5 * quantileOf(statistics.lengths, 0.9)),
          m_valley(static_cast<float>(quantileOf(statistics.valleys, 0.7)))
    {
        // Where pauses are rare, a lone sound in one is seldom the singer's. And the longer the period is against a
        // syllable, the more chances noise has to fall in step.
        if (series.level < faintLevel) {
            const auto pauses =
                std::ranges::count_if(statistics.periods, [&](double period) { return period > 1.6 * series.period; });
            m_afterPause = std::clamp(std::log((pauses + 1.0) / statistics.periods.size()) - 1.5, -4.0, m_afterPause);
        }
        m_chances = std::log(std::max(0.15 * series.period / m_length, 1.0));
    }

    std::vector<Burst> best() const
    {
        std::vector<Link> links = candidates();
        std::ranges::stable_sort(links, {}, [](const Link& link) { return link.burst.end; });
        std::vector<int> bestUpTo(links.size());
        for (int i = 0; i < std::ssize(links); ++i) {
            Link& link = links[i];
            const double outOfStep = m_afterPause - 0.5;
            double best = outOfStep;
            const auto consider = [&](int previous, double step) {
                if (links[previous].worth + step > best) {
                    best = links[previous].worth + step;
                    link.previous = previous;
                }
            };
            const auto step = [&](int previous) {
                return m_usualPeriod(link.burst.centre() - links[previous].burst.centre());
            };
            int j = i - 1;
            for (; j >= 0 && links[j].burst.end > link.burst.start - 2.2 * m_series.period; --j) {
                // A song swells more suddenly than it fades.
                const double riseDb = link.levelDb - links[j].levelDb;
                if (links[j].burst.end < link.burst.start)
                    consider(j, std::max(step(j) - 0.5 * std::max({riseDb / 2 - 3, -riseDb - 5, 0.0}), outOfStep));
            }
            if (j >= 0)
                consider(bestUpTo[j], std::max(step(bestUpTo[j]), m_afterPause));
            link.worth += best;
            bestUpTo[i] = i > 0 && links[bestUpTo[i - 1]].worth >= link.worth ? bestUpTo[i - 1] : i;
        }
        std::vector<Burst> chain;
        for (int i = links.empty() ? -1 : bestUpTo.back(); i >= 0; i = links[i].previous)
            chain.push_back(links[i].burst);
        std::ranges::reverse(chain);
        return chain;
    }

private:
    float valleyAt(int index) const
    {
        return index < 0 || index >= m_scale.size() ? 0 : std::max(m_scale.values[index] - 1, 0.0F);
    }

    /// For each count of `pieces`, the cost of joining that many across the valleys that plainly part them.
    std::vector<double> joiningCosts(const std::vector<Burst>& pieces) const
    {
        std::vector<double> costs(pieces.size() + 1);
        for (std::size_t i = 1; i < pieces.size(); ++i) {
            const float softer = std::min(pieces[i - 1].peak, pieces[i].peak);
            const float valley = valleyAt(pieces[i].valleyBefore);
            const double deviations = (std::sqrt(1 + softer) - std::sqrt(1 + valley)) / m_scale.spread;
            costs[i + 1] = costs[i] + 2.5 * std::clamp((deviations - 4) / 4, 0.0, 1.0) *
                                          std::clamp((0.4 - valley / softer) / 0.25, 0.0, 1.0);
        }
        return costs;
    }

    /// Runs of the envelope's smallest rises, and the bursts of the first series, which may be of any length.
    std::vector<Link> candidates() const
    {
        const int rate = m_envelope.sampleRate();
        // Far below a loud song lie only its echoes and its neighbours.
        const float height =
            std::max(m_series.rule.height / 2, (std::sqrt(m_series.level / 3000) - 1) / m_scale.spread);
        const std::vector<Burst> pieces = findBursts(m_scale, {height, 0.9F, 0.9F}, rate, m_envelope.whole());
        const std::vector<double> joining = joiningCosts(pieces);
        std::vector<Link> links;
        const auto add = [&](const Burst& burst, std::size_t first, std::size_t end) {
            const double worth =
                worthOf(burst) - (end > first + 1 ? std::min(joining[end] - joining[first + 1], 4.0) : 0);
            if (worth > hopeless)
                links.push_back({burst, inDecibels(burst.mean + 0.5F), worth});
        };
        for (std::size_t first = 0; first < pieces.size(); ++first) {
            add(pieces[first], first, first + 1);
            for (std::size_t last = first + 1; last < std::min(first + mostPieces, pieces.size()) &&
                                               pieces[last].end - pieces[first].start < m_longest;
                 ++last)
                add(burstBetween(m_scale, pieces[first].valleyBefore, pieces[last].valleyAfter, rate), first, last + 1);
        }
        std::size_t end = 0;
        for (const Burst& burst : m_series.bursts) {
            std::size_t first = end;
            for (; end < pieces.size() && pieces[end].centre() < burst.end; ++end)
                first = pieces[end].centre() < burst.start ? end + 1 : first;
            if (end != first + 1)
                add(burst, first, end);
        }
        return links;
    }

    /// Between sparse clicks there is room for many a faint noise, so there softness counts for more.
    double softness(const Burst& burst) const
    {
        const float softerDb = inDecibels(m_series.level / burst.peak);
        if (m_chances > 0)
            return std::clamp(0.7 * (softerDb - (m_series.level < faintLevel ? 4 : 9)), 0.0, 4.0);
        return softerDb > 6 ? std::clamp(0.15 * (softerDb - 12), 0.5, 2.0) : 0;
    }

    double worthOf(const Burst& burst) const
    {
        const double deviations = m_envelope.deviationsOf(burst.mean, burst.length());
        const double presence =
            std::min({1.3 * (deviations - m_series.rule.height) - m_chances, 6.0 * (burst.mean - 0.8), 1.5});
        // A long sound is worth as much as the syllables that it could be cut into.
        double worth =
            presence * (presence > 0 && burst.mean > m_series.level / 5 ? std::max(burst.length() / m_length, 1.0) : 1);
        worth += std::min(m_usualLength(burst.length()), 1.0) - softness(burst);
        // A border costs as much as its valley is shallower than the song's usual one, where noise cannot explain it.
        const float usual = std::sqrt(1 + m_valley * burst.peak);
        const float variance = 2 * m_scale.spread * m_scale.spread + 0.015F * (1 + burst.peak);
        for (const int valley : {burst.valleyBefore, burst.valleyAfter}) {
            const float above = std::max(std::sqrt(1 + valleyAt(valley)) - usual, 0.0F);
            worth -= above * above / (4 * variance);
        }
        return worth;
    }

    const SongEnvelope& m_envelope;
    const BurstSeries& m_series;
    const Scale& m_scale;
    LengthOdds m_usualLength;
    LengthOdds m_usualPeriod;
    double m_length;
    double m_longest; ///< of the bursts that are made of several pieces
    float m_valley;
    double m_afterPause = -2.3;
    double m_chances = 0;
};

} // namespace

std::vector<Burst> chainSyllables(const SongEnvelope& envelope, const BurstSeries& series)
{
    const SyllableStatistics statistics(series, envelope.scales()[series.scale]);
    return statistics.lengths.empty() ? series.bursts : Chain(envelope, series, statistics).best();
}

} // namespace tymbal
