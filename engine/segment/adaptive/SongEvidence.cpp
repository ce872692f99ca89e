#include "engine/segment/adaptive/SongEvidence.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/Candidate.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr double longSeconds = 0.3;
constexpr double noEvidence = -10;

/// How far the bursts stand out in their own band, and not in those beside it as well.
double ownGainDb(const Candidate& candidate)
{
    return std::max<double>(candidate.timbre.gainDb - candidate.timbre.spillDb, candidate.snrDb - 4);
}

/// The further a sound stands above the noise, the less else it has to prove.
double spareDb(const Candidate& candidate)
{
    return std::max(candidate.snrDb - 12, 0.0);
}

/// One insect sings at one level; drops and gusts come in all sizes.
double unevennessDb(const Candidate& candidate)
{
    std::vector<float> means;
    means.reserve(candidate.series.leading.size());
    for (const Burst& burst : candidate.series.leading)
        means.push_back(burst.mean);
    return inDecibels(quantileOf(means, 0.85) / quantileOf(means, 0.25));
}

/// A thin line that lasts. One that never stops is hum, unless it is the loudest sound there is.
double asFlightTone(const Candidate& candidate)
{
    const Timbre& timbre = candidate.timbre;
    const bool hum = candidate.envelope.ceaseless() && (timbre.loudestBelowDb > -3 || candidate.snrDb < 8);
    if (hum || timbre.widthHz > 0.1 * timbre.peakHz + 60 + 5 * spareDb(candidate) || candidate.lengthSeconds < 0.12)
        return noEvidence;
    return std::min({timbre.crestDb - 5.0, ownGainDb(candidate) - 6, candidate.snrDb - 5, 40 * candidate.coverage,
                     9 - unevennessDb(candidate) + spareDb(candidate)});
}

/// Whether it is a thin, lasting line above louder sound, as from a turbine.
bool whines(const Candidate& candidate)
{
    const Timbre& timbre = candidate.timbre;
    const double blurHz = 3.2 * candidate.song.summary->binHz();
    return candidate.lengthSeconds > 0.1 && timbre.loudestBelowDb > (candidate.snrDb < 12 ? -2 : 0) &&
           timbre.widthHz < 0.03 * timbre.peakHz + blurHz;
}

/// A hump in the spectrum, at an even level, that is neither a turbine's whine nor wider than any insect's song. Or
/// bouts that stop cleanly, in their own band alone: gusts and engines swell the lower frequencies too.
double asLongSong(const Candidate& candidate)
{
    const Timbre& timbre = candidate.timbre;
    const bool ceaseless = candidate.envelope.ceaseless();
    if (ceaseless && (candidate.song.coreHz > 1.1 * timbre.peakHz || (whines(candidate) && timbre.loudestBelowDb > 10)))
        return noEvidence;
    const double uneven = 5 - unevennessDb(candidate) + spareDb(candidate);
    const double asHump = std::min({timbre.crestDb - 3 + spareDb(candidate), ownGainDb(candidate) - 4,
                                    candidate.snrDb - (ceaseless ? 6 : 3), uneven}) -
                          (whines(candidate) ? 8 : 0);
    const double asBouts =
        std::min(1.5 * (timbre.pauseDb - timbre.spillBelowDb - (whines(candidate) ? 7.5 : 5)), uneven);
    return std::max(asHump, asBouts);
}

/// Whether it beats slowly from end to end, as rotors and engines do.
bool beatsLikeAMachine(const Candidate& candidate)
{
    const BurstSeries& series = candidate.series;
    const double period = candidate.envelope.seconds(series.period);
    // The fainter the beats, the more of them are missed.
    const bool faint = candidate.snrDb < 8.5;
    if (period < 0.05 || period > 0.26 || candidate.lengthSeconds < 0.012 ||
        series.bursts.size() * series.period < (faint ? 0.45 : 0.65) * candidate.envelope.frames())
        return false;
    std::size_t pauses = 0;
    for (std::size_t i = 1; i < series.bursts.size(); ++i)
        pauses += series.bursts[i].centre() - series.bursts[i - 1].centre() > 2.4 * series.period ? 1 : 0;
    return pauses <= series.bursts.size() / 50 || faint;
}

/// A rotor's swish is broad too, but does not keep within a band.
bool isBuzz(const Candidate& candidate)
{
    return candidate.timbre.widthHz > candidate.timbre.peakHz / 4 && candidate.timbre.spillDb < 1.5;
}

/// Noise seldom keeps time, and all but never quickly.
double asRhythm(const Candidate& candidate)
{
    const double standing =
        candidate.lengthSeconds < 0.045
            ? std::max(ownGainDb(candidate) + 1, candidate.snrDb) - 3.5
            : std::max(candidate.timbre.gainDb - candidate.timbre.spillDb - 4.0, candidate.snrDb - 8.5);
    return std::min(standing, candidate.series.rhythm / 3 + spareDb(candidate) / 4);
}

/// As chirps of two or three syllables are, when noise blurs them.
bool nearlyRhythmic(const BurstSeries& series)
{
    return series.leading.size() >= 15 && series.rhythm > -0.25 * series.leading.size();
}

