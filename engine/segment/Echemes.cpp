#include "engine/segment/Detector.h"

namespace tymbal {
namespace {

constexpr double shortestPauseSeconds = 0.04;
constexpr double longestMissedSeconds = 0.17;
constexpr double longestGapSeconds = 0.5;

/// A gap from this length on, in frames, is a pause. There are at least two syllables.
double shortestPause(std::span<const FrameRange> syllables, int sampleRate)
{
    std::vector<double> gaps;
    std::vector<double> periods;
    for (std::size_t i = 1; i < syllables.size(); ++i) {
        gaps.push_back(static_cast<double>(syllables[i].start - syllables[i - 1].end));
        periods.push_back(static_cast<double>(syllables[i].start - syllables[i - 1].start));
    }
    std::ranges::sort(gaps);
    std::ranges::sort(periods);

    // Below the median, since in a song of two-syllable echemes half of the gaps are pauses.
    const std::size_t typical = gaps.size() * 2 / 5;
    // One missed syllable makes no pause. Long syllables are seldom missed, and their period says little.
    const double period = periods[typical];
    const double missed =
        std::min(1.5 * period, std::max(5 * gaps[typical], std::min(period, longestMissedSeconds * sampleRate)));
    double pause = std::max(gaps[typical] + missed, shortestPauseSeconds * sampleRate);

    // That length may still lie among the gaps within echemes, where they are ragged or of two kinds: move up while
    // they thin out.
    constexpr double step = 1.3;
    const auto gapsFrom = [&](double length) {
        return std::ranges::lower_bound(gaps, length * step) - std::ranges::lower_bound(gaps, length);
    };
    while (gapsFrom(pause) > 0 && gapsFrom(pause) < gapsFrom(pause / step))
        pause *= step;
    return std::min(pause, longestGapSeconds * sampleRate);
}

} // namespace

std::vector<FrameRange> groupIntoEchemes(std::span<const FrameRange> syllables, int sampleRate)
{
    const double pause = syllables.size() < 2 ? 0 : shortestPause(syllables, sampleRate);
    std::vector<FrameRange> echemes;
    for (const FrameRange syllable : syllables) {
        if (echemes.empty() || syllable.start - echemes.back().end >= pause)
            echemes.push_back(syllable);
        echemes.back().end = syllable.end;
    }
    return echemes;
}

} // namespace tymbal
