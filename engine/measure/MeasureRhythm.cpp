#include "engine/measure/MeasureSingers.h"
#include "engine/segment/levels/Nesting.h"
#include "engine/segment/levels/SongPower.h"

#include <utility>

namespace tymbal {
namespace {

using Units = std::vector<MeasuredSegment>;

/// The measurements of time that every level has.
struct Timing {
    Measure duration;
    Measure period;
    Measure gap;
    Measure rate;
    Measure dutyCycle;
};
using enum Measure;
constexpr Timing ofPulses{PulseDuration, PulsePeriod, PulseGap, PulseRate, PulseDutyCycle};
constexpr Timing ofSyllables{SyllableDuration, SyllablePeriod, SyllableGap, SyllableRate, SyllableDutyCycle};
constexpr Timing ofEchemes{EchemeDuration, EchemePeriod, EchemeGap, EchemeRate, EchemeDutyCycle};
constexpr Timing ofSequences{SequenceDuration, SequencePeriod, SequenceGap, SequenceRate, SequenceDutyCycle};
constexpr Timing ofOwnTier{TierDuration, TierPeriod, TierGap, TierRate, TierDutyCycle};

/// A loose syllable this many periods from a marked echeme, or fewer, is part of it.
constexpr double strayPeriods = 2;
/// The periods of pulses and of a user's tier stay within a level whose units hold at least so many of them on average.
constexpr double fewestHeld = 1.5;

Frame middleOf(FrameRange range)
{
    return range.start + range.length() / 2;
}

FrameRange rangeOf(const MeasuredSegment& segment)
{
    return segment.span.range;
}

/// In order and apart.
std::vector<FrameRange> rangesOf(const Units& units)
{
    std::vector<FrameRange> ranges(units.size());
    std::ranges::transform(units, ranges.begin(), rangeOf);
    return joinedAcross(0, ranges);
}

/// The first of `units` to start after `frame`.
Units::iterator firstAfter(Frame frame, Units& units)
{
    return std::ranges::upper_bound(units, frame, {},
                                    [](const MeasuredSegment& unit) { return unit.span.range.start; });
}

/// The latest of `holders` to start before the unit's middle, if it reaches that; else null.
MeasuredSegment* holderOf(const MeasuredSegment& unit, Units& holders)
{
    const Frame middle = middleOf(unit.span.range);
    const auto after = firstAfter(middle, holders);
    return after != holders.begin() && after[-1].span.range.contains(middle) ? &after[-1] : nullptr;
}

/// How many of `units` each of `holders` has, for those that have any.
std::map<MeasuredSegment*, double> countsIn(Units& holders, const Units& units)
{
    std::map<MeasuredSegment*, double> counts;
    for (const MeasuredSegment& unit : units)
        ++counts[holderOf(unit, holders)];
    counts.erase(nullptr);
    return counts;
}

/// Rates and duty cycles are ratios of means, which one short period cannot inflate as it would a mean of ratios.
void quoteRatios(Summary& summary, const Timing& timing)
{
    const std::optional<double> period = summary.values[timing.period];
    const std::optional<double> gap = summary.values[timing.gap];
    if (period && gap) {
        summary.values.set(timing.rate, 1 / *period);
        summary.values.set(timing.dutyCycle, 1 - *gap / *period);
    }
}

class RhythmMeter {
public:
    RhythmMeter(MeasuredSinger& singer, int sampleRate) : m_singer(singer), m_sampleRate(sampleRate) {}

    /// Puts the `units` that lie in none of `holders` into new ones, as `join` groups all the units between exclusions.
    template <class Join>
    void groupLoose(const Units& units, Units& holders, SongLevel level, Join join) const
    {
        if (units.empty())
            return;
        const std::vector<FrameRange> ranges = rangesOf(units);
        std::vector<FrameRange> groups;
        for (const FrameRange stretch : m_singer.exclusions.leftOf(ranges.front().joined(ranges.back()))) {
            const auto from = [&](Frame frame) {
                return std::ranges::lower_bound(ranges, frame, {}, &FrameRange::start);
            };
            std::ranges::copy(join(std::vector(from(stretch.start), from(stretch.end))), std::back_inserter(groups));
        }
        Units made;
        std::size_t group = 0;
        bool open = false;
        for (const MeasuredSegment& unit : units) {
            for (; group + 1 < groups.size() && unit.span.range.start >= groups[group + 1].start; ++group)
                open = false;
            if (holderOf(unit, holders)) {
                open = false;
                continue;
            }
            if (!std::exchange(open, true))
                made.push_back({.span = {unit.span.range, m_singer.channel, m_singer.band}, .tier = tierOf(level)});
            made.back().span.range = made.back().span.range.joined(unit.span.range);
        }
        takeInStrays(made, units, holders);
        holders.insert(holders.end(), made.begin(), made.end());
        std::ranges::stable_sort(holders, {}, rangeOf);
    }

