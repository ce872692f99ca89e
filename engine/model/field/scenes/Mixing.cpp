#include "engine/model/field/scenes/Mixing.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"

#include <numbers>

namespace tymbal::field {
namespace {

using PackedLanes [[gnu::vector_size(16), gnu::aligned(2), gnu::may_alias]] = std::uint16_t;
using WholeLanes [[gnu::vector_size(32)]] = std::uint32_t;

/// Adds eight of a clip's powers, times `weight`, to `sum`.
[[gnu::always_inline]] inline void addUnpacked(Lanes& sum, const std::uint16_t* codes, float weight)
{
    const PackedLanes own = *reinterpret_cast<const PackedLanes*>(codes);
    const WholeLanes wide{own[0], own[1], own[2], own[3], own[4], own[5], own[6], own[7]};
    sum += reinterpret_cast<Lanes>(wide << 16) * weight;
}

/// One cell of a scene: its bands step after step, and then its rows.
constexpr int cellValues = valuesInCell + rowCount;
using Cell = std::array<float, cellValues>;

struct Sums {
    Cell powers{};
    Cell squares{}; ///< of each track's power
};

/// For each of a cell's values, from those of the bands. Rows lie on the slopes between the bands' middles.
Cell spread(const BandValues& bands, const BandValues& ofRows)
{
    Cell values{};
    for (int step = 0; step < stepsInCell; ++step)
        std::ranges::copy(bands, values.begin() + std::ptrdiff_t{step} * bandCount);
    for (int row = 0; row < rowCount; ++row) {
        const float place = std::clamp((row + 0.5F) / rowsInBand - 0.5F, 0.0F, bandCount - 1.001F);
        const auto below = static_cast<int>(place);
        values[valuesInCell + row] = std::lerp(ofRows[below], ofRows[below + 1], place - below);
    }
    return values;
}

constexpr Vectorised addPlain = [](const std::uint16_t* __restrict codes, const float* __restrict gains, float level,
                                   int count, float* __restrict powers, float* __restrict squares) {
    for (int i = 0; i < count; ++i) {
        const float power = unpacked(codes[i]) * gains[i] * level;
        powers[i] += power;
        squares[i] += power * power;
    }
};

/// Reads between steps by Catmull and Rom's cubic, since a straight line would smooth the quickest rhythms away.
constexpr Vectorised addBetween = [](const std::uint16_t* codes, float at, float speed, const float* gains,
                                     const float* levels, Sums& sums) {
    for (std::ptrdiff_t step = 0; step < stepsInCell; ++step, at += speed) {
        const auto before = static_cast<std::ptrdiff_t>(at);
        const float t = at - before;
        const float level = levels[step];
        const float outer = 0.5F * t * (t - 1) * level;
        const std::array weights{outer * (1 - t), (1 + t * t * (1.5F * t - 2.5F)) * level,
                                 t * (0.5F + t * (2 - 1.5F * t)) * level, outer * t};
        for (std::ptrdiff_t band = 0; band < bandCount; band += 8) {
            Lanes power{};
            for (std::ptrdiff_t i = 0; i < 4; ++i)
                addUnpacked(power, codes + (before + i - 1) * bandCount + band, weights[i]);
            power = (power > 0 ? power : 0) * lanesAt(gains + band);
            *reinterpret_cast<Lanes*>(&sums.powers[step * bandCount + band]) += power;
            *reinterpret_cast<Lanes*>(&sums.squares[step * bandCount + band]) += power * power;
        }
    }
};

class Player {
public:
    Player(const Track& track, Cells core)
        : m_track(track), m_shiftBands(static_cast<int>(std::lround(1.0 * track.shiftRows / rowsInBand)))
    {
        // Bands move by whole places, so the rest of the shift is made by their gains.
        const Cells played = track.cellsPlayed(core);
        const BandValues own = Loudness(*track.clip, played.count() > 0 ? played : Cells{0, track.clip->length()}).mean;
        BandValues gains = track.placed(own);
        for (int band = 0; band < bandCount; ++band) {
            const int from = band - m_shiftBands;
            gains[band] = from >= 0 && from < bandCount ? gains[band] / (own[from] + 1e-20F) : 0;
        }
        m_gains = spread(gains, track.gains);
        for (int row = 0; row < rowCount; ++row) {
            if (row < track.shiftRows || row - track.shiftRows >= rowCount)
                m_gains[valuesInCell + row] = 0;
        }
    }

