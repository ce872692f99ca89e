#include "engine/segment/levels/Nesting.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/Detector.h"
#include "engine/segment/levels/SongPower.h"

#include <map>
#include <numeric>

namespace tymbal {
namespace {

/// The long steps of a pattern are at least this many times the short ones.
constexpr double leastContrast = 1.25;
/// A run shows a pattern only if it holds so many groups.
constexpr std::size_t fewestGroups = 3;
/// So many of all the groups have the usual size, give or take a share of it.
constexpr double regularShare = 0.6;
constexpr double sizeTolerance = 0.2;
/// A few missed syllables can cut a trill into fewer like groups by chance.
constexpr std::size_t fewestRegular = 6;
/// Quicker pairs are the two strokes of one syllable.
constexpr double quickestEchemeSeconds = 0.04;
constexpr double periodsInPause = 1.5;

/// The length that best parts steps into short and long (Otsu, 1979), or infinity where the two are too alike.
double longStepFrom(std::vector<double> logSteps)
{
    std::ranges::sort(logSteps);
    const double total = std::reduce(logSteps.begin(), logSteps.end());
    double below = 0;
    double best = 0;
    double border = HUGE_VAL;
    for (std::size_t shorter = 1; shorter + fewestGroups - 1 <= logSteps.size(); ++shorter) {
        below += logSteps[shorter - 1];
        const auto longer = static_cast<double>(logSteps.size() - shorter);
        const double contrast = (total - below) / longer - below / shorter;
        if (const double spread = shorter * longer * contrast * contrast; spread > best) {
            best = spread;
            border = contrast > std::log(leastContrast) ? (logSteps[shorter - 1] + logSteps[shorter]) / 2 : HUGE_VAL;
        }
    }
    return border;
}

/// From the middle of the sound before, which ragged edges move less than an onset.
double logStepTo(const FrameRange* sound)
{
    return std::log(static_cast<double>(sound->start + sound->end - sound[-1].start - sound[-1].end));
}

std::vector<double> logStepsOf(std::span<const FrameRange> run)
{
    std::vector<double> steps;
    for (std::size_t i = 1; i < run.size(); ++i)
        steps.push_back(logStepTo(&run[i]));
    return steps;
}

/// Those at the start of `rest` that lie in `run`.
std::span<const FrameRange> soundsOf(FrameRange run, std::span<const FrameRange> rest)
{
    return {rest.begin(), std::ranges::lower_bound(rest, run.end, {}, &FrameRange::start)};
}

} // namespace

std::vector<FrameRange> regularGroups(const std::vector<FrameRange>& sounds, int sampleRate)
{
    std::vector<std::span<const FrameRange>> runs;
    std::vector<double> allSteps;
    for (std::span<const FrameRange> rest = sounds; const FrameRange run : groupIntoEchemes(sounds, sampleRate)) {
        rest = rest.subspan(runs.emplace_back(soundsOf(run, rest)).size());
        std::ranges::copy(logStepsOf(runs.back()), std::back_inserter(allSteps));
    }
    // Where the long step is nearly a pause, the runs are too short to show the pattern by themselves.
    const double usualBorder = longStepFrom(allSteps);
    std::vector<FrameRange> groups;
    std::map<std::size_t, std::size_t> groupsBySize;
    for (const std::span<const FrameRange> own : runs) {
        const std::vector<double> steps = logStepsOf(own);
        const double border = own.size() < 2 * fewestGroups ? usualBorder : longStepFrom(steps);
        for (std::size_t first = 0, end = 1; first < own.size(); first = end++) {
            while (end < own.size() && steps[end - 1] < border)
                ++end;
            groups.push_back(own[first].joined(own[end - 1]));
            if (std::isfinite(border) && end - first > 1)
                ++groupsBySize[end - first];
        }
    }
    for (const auto& [usual, unused] : groupsBySize) {
        const auto leeway = static_cast<std::size_t>(sizeTolerance * usual);
        std::size_t regular = 0;
        for (auto size = groupsBySize.lower_bound(usual - leeway); size != groupsBySize.upper_bound(usual + leeway);
             ++size)
            regular += size->second;
        if (regular >= fewestRegular && regular >= regularShare * groups.size())
            return groups;
    }
    return {};
}

std::vector<FrameRange> echemesOf(const std::vector<FrameRange>& syllables, int sampleRate, double usualSeconds)
{
    const std::vector<FrameRange> runs = groupIntoEchemes(syllables, sampleRate);
    const std::vector<FrameRange> regular = regularGroups(syllables, sampleRate);
    if (usualSeconds <= 0 || syllables.empty())
        return !regular.empty() && typicalPeriod(regular) >= quickestEchemeSeconds * sampleRate ? regular : runs;

    // Where a chorus or missed syllables blur the pattern, the steps that are longer than both beside them still show
    // it.
    std::vector<FrameRange> paired{syllables.front()};
    for (std::size_t i = 1; i < syllables.size(); ++i) {
        const auto exceeds = [&](std::size_t other) {
            return other == 0 || other == syllables.size() || logStepTo(&syllables[i]) > logStepTo(&syllables[other]);
        };
        if ((exceeds(i - 1) && exceeds(i + 1)) || syllables[i].start - paired.back().end > usualSeconds * sampleRate)
            paired.push_back(syllables[i]);
        paired.back().end = syllables[i].end;
    }
    const std::array choices{regular.empty() ? paired : regular, runs, sequencesOf(runs), syllables};
    return *std::ranges::min_element(choices, {}, [&](const std::vector<FrameRange>& choice) {
        // Syllables by themselves, and steps that may be chance, have to fit better than the song's own pauses.
        const bool lastResort = &choice == &choices.back() || (&choice == &choices.front() && regular.empty());
        return octavesBetween(typicalLength(choice), usualSeconds * sampleRate) + (lastResort ? 0.5 : 0);
    });
}

std::vector<FrameRange> sequencesOf(const std::vector<FrameRange>& echemes)
{
    return joinedAcross(typicalGap(echemes) + periodsInPause * typicalPeriod(echemes), echemes);
}

} // namespace tymbal