    /// Times each of `units` against the next in the same holder, which is sought in each of `levels` in turn and gets
    /// the means. Their values go into the singer's summary if it is to be `summarised`.
    void time(Units& units, const Timing& timing, const std::vector<Units*>& levels, bool summarised = true) const
    {
        const auto holderAmong = [&](const MeasuredSegment& unit) -> MeasuredSegment* {
            for (Units* holders : levels) {
                if (MeasuredSegment* holder = holderOf(unit, *holders))
                    return holder;
            }
            return nullptr;
        };
        Summary unused;
        for (std::span<MeasuredSegment> rest = units; !rest.empty();) {
            MeasuredSegment* holder = holderAmong(rest.front());
            std::size_t count = 1;
            while (count < rest.size() && holderAmong(rest[count]) == holder &&
                   !m_singer.exclusions.overlaps(rangeOf(rest[count - 1]).joined(rangeOf(rest[count]))))
                ++count;
            Summary within;
            timeRun(rest.first(count), timing, {&within, summarised ? &m_singer.summary : &unused});
            if (holder && summarised)
                holder->values.include(within.values);
            rest = rest.subspan(count);
        }
    }

    void count(const Units& units, Units& holders, Measure measure) const
    {
        for (const auto& [holder, count] : countsIn(holders, units)) {
            if (holder->lacksStart || holder->lacksEnd)
                continue;
            holder->values.set(measure, count);
            m_singer.summary.add(measure, count);
        }
    }

    /// Marks the `groups` that lie so near an end of what was heard that they could have had another part beyond it.
    /// `innerGap` must have been timed. Where none would be left whole, all count as far as they were recorded.
    void markCutOff(Units& groups, Measure innerGap, Frame frames) const
    {
        const Statistics& gaps = m_singer.summary.spread(innerGap);
        const Frame reach = gaps.n > 0 ? toFrames(gaps.highest, m_sampleRate) : 0;
        const auto cutEnds = [&](const MeasuredSegment& group) {
            const FrameRange range = rangeOf(group);
            const FrameRange heard = m_singer.exclusions.roomAround(range.start, {0, frames});
            return std::pair(range.start - reach <= heard.start, range.end + reach >= heard.end);
        };
        if (std::ranges::find(groups, std::pair(false, false), cutEnds) == groups.end())
            return;
        for (MeasuredSegment& group : groups)
            std::tie(group.lacksStart, group.lacksEnd) = cutEnds(group);
    }

    /// Those of the singer's levels, the finest first, whose units hold several of `units` each.
    std::vector<Units*> levelsHolding(const Units& units) const
    {
        std::vector<Units*> levels;
        for (Units* holders : {&m_singer.syllables, &m_singer.echemes, &m_singer.sequences}) {
            Statistics held;
            for (const auto& [holder, count] : countsIn(*holders, units))
                held.add(count);
            if (held.mean >= fewestHeld)
                levels.push_back(holders);
        }
        return levels;
    }

private:
    /// A unit drawn just outside a marked holder belongs to it. As a holder of its own it would halve their period.
    void takeInStrays(Units& made, const Units& units, Units& marked) const
    {
        if (marked.empty())
            return;
        const double period = typicalPeriod(rangesOf(units));
        const double halfPause = typicalGap(rangesOf(marked)) / 2;
        const std::map<MeasuredSegment*, double> sizes = countsIn(marked, units);
        const std::map<MeasuredSegment*, double> ownSizes = countsIn(made, units);
        Units kept;
        for (MeasuredSegment& group : made) {
            const FrameRange range = rangeOf(group);
            const auto gapTo = [&](const MeasuredSegment& other) {
                return rangeOf(other).joined(range).length() - rangeOf(other).length() - range.length();
            };
            auto nearest = firstAfter(middleOf(range), marked);
            if (nearest == marked.end() || (nearest != marked.begin() && gapTo(nearest[-1]) < gapTo(*nearest)))
                --nearest;
            const auto sizeOf = [](const auto& counts, MeasuredSegment& holder) {
                return counts.contains(&holder) ? counts.at(&holder) : 0;
            };
            const double held = sizeOf(sizes, *nearest);
            const double own = sizeOf(ownSizes, group);
            // Where the marked one has no units of its own, their period is unknown.
            const double reach = strayPeriods * (held > 0 ? period : range.length() / std::max(own, 1.0));
            const FrameRange joined = rangeOf(*nearest).joined(range);
            if (gapTo(*nearest) < std::min(reach, halfPause) && own < std::max(held, 2.0) &&
                !m_singer.exclusions.overlaps(joined))
                nearest->span.range = joined;
            else
                kept.push_back(group);
        }
        made = std::move(kept);
    }