/// Clicks and bursts out of time have to be somewhat alike, or loud.
double asScatteredBursts(const Candidate& candidate)
{
    const BurstSeries& series = candidate.series;
    const auto count = static_cast<double>(series.leading.size());
    const double deviations = candidate.envelope.deviationsOf(
        powerRatio(candidate.snrDb), candidate.lengthSeconds * candidate.envelope.sampleRate());
    const double even =
        std::min(4.5 - unevennessDb(candidate), 2.0 * inDecibels((1 + series.level) / series.threshold) - 5);
    // Drops and crackles do not last this long, and gusts do not keep to a band.
    const bool sustained = count >= 3 && candidate.lengthSeconds > 0.1;
    const double alike =
        std::max({4 * (series.rhythm / count + 0.9), count < 6 ? noEvidence : even, (candidate.snrDb - 10.5) / 2,
                  sustained ? candidate.timbre.pauseDb - candidate.timbre.spillDb - 7 : noEvidence});
    const double evidence =
        std::min({candidate.timbre.crestDb + std::max(candidate.snrDb - 18, 0.0) -
                      (candidate.lengthSeconds > 0.008 ? 1 : -2),
                  ownGainDb(candidate) - 4, deviations - 6, candidate.snrDb - (nearlyRhythmic(series) ? 3 : 7),
                  count / 2 + spareDb(candidate) / 4, alike}) -
        (whines(candidate) ? 8 : 0.9);
    // Only the clearest are marked beside another singer.
    const bool clear = candidate.timbre.crestDb > 8 && ((candidate.snrDb > 20 && count >= 3) || nearlyRhythmic(series));
    return clear ? evidence : std::min(evidence, 1.8 + evidence / 50);
}

/// Rotors and dripping gutters tick in time too, but over a wider band than their own. On steeply falling noise clicks
/// make no crest, but nor does the splatter of lower ones, so these count only where nothing better is heard.
double asClicks(const Candidate& candidate)
{
    const double shape = std::max(candidate.timbre.crestDb - 0.5, std::min(ownGainDb(candidate) - 9, 2.0));
    return std::min({(candidate.series.rhythm - 11) / 3, shape, ownGainDb(candidate) - 3});
}

double correlation(const SongEnvelope& a, const SongEnvelope& b, double seconds)
{
    const Scale& first = a.scales()[a.scaleNear(seconds)];
    const Scale& second = b.scales()[b.scaleNear(seconds)];
    std::vector<float> x(first.size());
    std::vector<float> y(first.size());
    for (int i = 0; i < first.size(); ++i) {
        x[i] = std::sqrt(first.values[i]);
        y[i] = std::sqrt(second.values[second.indexAt(first.frameAt(i))]);
    }
    return correlationOf(x, y);
}

} // namespace

double songEvidence(const Candidate& candidate, bool chose)
{
    double evidence = candidate.series.clicks                 ? asClicks(candidate)
                      : candidate.lengthSeconds > longSeconds ? asLongSong(candidate)
                      : candidate.series.rhythmic()           ? asRhythm(candidate)
                                                              : asScatteredBursts(candidate);
    if (!isBuzz(candidate) && beatsLikeAMachine(candidate))
        evidence = std::min({evidence, std::max(candidate.snrDb - candidate.timbre.spillDb, ownGainDb(candidate)) - 9,
                             candidate.snrDb - 9.3});
    if (chose)
        return std::max(evidence, candidate.envelope.ceaseless() ? noEvidence : candidate.snrDb - 10) + 2;
    if (candidate.timbre.peakHz >= flightToneHz)
        return evidence;
    // Thuds and gusts are low too, so anything else down there counts only where nothing better is heard.
    const bool pulsedTone =
        candidate.series.rhythmic() && candidate.timbre.crestDb > 6 && !beatsLikeAMachine(candidate);
    const double asOther = std::min({evidence, candidate.snrDb - (pulsedTone ? 9 : 25), 1.0});
    return std::max(asFlightTone(candidate), candidate.envelope.ceaseless() ? noEvidence : asOther);
}

bool isConvincing(const Candidate& candidate, double evidence)
{
    if (candidate.series.clicks)
        return evidence > 2.5 && candidate.series.rhythm > 60;
    if (candidate.snrDb < 16 && !isBuzz(candidate) && beatsLikeAMachine(candidate))
        return false;
    return evidence > (candidate.series.rhythmic() ? 2.5 : nearlyRhythmic(candidate.series) ? 2.2 : 3.5);
}

bool sameSinger(const Candidate& a, const Candidate& b)
{
    // A cricket may well sing within the band of a grasshopper.
    const bool unlike = a.series.rhythmic() && b.series.rhythmic() && a.song.tonal() != b.song.tonal() &&
                        std::abs(std::log(a.timbre.peakHz / b.timbre.peakHz)) > 0.25;
    if (!unlike && (a.song.holds(b.timbre.peakHz) || b.song.holds(a.timbre.peakHz)))
        return true;
    const bool ceaseless = a.envelope.ceaseless() && b.envelope.ceaseless();
    const double bySyllable = correlation(a.envelope, b.envelope, 0.008);
    const double byEcheme = correlation(a.envelope, b.envelope, 0.07);
    if (a.series.rhythmic() && b.series.rhythmic()) {
        const bool samePace = std::abs(std::log(a.series.period / b.series.period)) < 0.05;
        // A sharp onset makes a click in other bands.
        if (a.series.clicks != b.series.clicks && (samePace || byEcheme > 0.5))
            return true;
        return bySyllable > (samePace ? 0.3 : 0.5) || (samePace && ceaseless && std::min(a.snrDb, b.snrDb) > 15) ||
               (byEcheme > 0.8 && std::abs(a.energyDb() - b.energyDb()) > 6);
    }
    // Unbroken sounds have little to correlate, and a far fainter one is most likely the other's skirt.
    const bool skirt = ceaseless && std::abs(a.energyDb() - b.energyDb()) > 10;
    return bySyllable > 0.45 || byEcheme > 0.55 || skirt;
}

} // namespace tymbal
