#include "engine/segment/levels/EdgeRule.h"

#include "engine/dsp/Levels.h"
#include "engine/dsp/Values.h"

namespace tymbal {
namespace {

/// A fifth of a peak this far above the noise is still twice the noise's amplitude.
constexpr double clearDb = 20;
/// A sound of fewer independent values has the shape of the filter, and not its own.
constexpr double fewestValues = 10;
/// The local peak lies between the edge and the sound's centre of energy, and no further from the edge than this.
constexpr double peakReachSeconds = 0.1;
/// The gap's quietest point is sought within these shares of the sound's length, outside and inside its rough edge.
constexpr double outerShare = 0.2;
constexpr double innerShare = 0.08;
/// An edge that faces a gap is not so far off as this, unless another sound has given the peak.
constexpr double furthestShare = 0.3;
constexpr int valuesForCentre = 32;

// The mean of some sounds is taken at so many points in each one's length, and as far outside it.
constexpr int pointsPerSound = 32;
constexpr int pointsOutside = 12;
constexpr std::size_t mostInMean = 200;
/// Noise hides the foot of a slope, by up to this share of a sound's length.
constexpr double hiddenFoot = 0.1;

// Two sounds meet in a valley if they are well above the noise and their gap is brief. These are shares of their
// lengths.
constexpr double valleyClearDb = 12;
constexpr double briefGap = 0.45;
constexpr double valleyReach = 0.22;
constexpr double valleySmoothing = 0.1;

class EdgePlacer {
public:
    EdgePlacer(const SongPower& power, double smoothing)
        : m_curve(power.smoothed(smoothing)),
          m_smoothing(smoothing),
          m_peakReach(peakReachSeconds * power.sampleRate),
          m_clear(power.noise * powerRatio(clearDb)),
          m_shortest(fewestValues / power.freedomHz * power.sampleRate)
    {
    }

    double centreOf(FrameRange sound) const
    {
        const int first = m_curve.indexAt(sound.start);
        const int last = m_curve.indexAt(sound.end);
        double energy = 0;
        double moment = 0;
        for (int i = first; i <= last; i += (last - first) / valuesForCentre + 1) {
            energy += m_curve.values[i];
            moment += double{m_curve.values[i]} * i;
        }
        return m_curve.frameAt(energy > 0 ? moment / energy : first);
    }

