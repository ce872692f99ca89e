#include "engine/model/field/scenes/Scenes.h"

#include "engine/core/system/PerThread.h"
#include "engine/features/augment/Draws.h"
#include "engine/features/field/BandFeatures.h"
#include "engine/model/field/scenes/Tracks.h"

#include <numeric>

namespace tymbal::field {
namespace {

/// The chances of no singer, of one, and so on.
constexpr std::array singerChances{0.14, 0.36, 0.27, 0.16, 0.07};
constexpr std::array impostorChances{0.5, 0.37, 0.13};
constexpr std::array noiseChances{0.2, 0.55, 0.25};
constexpr std::array usualRates{8000, 16000, 22050, 24000, 32000, 44100, 48000, 96000, 192000};
/// A song is audible in a band where, while it sounds, it has this share of the power of everything else.
constexpr float audibleShare = 0.5F;
constexpr float plainShare = 3;
/// Below this share, the network should not hear it there.
constexpr float inaudibleShare = 0.02F;

float sumOf(const BandValues& values)
{
    return std::reduce(values.begin(), values.end(), 1e-10F);
}

void amplify(Track& track, float gain)
{
    for (float& own : track.gains)
        own *= gain;
}

BandValues ratiosOf(BandValues powers, const BandValues& others)
{
    for (int band = 0; band < bandCount; ++band)
        powers[band] /= others[band] + 1e-20F;
    return powers;
}

Bands bandsAbove(const BandValues& values, float least)
{
    Bands bands;
    for (int band = 0; band < bandCount; ++band)
        bands[band] = values[band] > least;
    return bands;
}

/// Where a song of these powers can be heard amid `others`.
SceneTruth::Presence presenceOf(const BandValues& song, const BandValues& others)
{
    const BandValues ratios = ratiosOf(song, others);
    const float strongest = std::ranges::max(song);
    SceneTruth::Presence presence{.audible = bandsAbove(ratios, audibleShare)};
    presence.clear =
        presence.audible & bandsAbove(ratios, std::ranges::max(ratios) / 10) & bandsAbove(song, strongest / 30);
    presence.unsure = bandsAbove(ratios, inaudibleShare) | bandsAbove(song, strongest / 10);
    presence.unsure |= presence.unsure << 1 | presence.unsure >> 1;
    return presence;
}

class Composer {
public:
    Composer(const Clips& clips, const Cast& cast, const BandScale& scale, Random& random)
        : m_clips(clips),
          m_cast(cast),
          m_scale(scale),
          m_random(random),
          m_tracks(clips, cast, scale, m_mix, random),
          m_anyInsect(static_cast<int>(clips.bandsOfClass.size()))
    {
        setScene();
        addNoise();
        const BandValues noise = powerOfAll();
        const std::size_t firstSinger = m_mix.tracks.size();
        addSingers();
        setLevels(std::span(m_mix.tracks).subspan(firstSinger), noise);
        setRecorder(noise);
        // A knock hides nothing for long, so the truth takes no account of it.
        noteTruth();
        if (happens(m_random, 0.1))
            addKnock();
    }

    const Mix& mix() const { return m_mix; }
    const SceneTruth& truth() const { return m_truth; }

private:
    float gain(double lowDb, double highDb) { return powerRatio(m_random.uniform(lowDb, highDb)); }

    std::size_t count(std::span<const double> chances)
    {
        double left = m_random.uniform();
        return std::ranges::find_if(chances.first(chances.size() - 1), [&](double own) { return (left -= own) < 0; }) -
               chances.begin();
    }

    /// Some scenes are as short as a short file.
    void setScene()
    {
        if (happens(m_random, 0.12))
            m_mix.cells = static_cast<int>(cellsInWindow * std::sqrt(m_random.uniform(0.001, 1)));
        const int spare = std::max(m_mix.cells - cellsInCore, 0);
        m_mix.core.first = happens(m_random, 0.7) ? spare / 2 : m_random.below(spare + 1);
        m_mix.core.end = m_mix.core.first + m_mix.cells - spare;
        if (happens(m_random, 0.5)) {
            m_mix.echoShare = static_cast<float>(logUniform(m_random, 0.01, 0.5));
            m_mix.echoSeconds = logUniform(m_random, 0.003, 0.06);
        }
    }