    /// Times a run of segments, each against the next, and adds their values to `summaries`.
    void timeRun(std::span<MeasuredSegment> run, const Timing& timing, std::initializer_list<Summary*> summaries) const
    {
        for (std::size_t i = 0; i < run.size(); ++i) {
            const FrameRange range = run[i].span.range;
            const auto record = [&](Measure measure, double value) {
                run[i].values.set(measure, value);
                for (Summary* summary : summaries)
                    summary->add(measure, value);
            };
            const double duration = toSeconds(range.length(), m_sampleRate);
            if (!run[i].lacksStart && !run[i].lacksEnd)
                record(timing.duration, duration);
            if (i + 1 == run.size() || run[i].lacksStart)
                continue;
            const Frame next = run[i + 1].span.range.start;
            // Edges drawn by hand may overlap a little; more than that is one sound marked twice.
            if (next <= middleOf(range))
                continue;
            const double period = toSeconds(next - range.start, m_sampleRate);
            record(timing.period, period);
            record(timing.gap, std::max(0.0, period - duration));
            record(timing.rate, 1 / period);
            record(timing.dutyCycle, std::min(1.0, duration / period));
        }
        for (Summary* summary : summaries)
            quoteRatios(*summary, timing);
    }

    MeasuredSinger& m_singer;
    int m_sampleRate;
};

/// Each of the user's tiers is timed by itself, and one of them is summarised.
void timeOwnTiers(MeasuredSinger& singer, const RhythmMeter& meter, const QString& wanted)
{
    std::map<QString, Units> byTier;
    for (MeasuredSegment& segment : std::exchange(singer.others, {}))
        byTier[segment.tier].push_back(std::move(segment));
    std::size_t most = 0;
    for (const auto& [tier, units] : byTier) {
        if (wanted.isEmpty() ? tier != tiers::region && units.size() > most : tier == wanted) {
            singer.ownTier = tier;
            most = units.size();
        }
    }
    for (auto& [tier, units] : byTier) {
        meter.time(units, ofOwnTier, meter.levelsHolding(units), tier == singer.ownTier);
        std::ranges::move(units, std::back_inserter(singer.others));
    }
    std::ranges::stable_sort(singer.others, {}, rangeOf);
}

} // namespace

void measureRhythm(MeasuredSinger& singer, int sampleRate, const TimingRules& rules)
{
    singer.exclusions = rules.exclusions;
    const auto convention = rules.conventions.find(singer.label);
    const double echemeSeconds = convention == rules.conventions.end() ? 0 : convention->second.echemeDurationSeconds;
    const RhythmMeter meter(singer, sampleRate);
    meter.groupLoose(singer.syllables, singer.echemes, SongLevel::Echeme,
                     [&](const auto& syllables) { return echemesOf(syllables, sampleRate, echemeSeconds); });
    meter.groupLoose(singer.echemes, singer.sequences, SongLevel::Sequence, sequencesOf);

    // Pulses that lie in nothing else still have no period across a pause.
    Units trains;
    meter.groupLoose(singer.pulses, trains, SongLevel::Syllable, sequencesOf);
    std::vector<Units*> aroundPulses = meter.levelsHolding(singer.pulses);
    aroundPulses.push_back(&trains);
    meter.time(singer.pulses, ofPulses, aroundPulses);
    meter.time(singer.syllables, ofSyllables, {&singer.echemes});
    meter.markCutOff(singer.echemes, SyllableGap, rules.frames);
    meter.time(singer.echemes, ofEchemes, {&singer.sequences});
    meter.markCutOff(singer.sequences, EchemeGap, rules.frames);
    meter.time(singer.sequences, ofSequences, {});
    meter.count(singer.pulses, singer.syllables, PulsesPerSyllable);
    meter.count(singer.syllables, singer.echemes, SyllablesPerEcheme);
    meter.count(singer.echemes, singer.sequences, EchemesPerSequence);
    timeOwnTiers(singer, meter, rules.ownTier);
}

} // namespace tymbal