    /// `inwards` is 1 for the start and -1 for the end. `gap` is to the neighbour on that side.
    Frame edgeOf(FrameRange sound, double centre, int inwards, double gap) const
    {
        const Frame rough = inwards > 0 ? sound.start : sound.end;
        const auto length = static_cast<double>(sound.length());
        const double reach = std::min(length, m_peakReach);
        const auto valuesBetween = [&](double from, double to) {
            const int a = m_curve.indexAt(rough + inwards * from);
            const int b = m_curve.indexAt(rough + inwards * to);
            return std::span(m_curve.values).subspan(std::min(a, b), std::abs(a - b) + 1);
        };
        const float peak = largestOf(valuesBetween(0, std::min(std::abs(centre - rough) + m_smoothing, reach)));
        if (gap > 1 && (peak < m_clear || length < m_shortest))
            return rough;

        const double inner = innerShare * reach;
        const std::span<const float> near =
            valuesBetween(-std::min(outerShare * reach + m_smoothing, gap + inner), inner);
        const float* valley = &*std::ranges::min_element(near);
        const float edge = std::lerp(std::sqrt(std::max(*valley, 0.0F)), std::sqrt(peak), edgeShareOfPeak);
        const auto amplitude = [&](int i) { return std::sqrt(std::max(m_curve.values[i], 0.0F)); };
        const int last = m_curve.indexAt(rough + inwards * (gap > 1 ? furthestShare * reach : reach));
        const auto quietest = static_cast<int>(valley - m_curve.values.data());
        // Where the sound runs on past the end of the curve there is no gap, and no edge to find.
        if (near.data() == m_curve.values.data() && inwards > 0 && amplitude(0) > edgeShareOfPeak * std::sqrt(peak))
            return rough;
        if (&near.back() == &m_curve.values.back() && inwards < 0 &&
            amplitude(m_curve.size() - 1) > edgeShareOfPeak * std::sqrt(peak))
            return rough;
        for (int i = quietest; (last - i) * inwards > 0; i += inwards) {
            if (const float next = amplitude(i + inwards); next > edge) {
                const double part = (edge - amplitude(i)) / (next - amplitude(i));
                return std::llround(m_curve.frameAt(i + inwards * part));
            }
        }
        return rough;
    }

private:
    PowerCurve m_curve;
    double m_smoothing;
    double m_peakReach;
    float m_clear;
    double m_shortest;
};

} // namespace

void placeUsualEdges(const SongPower& power, std::vector<FrameRange>& sounds)
{
    const double length = typicalLength(sounds);
    const PowerCurve curve = power.smoothed(2 * length / pointsPerSound);
    const auto frameAt = [](FrameRange sound, double point) {
        return sound.start + (point - pointsOutside) / pointsPerSound * static_cast<double>(sound.length());
    };
    PowerCurve mean{.values = std::vector<float>(pointsPerSound + 2 * pointsOutside + 1)};
    double heard = 0;
    for (std::size_t n = 0; n < sounds.size(); n += (sounds.size() / mostInMean + 1) | 1) {
        std::array<float, pointsPerSound + 2 * pointsOutside + 1> own{};
        for (int point = 0; point < mean.size(); ++point)
            own[point] = std::sqrt(curve.at(frameAt(sounds[n], point)));
        addTo(mean.values, own, 1 / (meanOf(own) + std::sqrt(power.noise)));
        heard += toSeconds(sounds[n].length(), power.sampleRate) * power.freedomHz;
    }
    const std::vector<float> shape = mean.blurred().values;
    const auto peak = std::max_element(shape.begin() + pointsOutside + 2, shape.end() - pointsOutside - 2);
    const double foot = hiddenFoot * std::max(1 - fewestValues * power.sampleRate / (power.freedomHz * length), 0.0);
    const auto edge = [&](auto valley, int inwards) {
        const auto chance = static_cast<float>(*valley * 2 / std::sqrt(1 + heard * 4 / pointsPerSound));
        const float level =
            std::min(*valley + std::max(edgeShareOfPeak * (*peak - *valley), chance), (*valley + *peak) / 2);
        auto point = valley;
        while (point != peak && point[inwards] <= level)
            point += inwards;
        const double part = point == peak ? 0 : (level - *point) / (point[inwards] - *point);
        return static_cast<double>(point - shape.begin()) +
               inwards * (part - foot * pointsPerSound * std::min(2 * *valley / (*peak + 1e-30F), 1.0F));
    };
    const auto inner = pointsOutside + pointsPerSound / 4;
    const double start = edge(std::min_element(shape.begin(), std::min(peak, shape.begin() + inner)), 1);
    const double end = edge(std::min_element(std::max(peak, shape.end() - inner), shape.end()), -1);
    for (std::size_t n = 0; n < sounds.size(); ++n) {
        sounds[n] = {std::llround(frameAt(sounds[n], start)), std::llround(frameAt(sounds[n], end))};
        if (n > 0 && sounds[n].start < sounds[n - 1].end)
            sounds[n - 1].end = sounds[n].start = std::max(sounds[n].start, sounds[n - 1].start);
    }
    std::erase_if(sounds, [](FrameRange sound) { return sound.empty(); });
}

void meetInValleys(const SongPower& power, std::vector<FrameRange>& sounds)
{
    const PowerCurve curve = power.smoothed(valleySmoothing * typicalLength(sounds));
    const std::vector<FrameRange> rough = sounds;
    for (std::size_t i = 1; i < sounds.size(); ++i) {
        const FrameRange before = rough[i - 1];
        const FrameRange after = rough[i];
        if (after.start - before.end > briefGap * std::min(before.length(), after.length()))
            continue;
        const auto first = curve.values.begin() + curve.indexAt(before.end - valleyReach * before.length());
        const auto last = curve.values.begin() + curve.indexAt(after.start + valleyReach * after.length());
        const auto valley = std::min_element(first, last + 1);
        if (std::min(*first, *last) > power.noise * powerRatio(valleyClearDb))
            sounds[i - 1].end = sounds[i].start =
                std::clamp<Frame>(std::llround(curve.frameAt(static_cast<double>(valley - curve.values.begin()))),
                                  sounds[i - 1].start, after.end);
    }
    std::erase_if(sounds, [](FrameRange sound) { return sound.empty(); });
}

void placeEdges(const SongPower& power, double smoothing, std::vector<FrameRange>& sounds)
{
    const EdgePlacer placer(power, smoothing);
    double gapBefore = HUGE_VAL;
    for (std::size_t i = 0; i < sounds.size(); ++i) {
        const FrameRange rough = sounds[i];
        const double gapAfter =
            i + 1 < sounds.size() ? static_cast<double>(std::max<Frame>(sounds[i + 1].start - rough.end, 0)) : HUGE_VAL;
        const double centre = placer.centreOf(rough);
        const FrameRange placed{placer.edgeOf(rough, centre, 1, gapBefore), placer.edgeOf(rough, centre, -1, gapAfter)};
        sounds[i] = placed.empty() ? rough : placed;
        if (i > 0)
            sounds[i].start = std::max(sounds[i].start, sounds[i - 1].end);
        gapBefore = gapAfter;
    }
    std::erase_if(sounds, [](FrameRange sound) { return sound.empty(); });
}

} // namespace tymbal
