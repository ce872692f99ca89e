#include "engine/segment/adaptive/syllables/FadingBeats.h"

#include "engine/dsp/Levels.h"

namespace tymbal {
namespace {

constexpr std::size_t shortestRun = 4;
constexpr double beatShare = 0.3;      ///< of the deviations that a burst needs when it is not expected
constexpr double faintDeviations = 12; ///< a run that ends on a clearer syllable than this ends there
constexpr double surestBeat = 3.5;     ///< in deviations; more may be a drop
constexpr double mostLent = 2;         ///< of the deviations by which a beat speaks for those of other runs
constexpr float priorGaps = 3;         ///< the noise floor counts for as much as this many gaps

/// Where a syllable is due.
struct Beat {
    Burst burst;
    double evidence = 0; ///< the deviations by which it stands above the noise
};

/// Whether the run grows softer in `direction`, by more than its syllables differ by chance.
bool fades(std::span<const Burst> run, int direction)
{
    const auto levelOf = [](std::span<const Burst> part) {
        double sum = 0;
        for (const Burst& burst : part)
            sum += std::log(burst.peak) / part.size();
        return sum;
    };
    const std::size_t third = (run.size() + 1) / 3;
    const double outer = levelOf(direction < 0 ? run.first(third) : run.last(third));
    return std::max(levelOf(run.subspan(third, third)), levelOf(direction < 0 ? run.last(third) : run.first(third))) -
               outer >
           std::log(1.8);
}

class BeatFollower {
public:
    BeatFollower(const SongEnvelope& envelope, const BurstSeries& series)
        : m_envelope(envelope),
          m_scale(envelope.scales()[series.scale]),
          m_fine(envelope.scales()[std::max<std::size_t>(series.scale, 2) - 2])
    {
    }

    /// The beats beyond `run` in `direction` (-1 or 1), nearest first, that stay clear of the frame `limit`. They go on
    /// some way into mere noise.
    std::vector<Beat> beyond(std::span<const Burst> run, int direction, double limit) const
    {
        const Burst& outermost = direction < 0 ? run.front() : run.back();
        std::vector<double> lengths;
        for (const Burst& burst : run)
            lengths.push_back(burst.length());
        const double length = quantileOf(lengths, 0.5);
        const double period = (run.back().centre() - run.front().centre()) / (run.size() - 1);
        const auto deviationsOf = [&](float mean) { return m_envelope.deviationsOf(mean, length); };
        if (!fades(run, direction) || (deviationsOf(outermost.mean) > faintDeviations && outermost.mean > 4))
            return {};

        std::vector<Beat> beats;
        double sum = 0;
        float gaps = priorGaps;
        for (double centre = outermost.centre(); sum > -6;) {
            const double expected = centre + direction * period;
            if ((limit - expected) * direction < length / 2 + 0.1 * period)
                break;
            centre = std::lerp(expected, loudestNear(expected, 0.1 * period, length), 0.3);
            // A long crescendo lifts the noise floor, which its gaps then lie below.
            const float left = 1 + meanAround(centre + direction * period / 2, std::max(period - length, 0.0) / 2);
            gaps += left;
            const float noise = std::min(gaps / (beats.size() + 1 + priorGaps) * 1.1F, 1.0F);
            const float mean = (1 + meanAround(centre, length)) / noise - 1;
            if (mean > 3 * std::max(outermost.mean, 2.0F))
                break;
            // Noise that swells lifts the gaps too.
            const float gap = std::max(left - 1, 0.0F);
            const double evidence =
                std::min<double>({deviationsOf(std::max(mean - gap / 3, -0.9F)), 12 * mean, surestBeat});
            beats.push_back({{centre - length / 2, centre + length / 2, std::max(mean, 0.1F), std::max(mean, 0.1F),
                              m_scale.indexAt(centre - period / 2), m_scale.indexAt(centre + period / 2)},
                             evidence});
            sum = std::min(sum + evidence - 1, 0.0);
        }
        return beats;
    }

private:
    float meanAround(double centre, double length) const
    {
        const int first = m_fine.indexAt(centre - length / 2);
        const int end = m_fine.indexAt(centre + length / 2) + 1;
        return meanOf(std::span(m_fine.values).subspan(first, end - first)) - 1;
    }