    void play(int cell, bool inCore, Sums& sums) const
    {
        const Clip& clip = *m_track.clip;
        double at = m_track.startCell + cell * m_track.speed;
        if (m_track.loops)
            at = std::fmod(at, clip.length() - 1);
        if (at < 0 || at + m_track.speed > clip.length() + 0.5)
            return;
        std::array<float, stepsInCell> levels{};
        float meanLevel = 1;
        levels.fill(1);
        if (m_track.chopHz > 0) {
            for (int step = 0; step < stepsInCell; ++step) {
                const double turns = (cell * stepsInCell + step) * m_track.chopHz / stepsInSecond;
                const double phase = std::min((turns - std::floor(turns)) / m_track.chopDuty, 1.0);
                levels[step] = static_cast<float>(std::min(8 * phase * (1 - phase), 1.0) + 0.003);
                meanLevel += (levels[step] - 1) / stepsInCell;
            }
        }
        const auto whole = static_cast<std::ptrdiff_t>(at);
        const std::uint16_t* bands = &clip.bands[Clip::margin + whole * valuesInCell - m_shiftBands];
        if (inCore && m_track.speed == 1 && m_track.chopHz == 0) {
            addPlain(bands, m_gains.data(), 1, valuesInCell, sums.powers.data(), sums.squares.data());
        } else if (inCore) {
            addBetween(bands, static_cast<float>((at - whole) * stepsInCell), static_cast<float>(m_track.speed),
                       m_gains.data(), levels.data(), sums);
        }
        const std::ptrdiff_t nearest = std::min<std::ptrdiff_t>(at + m_track.speed / 2, clip.length() - 1);
        addPlain(&clip.rows[Clip::margin + nearest * rowCount - m_track.shiftRows], &m_gains[valuesInCell], meanLevel,
                 rowCount, &sums.powers[valuesInCell], &sums.squares[valuesInCell]);
    }

private:
    Track m_track;
    int m_shiftBands;
    Cell m_gains{};
};

/// Adds to `noise` what lingers of `powers`, which has `steps` of `width` values.
constexpr Vectorised addEcho = [](const float* __restrict powers, int steps, int width, float fading, float share,
                                  float* __restrict tail, float* __restrict noise) {
    for (int step = 0; step < steps; ++step, powers += width, noise += width) {
        for (int i = 0; i < width; i += 8) {
            Lanes& own = *reinterpret_cast<Lanes*>(tail + i);
            own = own * (1 - fading) + (lanesAt(powers + i) + 1e-15F) * fading;
            *reinterpret_cast<Lanes*>(noise + i) += own * share;
        }
    }
};

/// Adds noise whose mean is `noise`, and then the beating of every two tracks. Each of `white` has a mean of 1 / unit.
constexpr Vectorised finish = [](const float* __restrict powers, const float* __restrict squares,
                                 const float* __restrict noise, const float* __restrict kept,
                                 std::array<const std::uint16_t*, 3> white, float unit, int count,
                                 float* __restrict out) {
    for (int i = 0; i < count; ++i) {
        const float hiss = noise[i] * unpacked(white[0][i]) * unit;
        const float sum = powers[i] + hiss;
        const float crossed = std::max(sum * sum - squares[i] - hiss * hiss, 0.0F);
        const float swing = (unpacked(white[1][i]) - unpacked(white[2][i])) * (unit / std::numbers::sqrt2_v<float>);
        out[i] = kept[i] * std::max(sum + std::sqrt(crossed) * swing, 0.1F * sum);
    }
};

void applyGates(const BandValues& gates, std::ptrdiff_t cell, Random& random, BandPowers& scene)
{
    for (std::ptrdiff_t band = 0; band < bandCount; ++band) {
        const std::span rows = std::span(scene.rows).subspan(cell * rowCount + band * rowsInBand, rowsInBand);
        if (gates[band] == 0 || meanOf(rows) > gates[band] * random.uniform(0.6, 1.4))
            continue;
        std::ranges::fill(rows, 0.0F);
        for (std::ptrdiff_t step = 0; step < stepsInCell; ++step)
            scene.bands[cell * valuesInCell + step * bandCount + band] = 0;
    }
}

} // namespace

Cells Track::cellsPlayed(Cells ofScene) const
{
    const auto own = [&](int cell) { return startCell + static_cast<int>(cell * speed); };
    if (loops && own(ofScene.end) > clip->length())
        return {0, clip->length()};
    return Cells{own(ofScene.first), own(ofScene.end)}.within({0, clip->length()});
}

BandValues Track::meanPower(Cells ofScene) const
{
    const Cells played = cellsPlayed(ofScene);
    BandValues mean = placed(Loudness(*clip, played).mean);
    for (float& power : mean)
        power *= loops ? 1 : static_cast<float>(played.count() / (ofScene.count() * speed));
    return mean;
}

BandValues Track::placed(const BandValues& values) const
{
    BandValues result{};
    for (int band = 0; band < bandCount; ++band) {
        const float place = band - static_cast<float>(shiftRows) / rowsInBand;
        if (place <= -1 || place >= bandCount)
            continue;
        const float within = std::clamp(place, 0.0F, bandCount - 1.001F);
        const auto below = static_cast<int>(within);
        result[band] = gains[band] * (values[below] + (values[below + 1] - values[below]) * (within - below));
    }
    return result;
}

void mix(const Mix& recipe, const Clip& white, Random& random, BandPowers& scene)
{
    std::vector<Player> players;
    players.reserve(recipe.tracks.size());
    for (const Track& track : recipe.tracks)
        players.emplace_back(track, recipe.core);
    const Cell hiss = spread(recipe.hiss, recipe.hiss);
    Cell kept{};
    for (int i = 0; i < cellValues; ++i)
        kept[i] = (i < valuesInCell ? i % bandCount * rowsInBand : i - valuesInCell) < recipe.rowsRecorded ? 1 : 0;
    const float unit = 1 / Loudness(white, {0, cellsInWindow}).mean[bandCount / 2];
    const std::ptrdiff_t third = white.length() / 3;
    const std::ptrdiff_t start = random.below(white.length());
    const std::array starts{start, start + 1 + random.below(third), start + third + 1 + random.below(third)};
    const auto fading = [&](double perSecond) {
        return static_cast<float>(-std::expm1(-1 / perSecond / recipe.echoSeconds));
    };

    scene.resize(recipe.cells);
    std::array<float, bandCount + rowCount> tails{};
    Sums sums;
    Cell noise{};
    for (std::ptrdiff_t cell = 0; cell < recipe.cells; ++cell) {
        const bool inCore = cell >= recipe.core.first && cell < recipe.core.end;
        const std::ptrdiff_t used = inCore ? 0 : valuesInCell;
        std::fill(sums.powers.begin() + used, sums.powers.end(), 0.0F);
        std::fill(sums.squares.begin() + used, sums.squares.end(), 0.0F);
        std::copy(hiss.begin() + used, hiss.end(), noise.begin() + used);
        for (const Player& player : players)
            player.play(static_cast<int>(cell), inCore, sums);
        if (recipe.echoShare > 0) {
            addEcho(sums.powers.data(), inCore ? stepsInCell : 0, bandCount, fading(stepsInSecond), recipe.echoShare,
                    tails.data(), noise.data());
            addEcho(&sums.powers[valuesInCell], 1, rowCount, fading(cellsInSecond), recipe.echoShare, &tails[bandCount],
                    &noise[valuesInCell]);
        }
        const auto whiteOf = [&](const std::vector<std::uint16_t>& codes, int width) {
            const auto at = [&](int i) { return &codes[Clip::margin + (starts[i] + cell) % white.length() * width]; };
            return std::array{at(0), at(1), at(2)};
        };
        finish(sums.powers.data(), sums.squares.data(), noise.data(), kept.data(), whiteOf(white.bands, valuesInCell),
               unit, inCore ? valuesInCell : 0, &scene.bands[cell * valuesInCell]);
        finish(&sums.powers[valuesInCell], &sums.squares[valuesInCell], &noise[valuesInCell], &kept[valuesInCell],
               whiteOf(white.rows, rowCount), unit, rowCount, &scene.rows[cell * rowCount]);
        applyGates(recipe.gates, cell, random, scene);
    }
}

} // namespace tymbal::field