    /// Some have a lossy format or a low sample rate: any, or that of one of their clips.
    void setRecorder(const BandValues& noise)
    {
        if (happens(m_random, 0.1)) {
            float share = gain(-3, 2);
            for (int band = bandCount - 1 - m_random.below(bandCount / 2); band < bandCount; ++band)
                m_mix.gates[band] = noise[band] * (share *= gain(0, 3));
        }
        const int bands = m_scale.bandsAt(anyOf(m_random, usualRates));
        if (const double kind = m_random.uniform(); kind < 0.25 && bands > 0 && bands < bandCount)
            m_mix.rowsRecorded = rowsInBand * bands;
        else if (kind > 0.85)
            m_mix.rowsRecorded = rowCount - 1 - m_random.below(rowCount / 5);
        if (!happens(m_random, 0.6))
            return;
        for (const Track& track : m_mix.tracks)
            m_mix.rowsRecorded = std::min(m_mix.rowsRecorded, rowsInBand * track.clip->bandsRecorded);
    }

    void addNoise()
    {
        const double slopeDb = m_random.uniform(-25, 5);
        m_mix.hiss = m_tracks.colour(slopeDb, m_random.uniform(0.5, 3.5));
        for (std::size_t left = count(noiseChances); left > 0; --left) {
            Track& track = m_mix.tracks.emplace_back(m_tracks.noise());
            amplify(track, gain(-10, 35) * sumOf(m_mix.hiss) / sumOf(track.meanPower(m_mix.core)));
        }
    }

    void addSingers()
    {
        std::vector<const Cast::Groups*> chosen;
        for (std::size_t left = count(singerChances); left > 0; --left) {
            const Cast::Groups& own = anyOf(m_random, m_cast.songs);
            if (std::ranges::count(chosen, &own) > 0)
                continue;
            chosen.push_back(&own);
            // Neighbours of one species often sing together.
            for (int tracks = happens(m_random, 0.05) ? 2 + m_random.below(2) : 1; tracks > 0; --tracks)
                m_mix.tracks.push_back(m_tracks.song(own));
        }
        m_firstImpostor = m_mix.tracks.size();
        for (std::size_t left = count(impostorChances); left > 0; --left)
            m_mix.tracks.push_back(m_tracks.impostor());
    }

    /// They are set against each other, and then all together against the noise, each in its own best band.
    void setLevels(std::span<Track> singers, const BandValues& noise)
    {
        Values heights;
        heights.reserve(singers.size());
        for (Track& track : singers) {
            const BandValues song = track.songPower(track.clip->marks.front(), m_mix.core);
            const float own = gain(-14, 0) / sumOf(song);
            amplify(track, own);
            heights.push_back(own * std::ranges::max(ratiosOf(song, noise)));
        }
        const float height = happens(m_random, 0.4) ? gain(-1, 18) : gain(10, 50);
        for (Track& track : singers)
            amplify(track, height / (quantileOf(heights, 0.5) + 1e-10F));
    }

    void addKnock()
    {
        Track track = m_tracks.knock();
        const BandValues loud = track.placed(Loudness(*track.clip, {0, track.clip->length()}).loud);
        amplify(track, gain(5, 35) * sumOf(powerOfAll()) / sumOf(loud));
        m_mix.tracks.push_back(track);
    }

    BandValues powerOfAll() const
    {
        BandValues all = m_mix.hiss;
        for (const Track& track : m_mix.tracks)
            addTo(all, track.meanPower(m_mix.core));
        return all;
    }

