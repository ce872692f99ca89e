#include "engine/segment/adaptive/bands/SongEnvelope.h"

#include "engine/dsp/Levels.h"
#include "engine/dsp/Values.h"

namespace tymbal {
namespace {

constexpr double finestScaleSeconds = 0.0005;
constexpr double stepsPerFreedom = 3;
constexpr double coarsestStepSeconds = 0.04;
constexpr double stepsPerSmoothing = 3;
/// Real noise is never quite steady, so no smoothing takes its deviation below this.
constexpr double leastSpread = 0.03;

// The noise is measured in cells that hold some independent values.
constexpr double freedomPerCell = 7;
/// A hump is a song if it is this high, and higher than this share of the band's own rises.
constexpr float leastHump = 1.3F;
constexpr float sureHump = 30; ///< no background has one this high
constexpr float humpPerRise = 0.4F;

// It is followed where the band and its sides stay raised together for this long.
constexpr double gustSeconds = 0.3;
constexpr double gustStepSeconds = 0.03;
constexpr float songOverGust = 6;
constexpr float gustAllowance = 1.15F;

// Drops and knocks are subtracted, as far as both sides rise by more than chance and the song's own skirts explain.
constexpr float chanceRise = 2;
constexpr float higherSideLimit = 1.6F;
constexpr double loudShare = 0.97;
constexpr double skirtShare = 0.4;
constexpr float clearOverNoise = 15;
constexpr float skirtMargin = 2;

float spreadOf(double independentValues)
{
    return static_cast<float>(std::hypot(0.5 / std::sqrt(std::hypot(1, independentValues)), leastSpread));
}

/// How far the noise rises on both sides of a band whose own power is `own`. A second singer may lie on one side, so
/// the lower of the two sets a limit.
PowerCurve broadRise(const PowerCurve& own, const std::array<PowerCurve, 2>& sides)
{
    PowerCurve rise = sides[0];
    std::ranges::transform(rise.values, sides[1].values, rise.values.begin(),
                           [](float a, float b) { return std::min((a + b) / 2, higherSideLimit * std::min(a, b)); });
    // The song's skirts reach the sides too, as far as shows where it is loud. Its soft parts may be broader still.
    const std::size_t count = std::min(own.values.size(), rise.values.size());
    const float loud = std::max(roughQuantileOf(own.values, loudShare), 2.0F);
    std::vector<float> skirts;
    for (std::size_t i = 0; i < count; ++i) {
        if (own.values[i] >= loud)
            skirts.push_back(std::max(rise.values[i] - 1, 0.0F) / std::sqrt(own.values[i] - 1));
    }
    const float skirt = skirtMargin * roughQuantileOf(skirts, skirtShare);
    for (std::size_t i = 0; i < count; ++i)
        rise.values[i] = std::max(rise.values[i] - skirt * std::sqrt(std::max(own.values[i] - 1, 0.0F)), 0.0F);
    return rise;
}

/// The lasting rise of the noise: that which a band and its sides have alike. Where the band rises much further than
/// they do, it is a long song that lifts them.
PowerCurve gustsOf(const PowerCurve& own, const PowerCurve& rise, int sampleRate)
{
    const auto lasting = [&](const PowerCurve& curve) {
        PowerCurve slow = halvedTo(curve, gustStepSeconds * sampleRate);
        slow.values = withoutHumps(slow.values, static_cast<int>(gustSeconds * sampleRate / slow.step) + 1);
        return slow;
    };
    PowerCurve gusts = lasting(own);
    std::ranges::transform(gusts.values, lasting(rise).values, gusts.values.begin(), [](float inside, float beside) {
        return inside > songOverGust * beside ? 1 : gustAllowance * std::min(inside, beside);
    });
    return gusts;
}

/// Takes drops and gusts out of `power`. What is left of their swings is damped, but not a song that is well above
/// them.
void subtract(const PowerCurve& rise, const PowerCurve& gusts, PowerCurve& power)
{
    const std::size_t each = std::max<Frame>(rise.step / power.step, 1);
    const std::size_t perGust = std::countr_zero<std::size_t>(std::max<Frame>(gusts.step / rise.step, 1));
    for (std::size_t i = 0; i < rise.values.size() && (i + 1) * each <= power.values.size(); ++i) {
        const float noise =
            std::max(rise.values[i] / chanceRise, gusts.values[std::min(i >> perGust, gusts.values.size() - 1)]);
        if (noise <= 1)
            continue;
        const float damped = std::sqrt(std::sqrt(noise)) / noise;
        const float perClear = 1 / (clearOverNoise * noise);
        for (float& value : std::span(power.values).subspan(i * each, each)) {
            const float clear = std::min(std::max(value - 2 * noise, 0.0F) * perClear, 1.0F);
            value = std::max(1 + (value - noise) * (damped + (1 - damped) * clear * clear), std::min(value, 0.5F));
        }
    }
}

} // namespace

PowerCurve halvedTo(const PowerCurve& curve, double step)
{
    return curve.step < step && curve.size() > 1 ? halvedTo(curve.halved(), step) : curve;
}

SongEnvelope::SongEnvelope(const SceneSpectra& spectra, const SongBand& band)
    : song(band), sampleRate(spectra.sound.sampleRate()), frames(spectra.frames)
{
    std::array<PowerCurve, 2> sides = spectra.quick.risesBeside(band.band);
    const Passband passband = passbandOf(band, spectra.levels);
    freedomHz = passband.freedomHz();
    // A wide band gives a finer step than is read, at no cost. The edges have a use for it.
    const double step = 1 / (stepsPerFreedom * freedomHz);
    power =
        spectra.sound.envelope(passband, std::max({step, std::min(2 * step, finestScaleSeconds), finestStepSeconds}));
    PowerCurve clean = halvedTo(power, finestScaleSeconds * sampleRate);

    PowerCurve own = halvedTo(clean, sides[0].step);
    const PowerCurve cells = halvedTo(own, freedomPerCell / freedomHz * sampleRate / 2);
    const float suggested = spectra.levels.noiseBehind(passband);
    noise = std::max(noiseIn(cells.values, spreadOf(2 * freedomHz * seconds(cells.step))), suggested / 4);
    hump = noise / suggested;
    ceaseless = hump > std::max(leastHump, humpPerRise * roughQuantileOf(cells.values, loudShare) / noise);
    if (ceaseless) {
        noise = hump > sureHump ? suggested : noise;
        silence = std::sqrt(suggested / noise);
    }

    own.values = scaled(std::move(own.values), 1 / noise);
    for (PowerCurve& side : sides)
        side = own.step > side.step ? halvedTo(side, own.step).blurred() : side;
    const PowerCurve rise = broadRise(own, sides);
    clean.values = scaled(std::move(clean.values), 1 / noise);
    subtract(rise, gustsOf(own, rise, sampleRate), clean);

    for (;; clean = clean.halved()) {
        scales.push_back({clean.blurred(), spreadOf(freedomHz * stepsPerSmoothing * seconds(clean.step))});
        scales.back().values = rootsOf(std::move(scales.back().values));
        if (seconds(clean.step) > coarsestStepSeconds)
            break;
    }
}

std::size_t SongEnvelope::scaleNear(double seconds) const
{
    const auto distance = [&](const Scale& scale) {
        return std::abs(std::log(stepsPerSmoothing * scale.step / (seconds * sampleRate)));
    };
    return std::ranges::min_element(scales, {}, distance) - scales.begin();
}

} // namespace tymbal
