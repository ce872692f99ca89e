#include "engine/segment/adaptive/SongCandidate.h"

#include "engine/segment/levels/SongPower.h"

namespace tymbal {
namespace {

/// The arguments of readBouts(): for rare bouts with brief pauses, for usual ones, and for faint ones.
struct BoutRule {
    double share;
    double shortestSeconds;
};
constexpr std::array boutRules{BoutRule{0.05, 0.04}, BoutRule{0.25, 0.1}, BoutRule{0.12, 0.25}};

// The rhythms whose beats are read.
constexpr int mostRhythms = 2;
constexpr double leastRepetition = 0.12;
constexpr double rivalRepetition = 0.2; ///< as a share of the best
constexpr double quickestBeatSeconds = 0.005;
constexpr double oneRhythmOctaves = 0.06;

// A scale with a finer step than this is read if the one above scored nearly as well as the best, or if it repeats.
constexpr double fineStepSeconds = 0.004;
constexpr float sureFit = 7.5F;
constexpr float promisingFit = 4;
constexpr double promisingRepetition = 0.1;

/// A reading's fit gains these shares of its song, and of what that lacks of 0.
constexpr float songSay = 0.2F;
constexpr float doubtSay = 0.7F;

// What the user's choices add to a score.
constexpr float lockedBandScore = 2;
constexpr float scorePerDoubledStrictness = -3;
constexpr double fitPerOctaveOffConvention = -40;
constexpr double temperatureOctaves = 0.4; ///< a period may lie so far from the user's at no cost
constexpr double conventionOctaves = 0.7;  ///< and a rhythm is sought so far from it

/// Those of the rhythms that repeat best, and of the one that the user calls syllables, in frames.
std::vector<double> periodsToTry(const SongEnvelope& envelope, std::vector<InnerRhythm> rhythms, double usualSeconds)
{
    std::ranges::stable_sort(rhythms, std::greater(), &InnerRhythm::repetition);
    const double least = std::max(leastRepetition, rivalRepetition * rhythms.front().repetition);
    std::vector<double> periods;
    for (const InnerRhythm& rhythm : rhythms) {
        // Neighbouring scales may find the same rhythm.
        const bool fresh = periods.empty() || octavesBetween(rhythm.period, periods.back()) > oneRhythmOctaves;
        if (std::ssize(periods) < mostRhythms && fresh && rhythm.repetition > least &&
            envelope.seconds(rhythm.period) > quickestBeatSeconds)
            periods.push_back(rhythm.period);
    }
    if (const double usual = usualSeconds * envelope.sampleRate; usual > 0) {
        const auto near = std::ranges::find_if(rhythms, [&](const InnerRhythm& rhythm) {
            return octavesBetween(rhythm.period, usual) < conventionOctaves;
        });
        periods.push_back(near == rhythms.end() ? usual : near->period);
    }
    return periods;
}

/// The better fit, and the better song once each has lost what its fit lacks of that.
ReadingScores joined(ReadingScores a, ReadingScores b)
{
    const float fit = std::max(a.fit, b.fit);
    return {fit, std::max(a.song + a.fit, b.song + b.fit) - fit};
}

} // namespace

SongCandidate::SongCandidate(const SceneSpectra& spectra, const SongBand& band, const DetectorChoices& choices)
    : envelope(spectra, band)
{
    const std::vector<InnerRhythm> rhythms = rhythmsOf(envelope);
    const ReadingMeter meter(envelope, rhythms, spectra);
    const double usualMs = band.middleHz() < flightToneHz ? 0 : 1000 * choices.syllablePeriodSeconds;
    // The user's convention chooses the reading, but has no say in whether there is a song.
    ReadingScores best;
    double chosenFit = -HUGE_VAL;
    const auto weigh = [&](Reading reading) {
        if (reading.sounds.empty())
            return -HUGE_VALF;
        ReadingScores scores = scoresOf(reading.kind, traits.emplace_back(meter.traitsOf(reading)));
        scores.fit += songSay * scores.song + doubtSay * std::min(scores.song, 0.0F);
        best = joined(best, scores);
        const double octaves = usualMs > 0 ? octavesBetween(traits.back().periodMs, usualMs) : 0;
        if (const double fit = scores.fit + fitPerOctaveOffConvention * std::max(octaves - temperatureOctaves, 0.0);
            fit > chosenFit) {
            chosenFit = fit;
            chosen = readings.size();
        }
        readings.push_back(std::move(reading));
        return scores.fit;
    };
    for (const auto [share, shortestSeconds] : boutRules)
        weigh(readBouts(envelope, share, shortestSeconds));
    for (const double period : periodsToTry(envelope, rhythms, usualMs / 1000))
        weigh(readBeats(envelope, period, choices.strictness));

    // The finest scales cost most. They are read only where a rhythm, clicks or the scale above promise something.
    const bool thorough = choices.thorough || usualMs > 0;
    const auto unsure = [&] { return thorough || best.song < sureScore || best.fit < sureFit; };
    float above = 0;
    for (std::size_t scale = envelope.scales.size(); scale-- > 0;) {
        const bool fine = envelope.seconds(envelope.scales[scale].step) < fineStepSeconds;
        const bool promising =
            above > best.fit - promisingFit || (unsure() && rhythms[scale].repetition > promisingRepetition);
        above = !fine || promising || thorough ? weigh(readBursts(envelope, scale, choices.strictness)) : -HUGE_VALF;
    }
    if (band.clicking && unsure())
        weigh(readClicks(envelope, choices.strictness));
    if (choices.smoothingSeconds > 0) {
        chosenFit = -HUGE_VAL;
        weigh(readBursts(envelope, envelope.scaleNear(choices.smoothingSeconds), choices.strictness));
    }
    score =
        best.song + (choices.band ? lockedBandScore : 0) + scorePerDoubledStrictness * std::log2(choices.strictness);
}

} // namespace tymbal
