#include "engine/segment/adaptive/bands/Announcement.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/levels/SongPower.h"

namespace tymbal {
namespace {

constexpr Band vowels{250, 2200};
/// A word is this far above what its band stays below for half of the time, and above the mean of all that is higher.
constexpr double leastRiseDb = 20;
/// Words that were recorded elsewhere may have a hush around them that is this far below it.
constexpr double hushDb = 15;
constexpr double longestBreathSeconds = 0.5;
constexpr double marginSeconds = 0.15;
/// An announcement lasts so long, lies so near to an end, and leaves so much.
constexpr double leastSeconds = 1;

} // namespace

FrameRange withoutAnnouncement(const SceneSpectra& spectra)
{
    const int rate = spectra.sound.sampleRate();
    const FrameRange whole{0, spectra.frames};
    const PowerCurve low = spectra.quick.powerIn(vowels);
    const float usual = roughQuantileOf(low.values, 0.5);
    float least = usual * powerRatio(leastRiseDb);
    if (largestOf(low.values) <= least)
        return whole;
    least = std::max(least, meanOf(spectra.quick.powerIn({vowels.highHz, HUGE_VAL}).values));
    std::vector<FrameRange> words;
    for (int i = 0; i < low.size(); ++i) {
        if (low.values[i] > least)
            words.push_back({i * low.step, (i + 1) * low.step});
    }
    const Frame second = toFrames(leastSeconds, rate);
    const Frame margin = toFrames(marginSeconds, rate);
    FrameRange left = whole;
    for (const FrameRange spoken : joinedAcross(longestBreathSeconds * rate, words)) {
        if (spoken.length() > second && spoken.start < second)
            left.start = spoken.end + margin;
        else if (spoken.length() > second && spoken.end > whole.end - second)
            left.end = spoken.start - margin;
    }
    const auto hasHush = [&](Frame start) {
        const auto first = low.values.begin() + low.indexAt(start);
        return *std::min_element(first, low.values.begin() + low.indexAt(start + margin) + 1) <
               usual * powerRatio(-hushDb);
    };
    while (left.start > 0 && !left.empty() && hasHush(left.start))
        left.start += low.step;
    while (left.end < whole.end && !left.empty() && hasHush(left.end - margin))
        left.end -= low.step;
    return left.length() < second ? whole : left;
}

} // namespace tymbal
