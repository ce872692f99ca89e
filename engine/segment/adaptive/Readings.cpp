#include "engine/segment/adaptive/Readings.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"
#include "engine/dsp/Values.h"
#include "engine/segment/adaptive/Foreground.h"

namespace tymbal {
namespace {

// Bursts. Deviations are those of steady noise.
constexpr float leastDeviations = 2.3F;
constexpr float plainDeviations = 3.5F;
constexpr float crestCost = 2;
constexpr float mostBurstWorth = 8.5F;
/// A valley parts two crests where it has this share of the lower one's amplitude, and is no chance dip.
constexpr float valleyShare = 0.5F;
constexpr float valleyDeviations = 1.5F;

// Beats. Each is worth its presence, and more or less as it swells more or less than the typical one.
constexpr float leastBeatDeviations = 0.3F;
constexpr float beatCost = 0.2F;
constexpr float mostBeatWorth = 3.5F;
constexpr float swellWorth = 2.5F;
constexpr float mostSwell = 1.3F;
constexpr float faintBeatDeviations = 8;
// Their pace, and how far each may reach from its crest. Times are in periods.
constexpr float beatsInStep = 0.8F;
constexpr float beatPause = 10;
constexpr float nearestBeat = 0.6F;
constexpr float beatReach = 0.8F;

// Swells count down to this share of the loud level, and in full from the third of the way up to it.
constexpr double levelShare = 0.98;
constexpr double levelSmoothingSeconds = 0.03;
constexpr float swellFloor = 0.03F;
constexpr float swellGate = 3;
/// The rounding of a pure, steady tone repeats too.
constexpr double leastSwell = 0.001;

// Where a sound ends, as a share of its height: the first if it is clear, and towards the second in noise.
constexpr float clearFoot = 0.28F;
constexpr float faintFoot = 0.5F;

// Bouts.
constexpr int stepsInShortestBout = 8;
constexpr float softestBout = 0.5F; ///< as a share of the typical height

/// Those above `least` that a deep valley parts from any higher one.
std::vector<Crest> crestsOf(const Scale& scale, float least)
{
    const std::vector<float>& values = scale.values;
    const float margin = valleyDeviations * scale.spread;
    // Of the height above the noise, in power.
    const auto parts = [&](float valley, float top) {
        return valley < top - margin && valley * valley - 1 < valleyShare * valleyShare * (top * top - 1);
    };
    // The tops and the lowest value before each are listed first, without a branch that noise would make a matter of
    // luck.
    const int last = scale.size() - 1;
    std::vector<std::pair<int, float>> tops(values.size() + 1);
    int count = 0;
    float lowest = 0;
    for (int i = 0; i <= last; ++i) {
        const float value = values[i];
        const bool top = value >= std::max({least, values[std::max(i - 1, 0)], values[std::min(i + 1, last)]});
        lowest = std::min(lowest, value);
        tops[count] = {i, lowest};
        count += top ? 1 : 0;
        lowest = std::max(lowest, value * static_cast<float>(top));
    }
    std::vector<Crest> crests;
    crests.reserve(count);
    float valley = 0;
    for (const auto& [at, before] : std::span(tops).first(count)) {
        const float value = values[at];
        valley = std::min(valley, before);
        if (crests.empty() || parts(valley, std::min(value, crests.back().height)))
            crests.emplace_back();
        if (value > crests.back().height) {
            crests.back() = {static_cast<float>(at), value};
            valley = value;
        }
    }
    return crests;
}

/// A blur over three values that lie `apart`.
constexpr Vectorised blurWidely = [](std::span<const float> from, std::ptrdiff_t apart, float* __restrict to) {
    std::ranges::copy(from, to);
    for (std::ptrdiff_t i = apart; i + apart < std::ssize(from); ++i)
        to[i] = (from[i - apart] + from[i + apart]) / 4 + from[i] / 2;
};

/// How far the envelope lies above the level around it, in nepers, so that a soft syllable swells as a loud one does.
/// It is 0 where all is quiet, so that the pauses of a song do not hide its rhythm.
constexpr Vectorised swellsOf = [](const Scale& scale, float silence, float loud) {
    std::vector<float> swells = logsOf(scale.values, swellFloor * loud);
    std::vector<float> once(swells.size());
    std::vector<float> level(swells.size());
    blurWidely(swells, 2, once.data());
    blurWidely(once, 4, level.data());
    const float quiet = std::log(silence - scale.spread * silence + swellFloor * loud);
    const float perNeper = swellGate / std::max(std::log(loud + swellFloor * loud) - quiet, 4 * scale.spread);
    for (std::size_t i = 0; i < swells.size(); ++i)
        swells[i] = (swells[i] - level[i]) * std::min(std::max((level[i] - quiet) * perNeper, 0.0F), 1.0F);
    return swells;
};

float loudLevel(const SongEnvelope& envelope)
{
    return roughQuantileOf(envelope.scales[envelope.scaleNear(levelSmoothingSeconds)].values, levelShare);
}

} // namespace

std::vector<HeardSound> soundsAround(const std::vector<Crest>& chain, const Scale& scale, float silence, int reach)
{
    const std::vector<float>& values = scale.values;
    std::vector<HeardSound> sounds;
    sounds.reserve(chain.size());
    for (std::size_t n = 0; n < chain.size(); ++n) {
        const auto top = static_cast<int>(chain[n].at);
        const float height = std::max(values[top] - silence, scale.spread);
        const float foot = silence + std::clamp(2 * scale.spread, clearFoot * height, faintFoot * height);
        const auto edge = [&](int direction, int limit) -> double {
            int lowest = top;
            for (int i = top; i != limit; i += direction) {
                const float next = values[i + direction];
                if (next < foot)
                    return i + direction * std::clamp((values[i] - foot) / (values[i] - next + 1e-9F), 0.0F, 1.0F);
                lowest = lowest == top || next < values[lowest] ? i + direction : lowest;
            }
            return limit == 0 || limit == scale.size() - 1 ? limit + direction / 2.0 : lowest;
        };
        const int before = n == 0 ? 0 : static_cast<int>(chain[n - 1].at) + 1;
        const int after = n + 1 == chain.size() ? scale.size() - 1 : static_cast<int>(chain[n + 1].at) - 1;
        sounds.push_back({scale.frameAt(std::min(edge(-1, std::max(before, top - reach)), top - 0.5)),
                          scale.frameAt(std::max(edge(1, std::min(after, top + reach)), top + 0.5)), height});
    }
    return sounds;
}

Reading readBursts(const SongEnvelope& envelope, std::size_t scaleIndex, float strictness)
{
    const Scale& scale = envelope.scales[scaleIndex];
    const float spread = scale.spread * strictness;
    Reading reading{.kind = Reading::Kind::Bursts, .scale = scaleIndex, .threshold = 1 + plainDeviations * spread};
    if (largestOf(scale.values) < reading.threshold)
        return reading;
    std::vector<Crest> crests = crestsOf(scale, 1 + leastDeviations * spread);
    std::vector<Crest> chain = crests;
    std::erase_if(chain, [&](const Crest& crest) { return crest.height < reading.threshold; });
    reading.height = typicalHeight(chain, 1);
    const Foreground foreground{1, scale.spread, reading.height, strictness, envelope.song.breadth()};
    reading.threshold = std::max(reading.threshold, 1 + foreground.leastHeight());
    std::erase_if(chain, [&](const Crest& crest) { return crest.height < reading.threshold; });

    const Presence presence(1, spread, reading.height);
    for (Crest& crest : crests)
        crest.worth = presence(crest.height, crestCost, mostBurstWorth);
    std::erase_if(crests, [](const Crest& crest) { return crest.worth <= 0; });
    const Pace pace = paceOf(chain);
    chain = foreground.of(likeliestChain(crests, pace, scale.spread), pace.period, envelope.seconds(scale.step));
    reading.sounds = soundsAround(chain, scale, 1, scale.size());
    return reading;
}

Reading readBeats(const SongEnvelope& envelope, double periodFrames, float strictness)
{
    Reading reading{.kind = Reading::Kind::Beats, .silence = envelope.silence};
    while (reading.scale + 1 < envelope.scales.size() &&
           periodFrames > 2 * fewestStepsInPeriod * envelope.scales[reading.scale].step)
        ++reading.scale;
    const Scale& scale = envelope.scales[reading.scale];
    const float silence = envelope.silence;
    const float spread = scale.spread * strictness;
    const float loud = loudLevel(envelope);
    const std::vector<float> swells = swellsOf(scale, silence, loud);
    std::vector<Crest> crests;
    std::vector<float> tops;
    for (int i = 1; i + 1 < scale.size(); ++i) {
        if (swells[i] > 0 && scale.values[i] > silence + leastBeatDeviations * spread) {
            crests.push_back({static_cast<float>(i), scale.values[i], swells[i]});
            if (swells[i] > std::max(swells[i - 1], swells[i + 1]) && 2 * scale.values[i] > silence + loud)
                tops.push_back(swells[i]);
        }
    }
    if (tops.empty())
        return reading;
    const float perSwell = 1 / roughQuantileOf(tops, 0.5);
    const Presence presence(silence, spread, loud - silence);
    for (Crest& crest : crests)
        crest.worth = presence(crest.height, beatCost, mostBeatWorth) +
                      swellWorth * (std::min(crest.worth * perSwell, mostSwell) - 1);

    const auto period = static_cast<float>(periodFrames / scale.step);
    std::vector<Crest> chain = likeliestChain(
        crests, {.period = period, .inStep = beatsInStep, .pause = beatPause * period, .nearest = nearestBeat * period},
        scale.spread);
    reading.height = typicalHeight(chain, silence);
    const Foreground foreground{silence, scale.spread, reading.height, strictness, envelope.song.breadth()};
    reading.threshold = silence + std::max(plainDeviations * spread, foreground.leastHeight());
    chain = foreground.of(chain, period, envelope.seconds(scale.step));
    reading.sounds = soundsAround(chain, scale, silence, static_cast<int>(period * beatReach));
    // Noise moves the feet of a faint beat more than its crest.
    for (std::size_t n = 0; n < chain.size(); ++n) {
        HeardSound& sound = reading.sounds[n];
        const auto i = static_cast<int>(chain[n].at);
        const float bend = std::max(2 * swells[i] - swells[i - 1] - swells[i + 1], 1e-6F);
        const double crest = scale.frameAt(i + std::clamp((swells[i + 1] - swells[i - 1]) / (2 * bend), -0.5F, 0.5F));
        const double shift =
            (crest - sound.centre()) * std::clamp(2 - sound.height / (faintBeatDeviations * scale.spread), 0.0F, 1.0F);
        sound = {sound.start + shift, sound.end + shift, sound.height};
    }
    return reading;
}

Reading readBouts(const SongEnvelope& envelope, double share, double shortestSeconds)
{
    Reading reading{.kind = Reading::Kind::Bouts,
                    .scale = envelope.scaleNear(3 * shortestSeconds / stepsInShortestBout),
                    .silence = envelope.silence};
    const Scale& scale = envelope.scales[reading.scale];
    const float silence = envelope.silence;
    const float level = roughQuantileOf(envelope.scales.back().values, 1 - share);
    reading.height = level - silence;
    reading.threshold = std::sqrt(level * silence);
    if (reading.height < plainDeviations * envelope.scales.back().spread)
        return reading;

    // Each step votes for sound or silence, and no step for more than 1. A change needs a lead of so many votes, and
    // is dated back to where that lead began (Page, 1954).
    const auto lead = static_cast<float>(shortestSeconds / envelope.seconds(scale.step));
    const float perAmplitude = 1 / (reading.threshold - silence);
    bool sounding = false;
    float votes = lead / 2;
    for (int i = 0, since = 0; i < scale.size(); ++i) {
        const float vote = std::clamp((scale.values[i] - reading.threshold) * perAmplitude, -1.0F, 1.0F);
        votes = std::max(votes + (sounding ? -vote : vote), 0.0F);
        since = votes == 0 ? i + 1 : since;
        if (votes < (i + 1 == scale.size() && sounding ? lead / 4 : lead))
            continue;
        sounding = !sounding;
        if (sounding)
            reading.sounds.push_back({scale.frameAt(since - 0.5), static_cast<double>(envelope.frames)});
        else
            reading.sounds.back().end = scale.frameAt(since - 0.5);
        votes = 0;
        since = i + 1;
    }
    for (HeardSound& sound : reading.sounds) {
        const int first = scale.indexAt(sound.start);
        sound.height =
            std::max(meanOf(std::span(scale.values).subspan(first, scale.indexAt(sound.end) - first + 1)) - silence,
                     scale.spread);
    }
    std::erase_if(reading.sounds, [&](const HeardSound& sound) { return sound.height < softestBout * reading.height; });
    return reading;
}

std::vector<InnerRhythm> rhythmsOf(const SongEnvelope& envelope)
{
    const float loud = loudLevel(envelope);
    std::vector<InnerRhythm> rhythms;
    for (const Scale& scale : envelope.scales) {
        const std::vector<float> swells = swellsOf(scale, envelope.silence, loud);
        const InnerRhythm rhythm = rhythmOfSwells(swells, swells.size(), scale.step);
        rhythms.push_back(rhythm.depth > leastSwell ? rhythm : InnerRhythm());
    }
    return rhythms;
}

} // namespace tymbal