    /// A singer that is masked is neither present nor absent.
    void noteTruth()
    {
        const BandValues all = powerOfAll();
        m_truth.possible = m_clips.bandsOfClass;
        for (std::size_t i = 0; i < m_mix.tracks.size(); ++i) {
            const Track& track = m_mix.tracks[i];
            const BandValues own = track.meanPower(m_mix.core);
            BandValues others{};
            for (int band = 0; band < bandCount; ++band)
                others[band] = band * rowsInBand + 1 < m_mix.rowsRecorded
                                   ? std::max({all[band] - own[band], m_mix.hiss[band], 2 * m_mix.gates[band]})
                                   : 1e30F;
            m_truth.judged &= track.clip->judged | ~bandsAbove(ratiosOf(own, others), 0.3F);
            if (track.clip->isSynthesised && track.clip->marks.front().singer == noSinger) {
                m_truth.presences.push_back(
                    {.output = m_anyInsect, .unsure = likeAChorus(track) & bandsAbove(ratiosOf(own, others), 0.1F)});
            }
            for (const ClipMark& mark : track.clip->marks) {
                if (mark.singer != noSinger)
                    notePresence(track, mark, others, i >= m_firstImpostor && m_cast.strangers.empty());
            }
        }
        for (const int output : m_cast.unlearnt)
            m_truth.presences.push_back({.output = output, .unsure = Bands().set()});
    }

    /// A hiss in the shape of a song, or a steady whine, is no class. But a far chorus sounds just so.
    Bands likeAChorus(const Track& noise) const
    {
        const Clip& clip = *noise.clip;
        if (&clip == &m_clips.hiss)
            return Bands().set();
        const BandValues mean = Loudness(clip, {0, clip.length()}).mean;
        BandValues whines{};
        for (int band = 0; band < bandCount; ++band)
            whines[band] = clip.purity[band] > 1.5F && 3 * clip.quiet[band] > mean[band] ? 1 : 0;
        const Bands bands = bandsAbove(noise.placed(whines), 0);
        return bands | bands << 1 | bands >> 1;
    }

    void notePresence(const Track& track, const ClipMark& mark, const BandValues& others, bool isImpostor)
    {
        const BandValues song = track.songPower(mark, m_mix.core);
        SceneTruth::Presence presence = presenceOf(song, others);
        // Only the clip's own song was put in the core. Another counts if it fills most of that, or lies mostly in it.
        const Cells played = track.cellsPlayed(m_mix.core);
        if (&mark != &track.clip->marks.front() &&
            2 * mark.cells.within(played).count() <= std::min(played.count(), mark.cells.count()))
            presence.audible = presence.clear = {};
        // A song that no class vouches for must be plain to be worth a detection.
        const Bands plain = presence.clear & bandsAbove(ratiosOf(song, others), plainShare);
        m_truth.presences.push_back({m_anyInsect, plain, plain, presence.unsure});
        presence.output = mark.singer;
        if (mark.singer >= 0 && !isImpostor)
            m_truth.presences.push_back(presence);
    }

    const Clips& m_clips;
    const Cast& m_cast;
    const BandScale& m_scale;
    Random& m_random;
    Mix m_mix;
    TrackDrawer m_tracks;
    SceneTruth m_truth;
    int m_anyInsect;
    std::size_t m_firstImpostor = 0;
};

} // namespace

SceneMaker::SceneMaker(const Clips& clips, Cast cast, const BandScale& scale, std::uint64_t seed)
    : m_clips(clips), m_cast(std::move(cast)), m_scale(scale), m_seed(seed)
{
}

SceneTruth SceneMaker::operator()(std::uint64_t number, std::span<float> features) const
{
    auto& describer = perThread<BandDescriber, SceneMaker>();
    auto& powers = perThread<BandPowers, SceneMaker>();
    Random random(Random::derive(m_seed, number));
    const Composer composer(m_clips, m_cast, m_scale, random);
    mix(composer.mix(), m_clips.hiss, random, powers);
    describer.describe(powers, composer.mix().core, features);
    return composer.truth();
}

} // namespace tymbal::field