    double loudestNear(double centre, double reach, double length) const
    {
        const auto places = {centre, centre - reach / 2, centre + reach / 2, centre - reach, centre + reach};
        return std::ranges::max(places, {}, [&](double place) { return meanAround(place, length); });
    }

    const SongEnvelope& m_envelope;
    const Scale& m_scale;
    const Scale& m_fine;
};

/// A run of syllables in step, and the beats beyond its soft end.
struct Run {
    std::span<const Burst> heard;
    std::vector<Beat> beats;
};

/// A singer repeats its echeme, so a beat too faint to be sure of is borne out by the same beat of the other runs,
/// counted from their loud ends. This drops the beats beyond the last that the evidence still favours.
void keepBorneOut(std::vector<Run>& runs, double needed)
{
    std::vector<double> sums;
    int fading = 0;
    for (const Run& run : runs) {
        if (run.beats.empty())
            continue;
        ++fading;
        sums.resize(std::max(sums.size(), run.heard.size() + run.beats.size()));
        for (std::size_t i = 0; i < run.heard.size() + run.beats.size(); ++i)
            sums[i] += i < run.heard.size() ? mostLent : std::min(run.beats[i - run.heard.size()].evidence, mostLent);
    }
    const double othersShare = 0.6 * (fading - 1) / (fading + 1);
    // A mean over runs varies less in noise than one beat does, so it has less to prove.
    needed *= 1 - 0.7 * othersShare;
    for (Run& run : runs) {
        std::size_t kept = 0;
        double sum = 0;
        for (std::size_t i = 0; i < run.beats.size() && sum > -2.5; ++i) {
            const double own = run.beats[i].evidence;
            const double others = (sums[run.heard.size() + i] - std::min(own, mostLent)) / std::max(fading - 1, 1);
            sum += std::lerp(own, others, othersShare) - needed;
            if (sum > 0) {
                kept = i + 1;
                sum = 0;
            }
        }
        run.beats.resize(kept);
    }
}

/// Adds the beats on one side of each run. Where one falls on a stray syllable, the louder stays.
void follow(const BeatFollower& follower, const BurstSeries& series, int direction, double frames,
            std::vector<Burst>& syllables)
{
    std::vector<Run> runs;
    for (std::size_t first = 0, end = 1; first < syllables.size(); first = end++) {
        while (end < syllables.size() && syllables[end].centre() - syllables[end - 1].centre() < 1.4 * series.period)
            ++end;
        if (end - first >= shortestRun)
            runs.push_back({std::span(syllables).subspan(first, end - first), {}});
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const double limit = direction < 0 ? (i == 0 ? 0 : runs[i - 1].heard.back().end)
                                           : (i + 1 == runs.size() ? frames : runs[i + 1].heard.front().start);
        runs[i].beats = follower.beyond(runs[i].heard, direction, limit);
    }
    keepBorneOut(runs, beatShare * series.rule.height);

    std::vector<Burst> beats;
    for (const Run& run : runs)
        std::ranges::transform(run.beats, std::back_inserter(beats), &Beat::burst);
    std::ranges::sort(beats, {}, &Burst::start);
    std::vector<Burst> all;
    std::ranges::merge(syllables, beats, std::back_inserter(all), {}, &Burst::centre, &Burst::centre);
    syllables.clear();
    for (const Burst& burst : all) {
        if (syllables.empty() || burst.centre() - syllables.back().centre() > 0.6 * series.period ||
            burst.start > syllables.back().end)
            syllables.push_back(burst);
        else if (burst.mean > syllables.back().mean)
            syllables.back() = burst;
    }
}

} // namespace

void followFadingBeats(const SongEnvelope& envelope, const BurstSeries& series, std::vector<Burst>& syllables)
{
    const BeatFollower follower(envelope, series);
    for (const int direction : {-1, 1})
        follow(follower, series, direction, envelope.frames(), syllables);
}

} // namespace tymbal
