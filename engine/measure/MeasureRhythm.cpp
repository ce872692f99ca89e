#include "engine/measure/MeasureSingers.h"
#include "engine/segment/Detector.h"

#include <utility>

namespace tymbal {
namespace {

/// The measurements of time that syllables and echemes both have.
struct Timing {
    Measure duration;
    Measure period;
    Measure gap;
    Measure rate;
    Measure dutyCycle;
};
constexpr Timing ofSyllables{Measure::SyllableDuration, Measure::SyllablePeriod, Measure::SyllableGap,
                             Measure::SyllableRate, Measure::SyllableDutyCycle};
constexpr Timing ofEchemes{Measure::EchemeDuration, Measure::EchemePeriod, Measure::EchemeGap, Measure::EchemeRate,
                           Measure::EchemeDutyCycle};

Frame middleOf(const MeasuredSegment& segment)
{
    return segment.span.range.start + segment.span.range.length() / 2;
}

/// The latest of `echemes` to start before the syllable's middle, if it reaches that; else null.
MeasuredSegment* echemeAround(const MeasuredSegment& syllable, std::span<MeasuredSegment> echemes)
{
    const Frame middle = middleOf(syllable);
    const auto after =
        std::ranges::upper_bound(echemes, middle, {}, [](const auto& echeme) { return echeme.span.range.start; });
    return after != echemes.begin() && std::prev(after)->span.range.contains(middle) ? &*std::prev(after) : nullptr;
}

void groupLooseSyllables(MeasuredSinger& singer, int sampleRate)
{
    std::vector<FrameRange> apart;
    for (const MeasuredSegment& syllable : singer.syllables) {
        if (!apart.empty() && syllable.span.range.start < apart.back().end)
            apart.back() = apart.back().joined(syllable.span.range);
        else
            apart.push_back(syllable.span.range);
    }
    const std::vector<FrameRange> groups = groupIntoEchemes(apart, sampleRate);
    std::vector<MeasuredSegment> made;
    std::size_t group = 0;
    bool open = false;
    for (const MeasuredSegment& syllable : singer.syllables) {
        for (; group + 1 < groups.size() && syllable.span.range.start >= groups[group + 1].start; ++group)
            open = false;
        if (echemeAround(syllable, singer.echemes)) {
            open = false;
            continue;
        }
        if (!std::exchange(open, true))
            made.push_back({.span = {syllable.span.range, singer.channel, singer.band}, .tier = tiers::echeme});
        made.back().span.range = made.back().span.range.joined(syllable.span.range);
    }
    singer.echemes.insert(singer.echemes.end(), made.begin(), made.end());
    std::ranges::stable_sort(singer.echemes, {}, [](const auto& echeme) { return echeme.span.range; });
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

/// Times a run of segments, each against the next, and adds their values to `summaries`.
void timeRun(std::span<MeasuredSegment> run, const Timing& timing, int sampleRate,
             std::initializer_list<Summary*> summaries)
{
    for (std::size_t i = 0; i < run.size(); ++i) {
        const FrameRange range = run[i].span.range;
        const auto record = [&](Measure measure, double value) {
            run[i].values.set(measure, value);
            for (Summary* summary : summaries)
                summary->add(measure, value);
        };
        const double duration = toSeconds(range.length(), sampleRate);
        record(timing.duration, duration);
        if (i + 1 == run.size())
            continue;
        const Frame next = run[i + 1].span.range.start;
        // Edges drawn by hand may overlap a little; more than that is one sound marked twice.
        if (next <= middleOf(run[i]))
            continue;
        const double period = toSeconds(next - range.start, sampleRate);
        record(timing.period, period);
        record(timing.gap, std::max(0.0, period - duration));
        record(timing.rate, 1 / period);
        record(timing.dutyCycle, std::min(1.0, duration / period));
    }
    for (Summary* summary : summaries)
        quoteRatios(*summary, timing);
}

} // namespace

void measureRhythm(MeasuredSinger& singer, int sampleRate)
{
    groupLooseSyllables(singer, sampleRate);
    for (std::span<MeasuredSegment> rest = singer.syllables; !rest.empty();) {
        MeasuredSegment* echeme = echemeAround(rest.front(), singer.echemes);
        std::size_t count = 1;
        while (count < rest.size() && echemeAround(rest[count], singer.echemes) == echeme)
            ++count;
        Summary within;
        timeRun(rest.first(count), ofSyllables, sampleRate, {&within, &singer.summary});
        if (echeme) {
            const double before = echeme->values[Measure::SyllablesPerEcheme].value_or(0);
            echeme->values.include(within.values);
            echeme->values.set(Measure::SyllablesPerEcheme, before + static_cast<double>(count));
        }
        rest = rest.subspan(count);
    }
    timeRun(singer.echemes, ofEchemes, sampleRate, {&singer.summary});
    for (const MeasuredSegment& echeme : singer.echemes)
        singer.summary.add(Measure::SyllablesPerEcheme, echeme.values[Measure::SyllablesPerEcheme]);
}

} // namespace tymbal
