#include "engine/segment/levels/PulseFinding.h"

#include "engine/dsp/BandEnvelopes.h"
#include "engine/dsp/Levels.h"
#include "engine/segment/levels/Cutting.h"
#include "engine/segment/levels/EdgeRule.h"
#include "engine/segment/levels/InnerRhythm.h"

namespace tymbal {
namespace {

constexpr double stepSeconds = 0.00009;
constexpr double pieceSeconds = 10;
constexpr double marginSeconds = 0.03;
constexpr int passbandSteps = 12;

constexpr double quickestSeconds = 0.0005;
constexpr double slowestSeconds = 0.04;
constexpr double leastRepetition = 0.15;
constexpr double valleyDb = 9; ///< a shallower gap between two sounds is full of pulses too
constexpr double leastDepth = 0.1;
constexpr double edgeSmoothingPerPeriod = 0.12;
/// Valleys count where they part the typical sound into so many.
constexpr double fewestParts = 2.5;
/// Noise, and so a rasp, changes by about a third from one independent value to the next, and a pure tone hardly at
/// all.
constexpr double roughestTone = 0.18;
constexpr double longestStrokeSeconds = 0.3;

/// The median change of the amplitude in the middle of the sounds, from one independent value to the next.
double roughness(const SongPower& power, const std::vector<FrameRange>& sounds)
{
    const double step = std::max<double>(power.sampleRate / power.freedomHz, power.curve.step);
    std::vector<float> changes;
    for (const FrameRange sound : sounds) {
        for (int i = 0; i < sound.length() / step / 2; ++i) {
            const double frame = sound.start + sound.length() / 4.0 + i * step;
            const float a = std::sqrt(power.curve.at(frame));
            const float b = std::sqrt(power.curve.at(frame + step));
            changes.push_back(a + b > 0 ? 2 * std::abs(a - b) / (a + b) : 0);
        }
    }
    return quantileOf(std::move(changes), 0.5);
}

/// A cicada's pulses run on through the valleys between its syllables.
std::vector<FrameRange> joinedWhereLoud(const PowerCurve& curve, const std::vector<FrameRange>& sounds)
{
    const auto meanIn = [&](Frame start, Frame end) {
        const int first = curve.indexAt(start);
        return meanOf(std::span(curve.values).subspan(first, curve.indexAt(end) - first + 1));
    };
    std::vector<FrameRange> joined;
    for (const FrameRange sound : sounds) {
        if (!joined.empty() && sound.start - joined.back().end < 2 * sound.length() &&
            meanIn(joined.back().end, sound.start) > powerRatio(-valleyDb) * meanIn(sound.start, sound.end))
            joined.back().end = sound.end;
        else
            joined.push_back(sound);
    }
    return joined;
}

/// Without the scraps that are briefer than the smoothing.
std::vector<FrameRange> withEdges(const SongPower& power, double smoothing, std::vector<FrameRange> parts)
{
    placeEdges(power, smoothing, parts);
    std::erase_if(parts, [&](FrameRange scrap) { return scrap.length() < smoothing; });
    return parts;
}

/// Flat over `band`, with slopes that do not ring.
Passband passbandOver(Band band, int sampleRate)
{
    Passband passband{band.widthHz() / passbandSteps};
    for (int i = 0; (i - 1) * passband.stepHz < std::min(band.highHz, sampleRate / 2.0); ++i)
        passband.gains.push_back(i * passband.stepHz >= band.lowHz && i > 0 ? 1 : 0);
    passband.gains.back() = 0;
    return passband;
}

} // namespace

std::vector<FrameRange> pulsesOf(const SongPower& power, const std::vector<FrameRange>& sounds)
{
    const double length = typicalLength(sounds);
    const InnerRhythm rhythm = strongestRhythm(power, sounds, quickestSeconds * power.sampleRate,
                                               std::min(length / 2, slowestSeconds * power.sampleRate));
    if (rhythm.repetition > leastRepetition && rhythm.depth > leastDepth) {
        std::vector<FrameRange> pulses = cutByPeriod(power, joinedWhereLoud(power.curve, sounds), rhythm.period);
        return withEdges(power, edgeSmoothingPerPeriod * rhythm.period, std::move(pulses));
    }
    // The valleys of a long song that keeps no time are those of a chorus, or of its echoes.
    if (length > longestStrokeSeconds * power.sampleRate)
        return {};
    const double smoothing = smoothingAgainstNoise(power);
    std::vector<FrameRange> parts = cutAtValleys(power, sounds, smoothing);
    if (length > fewestParts * typicalPeriod(parts) && parts.size() > fewestParts * sounds.size())
        return withEdges(power, smoothing / 2, std::move(parts));
    const bool single = length < 2 * smoothing || roughness(power, sounds) < roughestTone;
    return single ? sounds : std::vector<FrameRange>();
}

std::vector<FrameRange> findPulses(AudioReader& audio, int channel, Band band, const std::vector<FrameRange>& sounds,
                                   const Progress& progress)
{
    const AudioFormat& format = audio.format();
    const Frame piece = toFrames(pieceSeconds, format.sampleRate);
    const Frame margin = toFrames(marginSeconds, format.sampleRate);
    const Passband passband = passbandOver(band, format.sampleRate);
    std::vector<FrameRange> pieces;
    for (const FrameRange sound : sounds) {
        const Frame count = (sound.length() + piece - 1) / piece;
        for (Frame i = 0; i < count; ++i)
            pieces.push_back(
                {sound.start + sound.length() * i / count, sound.start + sound.length() * (i + 1) / count});
    }

    std::vector<FrameRange> pulses;
    BandEnvelopes envelopes;
    for (auto first = pieces.begin(); first != pieces.end();) {
        progress.check();
        const auto end = std::ranges::upper_bound(first, pieces.end(), first->start + piece, {}, &FrameRange::end);
        const FrameRange read = FrameRange{first->start - margin, end[-1].end + margin}.within(format.whole());
        envelopes.load(audio.read(read, channel), format.sampleRate);
        PowerCurve curve = envelopes.envelope(passband, stepSeconds);
        curve.firstCentre += read.start;
        // The sounds were told from the noise when they were found.
        for (FrameRange pulse : pulsesOf({curve, format.sampleRate, passband.freedomHz(), 0}, {first, end})) {
            pulse.start = std::max(pulse.start, pulses.empty() ? 0 : pulses.back().end);
            if (!pulse.empty())
                pulses.push_back(pulse);
        }
        progress.advance(static_cast<double>(end - first) / pieces.size());
        first = end;
    }
    if (pieces.empty())
        progress.advance(1);
    return pulses;
}

} // namespace tymbal
