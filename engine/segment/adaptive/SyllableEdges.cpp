#include "engine/segment/adaptive/SongCandidate.h"
#include "engine/segment/levels/EdgeRule.h"

namespace tymbal {
namespace {

/// Sounds under the first of these deviations of the noise are taken to have the usual length, and those over the
/// second their own. So is one that is many times the usual length.
constexpr float faintDeviations = 8;
constexpr float clearDeviations = 25;
constexpr double longestUsual = 1.5;

// A narrow band finds faint sounds best, but blurs their edges. It is widened until they are only so many times its
// noise, and at least until each holds some independent values. More than the last three is of no use.
constexpr double edgesOverNoise = 8;
constexpr double fewestValues = 6;
constexpr double ampleHz = 2000;
constexpr double ampleValues = 10;
constexpr double widestShareOfPitch = 0.8;

constexpr double longSeconds = 0.4;
constexpr double trimSmoothingSeconds = 0.01;
constexpr double longestTrimSeconds = 0.15;

constexpr double stepsPerSound = 50;
constexpr double longestStepSeconds = 0.00075;
/// A throb's edges lie in sound, whose pulses have to be smoothed away.
constexpr double smoothingPerThrob = 0.25;
constexpr float throbGapHeight = 0.46F;

std::vector<FrameRange> roughSounds(const Reading& reading, double usualLength, float spread)
{
    std::vector<FrameRange> sounds;
    sounds.reserve(reading.sounds.size());
    for (const HeardSound& sound : reading.sounds) {
        const double clear =
            std::clamp((sound.height / spread - faintDeviations) / (clearDeviations - faintDeviations), 0.0F, 1.0F);
        const double own =
            reading.kind == Reading::Kind::Bouts ? 1 : std::max(clear, 1 - longestUsual * usualLength / sound.length());
        const double half = std::lerp(usualLength, sound.length(), own) / 2;
        sounds.push_back({std::llround(sound.centre() - half), std::llround(sound.centre() + half)});
    }
    return sounds;
}

/// A long sound is read under a smoothing that spreads it. This takes its ends in to where a finer envelope has it.
void trim(std::vector<FrameRange>& sounds, const SongEnvelope& envelope, float height)
{
    const Scale& scale = envelope.scales[envelope.scaleNear(trimSmoothingSeconds)];
    const auto isSilent = [&](Frame frame) { return scale.at(frame) < envelope.silence + edgeShareOfPeak * height; };
    for (FrameRange& sound : sounds) {
        const Frame reach = std::min(sound.length() / 4, toFrames(longestTrimSeconds, envelope.sampleRate));
        const FrameRange core{sound.start + reach, sound.end - reach};
        while (sound.start < core.start && isSilent(sound.start + scale.step))
            sound.start += scale.step;
        while (sound.end > core.end && isSilent(sound.end - scale.step))
            sound.end -= scale.step;
    }
}

SongBand widened(const SongEnvelope& envelope, float height, double seconds, Band limits)
{
    SongBand wide = envelope.song;
    const double middle = wide.middleHz();
    const double bearableHz = std::max(envelope.freedomHz * height * height / edgesOverNoise, fewestValues / seconds);
    const double widthHz =
        std::min({bearableHz, std::max(ampleHz, ampleValues / seconds), widestShareOfPitch * middle});
    wide.band =
        wide.band.joined({std::max(middle - widthHz / 2, limits.lowHz), std::min(middle + widthHz / 2, limits.highHz)});
    return wide;
}

} // namespace

std::vector<FrameRange> syllablesOf(const SongCandidate& singer, const SceneSpectra& spectra,
                                    const DetectorChoices& choices)
{
    const SongEnvelope& envelope = singer.envelope;
    const Reading& reading = singer.readings[singer.chosen];
    const double seconds = singer.traits[singer.chosen].lengthMs / 1000;
    const double length = seconds * envelope.sampleRate;
    const SongBand wide =
        widened(envelope, reading.height, seconds, choices.band.value_or(Band{0, envelope.sampleRate / 2.0}));
    const Passband passband = passbandOf(wide, spectra.levels);
    const double step = std::clamp(seconds / stepsPerSound, SongEnvelope::finestStepSeconds, longestStepSeconds);
    const bool atHand = wide.band == envelope.song.band && envelope.seconds(envelope.power.step) < 2 * step;
    const PowerCurve curve = atHand ? envelope.power : spectra.sound.envelope(passband, step);
    const float noise = spectra.levels.noiseBehind(passband) * (envelope.ceaseless ? 1 : envelope.hump);
    const SongPower power{curve, envelope.sampleRate, passband.freedomHz(), noise};

    std::vector<FrameRange> sounds = roughSounds(reading, length, envelope.scales[reading.scale].spread);
    if (seconds > longSeconds) {
        trim(sounds, envelope, reading.height);
    } else if (reading.kind != Reading::Kind::Bouts) {
        placeUsualEdges(power, sounds);
        meetInValleys(power, sounds);
    }
    const bool throbs = reading.kind == Reading::Kind::Beats && singer.traits[singer.chosen].gapHeight > throbGapHeight;
    placeEdges(power, throbs ? smoothingPerThrob * length : edgeSmoothingFor(length, envelope.sampleRate), sounds);
    return sounds;
}

} // namespace tymbal
