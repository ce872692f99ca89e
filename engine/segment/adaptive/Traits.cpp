#include "engine/segment/adaptive/Traits.h"

#include "engine/dsp/Levels.h"
#include "engine/dsp/Values.h"

#include <numeric>
#include <utility>

namespace tymbal {
namespace {

constexpr std::size_t mostSampled = 64;
/// The quantiles that are typical: of lengths, among which are scraps, and of steps, among which are pauses.
constexpr double typicalOfLengths = 0.6;
constexpr double typicalOfSteps = 0.4;
constexpr double mostOfChanges = 0.7;
constexpr std::pair spreadOfSounds{0.2, 0.85};
constexpr std::pair spreadOfSteps{0.15, 0.75};
constexpr double overlongRatio = 1.6;

// A sound's dip is sought at so many points, which keep clear of its ends by a share of its length.
constexpr int pointsWithin = 8;
constexpr double endShare = 0.18;
constexpr double dipQuantile = 0.15;
constexpr float chanceDip = 0.5F; ///< the deviations of the noise that are let off
constexpr double dipSmoothingsPerSound = 12;

constexpr double inStepTolerance = 0.13;
constexpr double periodsInPause = 1.7;
constexpr double valleySeconds = 0.005;
constexpr float chanceValley = 1.5F; ///< the deviations by which a rasp dips of itself
constexpr double loneSoundGapSeconds = 1;
constexpr double excessSeconds = 0.015;
constexpr float excessDeviations = 2;

constexpr double quickestSyllableSeconds = 0.0105;
constexpr double slowestPulseSeconds = 0.016;
constexpr double slowestSyllableSeconds = 0.25;
/// Periods within this ratio are one rhythm.
constexpr double samePace = 1.3;

constexpr Band thudBand{250, 1500};
constexpr float trackFloor = 0.5F;   ///< of the noise, so that its chance dips count for little
constexpr float leastRiseDb = 0.65F; ///< that a share is taken of
constexpr float leastRestShare = 0.02F;

/// The `share` quantile of `measure` over an even sample of the indices from `first` up to `end`; 0 for none.
float sampled(std::size_t first, std::size_t end, double share, const auto& measure)
{
    std::array<float, mostSampled> values{};
    std::size_t count = 0;
    for (std::size_t i = first; i < end; i += ((end - first) / mostSampled + 1) | 1)
        values[count++] = std::max(static_cast<float>(measure(i)), 0.0F);
    return roughQuantileOf(std::span(values).first(count), share);
}

/// The ratio of the two quantiles; 1 for none.
float spread(std::size_t first, std::size_t end, std::pair<double, double> shares, const auto& measure)
{
    return first < end ? sampled(first, end, shares.second, measure) / sampled(first, end, shares.first, measure) : 1;
}

Traits traitsOfBand(const SongEnvelope& envelope, const LevelSpectrum& levels)
{
    const SongBand& song = envelope.song;
    const auto against = [&](Band other, std::size_t share) {
        return inDecibels(static_cast<float>(levels.powerIn(other, share) / levels.powerIn(song.band, share)));
    };
    const Band all{std::min(2 * flightToneHz, song.band.lowHz / 2), HUGE_VAL};
    return {.pitchKhz = static_cast<float>(song.middleHz() / 1000),
            .breadth = song.breadth(),
            .loudest = song.loudest ? 1.0F : 0.0F,
            .outshoneDb = std::min(against(all, LevelSpectrum::pausing), against(all, LevelSpectrum::rare)),
            .drownedDb = against({0, song.band.lowHz}, LevelSpectrum::pausing),
            .humpDb = inDecibels(envelope.hump)};
}

void addSoundTraits(Traits& traits, const Reading& reading, const SongEnvelope& envelope)
{
    const std::vector<HeardSound>& sounds = reading.sounds;
    const Scale& scale = envelope.scales[reading.scale];
    const std::size_t count = sounds.size();
    const auto lengthOf = [&](std::size_t i) { return sounds[i].length(); };
    const auto heightOf = [&](std::size_t i) { return sounds[i].height; };
    const float length = sampled(0, count, typicalOfLengths, lengthOf);
    const float height = sampled(0, count, 0.5, heightOf);
    traits.lengthMs = static_cast<float>(1000 * envelope.seconds(length));
    traits.heightDb = 2 * inDecibels(height / reading.silence);
    traits.deviations = height / scale.spread;
    traits.blur = static_cast<float>(scale.step) / length;
    const Scale& finer =
        envelope.scales[std::min(envelope.scaleNear(envelope.seconds(length) / dipSmoothingsPerSound), reading.scale)];
    const auto shareAt = [&](std::size_t i, std::size_t point) {
        const double part = std::lerp(endShare, 1 - endShare, (point + 0.5) / pointsWithin);
        const float value = finer.values[finer.indexAt(sounds[i].start + part * lengthOf(i))];
        return (value + chanceDip * finer.spread - reading.silence) / heightOf(i);
    };
    traits.dip = 1 - sampled(0, count * pointsWithin, dipQuantile,
                             [&](std::size_t n) { return shareAt(n / pointsWithin, n % pointsWithin); });
    std::array<float, pointsWithin> shape{};
    for (std::size_t i = 0; i < count; i += (count / mostSampled + 1) | 1) {
        for (std::size_t point = 0; point < shape.size(); ++point)
            shape[point] += std::max(shareAt(i, point), finer.spread / heightOf(i));
    }
    for (auto point = shape.begin() + 1; point + 1 != shape.end(); ++point) {
        const float crest =
            std::min(*std::max_element(shape.begin(), point), *std::max_element(point + 1, shape.end()));
        traits.waist = std::max(traits.waist, 1 - *point / crest);
    }

    traits.count = static_cast<float>(count);
    traits.lengthChange = sampled(1, count, mostOfChanges, [&](std::size_t i) {
        return std::abs(lengthOf(i) - lengthOf(i - 1)) / (lengthOf(i) + lengthOf(i - 1));
    });
    traits.lengthSpreadOctaves = std::log2(spread(0, count, spreadOfSounds, lengthOf));
    traits.heightSpreadDb = 2 * inDecibels(spread(0, count, spreadOfSounds, heightOf));
    double total = 0;
    double overlong = 0;
    for (const HeardSound& sound : sounds) {
        total += sound.length();
        overlong += std::max(sound.length() - overlongRatio * length, 0.0);
    }
    traits.overlongShare = static_cast<float>(overlong / total);
    traits.coverage = static_cast<float>(total / envelope.frames);
}

void addRhythmTraits(Traits& traits, const Reading& reading, const SongEnvelope& envelope)
{
    const std::vector<HeardSound>& sounds = reading.sounds;
    const Scale& scale = envelope.scales[reading.scale];
    const std::size_t count = sounds.size();
    const auto stepTo = [&](std::size_t i) { return sounds[i].centre() - sounds[i - 1].centre(); };
    const auto gapTo = [&](std::size_t i) { return sounds[i].start - sounds[i - 1].end; };
    const double gap = count < 2 ? loneSoundGapSeconds * envelope.sampleRate : sampled(1, count, typicalOfSteps, gapTo);
    const double period = count < 2 ? sounds[0].length() + gap : sampled(1, count, typicalOfSteps, stepTo);
    float inStep = 0;
    float runs = 1;
    for (std::size_t i = 1; i < count; ++i) {
        // A step is in time if it keeps the period, ends a run that did, or is like one of the two before it.
        const auto keeps = [&](std::size_t to) {
            return to > 0 && count > 2 && std::abs(stepTo(to) - period) < inStepTolerance * period + scale.step / 2.0;
        };
        const auto isLike = [&](std::size_t back) {
            return i > back && std::abs(stepTo(i - back) - stepTo(i)) < inStepTolerance * stepTo(i);
        };
        const bool pauses = stepTo(i) > periodsInPause * period;
        inStep += keeps(pauses ? i - 1 : i) || isLike(1) || isLike(2) ? 1 : 0;
        runs += pauses ? 1 : 0;
    }
    traits.periodMs = static_cast<float>(1000 * envelope.seconds(period));
    traits.gapMs = static_cast<float>(1000 * envelope.seconds(gap));
    traits.duty = traits.lengthMs / traits.periodMs;
    traits.inStepShare = inStep / traits.count;
    traits.stepSpreadOctaves = std::log2(spread(1, count, spreadOfSteps, stepTo));
    traits.gapHeight = sampled(1, count, 0.5, [&](std::size_t i) {
        const float between = scale.values[scale.indexAt(sounds[i].start - gapTo(i) / 2)];
        return (between - reading.silence + scale.spread) /
               (std::min(sounds[i - 1].height, sounds[i].height) + scale.spread);
    });
    const Scale& finer = envelope.scales[std::min(envelope.scaleNear(valleySeconds), reading.scale)];
    traits.valleyHeight =
        chanceValley * finer.spread + sampled(1, count, 0.5, [&](std::size_t i) {
            const auto first =
                finer.values.begin() + finer.indexAt(sounds[i - 1].end - endShare * sounds[i - 1].length());
            const auto last = finer.values.begin() + finer.indexAt(sounds[i].start + endShare * sounds[i].length());
            return (*std::min_element(first, std::max(first, last) + 1) - reading.silence) /
                   std::min(sounds[i - 1].height, sounds[i].height);
        });
    traits.runLength = traits.count / runs;
    traits.persistence = static_cast<float>(traits.count * period / envelope.frames);
}

/// `seconds` is the rhythm's period.
void addRepetition(Traits& traits, double seconds, float repetition)
{
    const auto raise = [&](float& trait, bool holds) { trait = holds ? std::max(trait, repetition) : trait; };
    const double ratio = 1000 * seconds / traits.periodMs;
    const bool syllabic = seconds > quickestSyllableSeconds && seconds < slowestSyllableSeconds;
    raise(traits.repetition, ratio > 1 / samePace && ratio < samePace);
    raise(traits.quickerRepetition, syllabic && ratio < 1 / samePace);
    raise(traits.innerRepetition, syllabic && seconds > slowestPulseSeconds && ratio < traits.duty / samePace);
    raise(traits.slowerRepetition, syllabic && ratio > samePace);
}

/// Each value becomes the sum of those before it, and one more is added for the sum of all.
PowerCurve summed(PowerCurve curve)
{
    curve.values.push_back(0);
    std::exclusive_scan(curve.values.begin(), curve.values.end(), curve.values.begin(), 0.0F);
    return curve;
}

/// The running sum of the amplitude above the noise's swings.
PowerCurve excessOf(const SongEnvelope& envelope)
{
    Scale excess = envelope.scales[envelope.scaleNear(excessSeconds)];
    for (float& value : excess.values)
        value = std::max(value - envelope.silence - excessDeviations * excess.spread, 0.0F);
    return summed(std::move(excess));
}

/// The share of `excess` that lies in the sounds, or close by.
float explainedShare(const std::vector<HeardSound>& sounds, const PowerCurve& excess)
{
    float inside = 0;
    float done = 0;
    for (const HeardSound& sound : sounds) {
        const float start = std::max(excess.values[excess.indexAt(sound.start - excess.step)], done);
        done = std::max(excess.values[excess.indexAt(sound.end + 2.0 * excess.step)], start);
        inside += done - start;
    }
    return inside / (excess.values.back() + 1);
}

} // namespace

ReadingMeter::ReadingMeter(const SongEnvelope& envelope, const std::vector<InnerRhythm>& rhythms,
                           const SceneSpectra& spectra)
    : m_envelope(envelope),
      m_rhythms(rhythms),
      m_ofBand(traitsOfBand(envelope, spectra.levels)),
      m_excess(excessOf(envelope))
{
    const auto track = [](PowerCurve rises, float noiseDb) {
        rises.values = scaled(logsOf(std::move(rises.values), trackFloor), inDecibels(std::numbers::e_v<float>));
        return Track{summed(std::move(rises)), noiseDb};
    };
    const Band band = envelope.song.band;
    const std::array<Band, 2> sides = sidesOf(band);
    const std::array<PowerCurve, 2> rises = spectra.quick.risesBeside(band);
    const float silence = envelope.noise * envelope.silence * envelope.silence;
    PowerCurve own = halvedTo(envelope.power, rises[0].step);
    own.values = scaled(std::move(own.values), 1 / silence);
    m_tracks = {track(std::move(own),
                      inDecibels(silence / static_cast<float>(passbandOf(envelope.song, spectra.levels).areaHz()))),
                track(rises[0], spectra.levels.quietDbIn(sides[0])),
                track(rises[1], spectra.levels.quietDbIn(sides[1])),
                track(spectra.quick.riseIn({thudBand.lowHz, std::min(thudBand.highHz, band.lowHz / 2)}), 0)};
}

void ReadingMeter::addSpectrumTraits(Traits& traits, const std::vector<HeardSound>& sounds) const
{
    const auto step = static_cast<double>(m_tracks[1].sumsDb.step);
    const int size = std::min(m_tracks[0].sumsDb.size(), m_tracks[1].sumsDb.size()) - 1;
    std::array<float, 4> insideDb{};
    float steps = 0;
    for (int end = 0; const HeardSound& sound : sounds) {
        const double inset = std::min(sound.length() / 2, endShare * sound.length() + step / 2);
        const int first = std::clamp(static_cast<int>((sound.start + inset) / step), end, size - 1);
        end = std::clamp(static_cast<int>((sound.end - inset) / step) + 1, first + (steps == 0 ? 1 : 0), size);
        steps += static_cast<float>(end - first);
        for (std::size_t i = 0; i < m_tracks.size(); ++i)
            insideDb[i] += m_tracks[i].sumsDb.values[end] - m_tracks[i].sumsDb.values[first];
        end = std::min(end, size - 1);
    }
    std::array<float, 4> risesDb{};
    for (std::size_t i = 0; i < m_tracks.size(); ++i) {
        insideDb[i] /= steps;
        risesDb[i] = (insideDb[i] - m_tracks[i].sumsDb.values[size] / size) /
                     (std::max(1 - steps / size, 0.0F) + leastRestShare);
        insideDb[i] += m_tracks[i].noiseDb;
    }
    const auto [own, below, above, thud] = risesDb;
    traits.riseDb = own;
    traits.ownRiseDb = own - std::max({below, above, 0.0F});
    traits.sideShare = std::min(below, above) / (std::max(own, 0.0F) + leastRiseDb);
    traits.thudShare = thud / (std::max(own, 0.0F) + leastRiseDb);
    traits.crestBelowDb = insideDb[0] - insideDb[1];
    traits.crestAboveDb = insideDb[0] - insideDb[2];
}

Traits ReadingMeter::traitsOf(const Reading& reading) const
{
    Traits traits = m_ofBand;
    addSoundTraits(traits, reading, m_envelope);
    addRhythmTraits(traits, reading, m_envelope);
    addSpectrumTraits(traits, reading.sounds);
    traits.explained = explainedShare(reading.sounds, m_excess);
    for (const InnerRhythm& rhythm : m_rhythms)
        addRepetition(traits, m_envelope.seconds(rhythm.period), static_cast<float>(std::sqrt(rhythm.repetition)));
    return traits;
}

} // namespace tymbal
