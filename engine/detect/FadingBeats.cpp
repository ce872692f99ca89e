#include "FadingBeats.h"

#include "Levels.h"

namespace tymbal {
namespace {

constexpr std::size_t shortestRun = 4;
constexpr double beatShare = 0.35;     ///< of the deviations that a burst needs when it is not expected
constexpr double faintDeviations = 12; ///< a run that ends on a clearer syllable than this ends there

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

class Follower {
public:
    Follower(const SongEnvelope& envelope, const Reading& reading)
        : m_envelope(envelope),
          m_reading(reading),
          m_scale(envelope.scales()[reading.scale]),
          m_fine(envelope.scales()[std::max<std::size_t>(reading.scale, 2) - 2])
    {
    }

    /// The beats beyond `run` in `direction` (-1 or 1), nearest first, that stay clear of the frame `limit`.
    std::vector<Burst> beyond(std::span<const Burst> run, int direction, double limit) const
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

        std::vector<Burst> beats;
        std::size_t kept = 0;
        double sum = 0;
        for (double centre = outermost.centre(); sum > -2.5;) {
            const double expected = centre + direction * period;
            if ((limit - expected) * direction < length / 2 + 0.1 * period)
                break;
            const double found = loudestNear(expected, 0.1 * period, length);
            centre = (expected + found) / 2;
            const float mean = meanAround(centre, length);
            if (mean > 3 * outermost.mean)
                break;
            beats.push_back({centre - length / 2, centre + length / 2, std::max(mean, 0.1F), std::max(mean, 0.1F),
                             m_scale.indexAt(centre - period / 2), m_scale.indexAt(centre + period / 2)});
            // Noise that swells lifts the gaps too.
            const float gap =
                std::max(meanAround(centre + direction * period / 2, std::max(period - length, 0.0) / 2), 0.0F);
            const double evidence = std::min<double>(deviationsOf(std::max(mean - gap / 3, -0.9F)), 12 * mean);
            sum += std::min(evidence - beatShare * m_reading.rule.height, 2.0);
            if (sum > 0) {
                kept = beats.size();
                sum = 0;
            }
        }
        beats.resize(kept);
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
    const Reading& m_reading;
    const Scale& m_scale;
    const Scale& m_fine;
};

} // namespace

void followFadingBeats(const SongEnvelope& envelope, const Reading& reading, std::vector<Burst>& syllables)
{
    const Follower follower(envelope, reading);
    std::vector<Burst> all;
    for (std::size_t first = 0, end = 1; first < syllables.size(); first = end++) {
        while (end < syllables.size() && syllables[end].centre() - syllables[end - 1].centre() < 1.4 * reading.period)
            ++end;
        const std::span run = std::span(syllables).subspan(first, end - first);
        if (run.size() >= shortestRun)
            std::ranges::reverse_copy(follower.beyond(run, -1, all.empty() ? 0 : all.back().end),
                                      std::back_inserter(all));
        all.insert(all.end(), run.begin(), run.end());
        if (run.size() >= shortestRun)
            std::ranges::copy(
                follower.beyond(run, 1, end < syllables.size() ? syllables[end].start : envelope.frames()),
                std::back_inserter(all));
    }
    syllables = std::move(all);
}

} // namespace tymbal
