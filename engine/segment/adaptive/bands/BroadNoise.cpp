#include "engine/segment/adaptive/bands/BroadNoise.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr double widestSideHz = 1200;
constexpr float loudEnough = 300;       ///< a song this far above the floor has nothing to fear
constexpr float loudEnoughOneSide = 30; ///< with one side only, a second singer there could pass for noise
constexpr float chanceRise = 1.3F;

/// The power from `lowHz` up, as a multiple of its own floor.
PowerCurve sideOf(const BandEnvelopes& sound, double lowHz, double widthHz, double stepSeconds,
                  const PowerCurve& floorRise)
{
    constexpr int steps = 8;
    Passband passband{widthHz / steps,
                      std::vector<float>(static_cast<std::size_t>(lowHz / widthHz * steps) + steps + 2)};
    std::fill(passband.gains.end() - steps - 1, passband.gains.end() - 1, 1.0F);
    PowerCurve side = sound.envelope(passband, stepSeconds).blurred();
    side.divide(floorRise);
    const float floor = std::max(noiseIn(side.halved().halved().values, 0.16F), 1e-20F);
    for (float& value : side.values)
        value /= floor;
    return side;
}

} // namespace

void cancelBroadNoise(PowerCurve& envelope, const PowerCurve& floorRise, const BandEnvelopes& sound,
                      const SongBand& song)
{
    const double clearanceHz =
        0.15 * song.band.widthHz() + std::min(0.05 * song.peakHz, 150.0) + song.summary->binHz() / 2;
    const double widthHz = std::min(0.25 * song.peakHz, widestSideHz);
    std::vector<double> sides{song.band.lowHz - clearanceHz - widthHz, song.band.highHz + clearanceHz};
    std::erase_if(sides, [&](double lowHz) { return lowHz < 50 || lowHz + widthHz > 0.49 * sound.sampleRate(); });
    if (sides.empty())
        return;

    const double stepSeconds = std::max(1.6 / widthHz, toSeconds(envelope.step, sound.sampleRate()));
    PowerCurve own = envelope;
    while (own.step < sound.stepNear(stepSeconds))
        own = own.halved();
    own = own.blurred();
    const float loud = roughQuantileOf(own.values, 0.98);
    if (loud > (sides.size() == 2 ? loudEnough : loudEnoughOneSide))
        return;

    std::vector<float> rise = sideOf(sound, sides.front(), widthHz, stepSeconds, floorRise).values;
    if (sides.size() == 2) {
        // A second singer may lie on one side, so the lower of the two sets a limit.
        std::ranges::transform(rise, sideOf(sound, sides.back(), widthHz, stepSeconds, floorRise).values, rise.begin(),
                               [](float a, float b) { return std::min((a + b) / 2, 1.6F * std::min(a, b)); });
    }

    // The song's own skirts reach the sides too, by a share that shows where it is loudest.
    std::vector<float> leaks;
    for (std::size_t i = 0; i < rise.size(); ++i) {
        if (own.values[i] >= loud)
            leaks.push_back((rise[i] - 1) / std::max(own.values[i] - 1, 1.0F));
    }
    const float leak = std::max(quantileOf(leaks, 0.4), 0.0F);

    const std::size_t perStep = own.step / envelope.step;
    for (std::size_t i = 0; i < envelope.values.size() / perStep; ++i) {
        const float noise = (rise[i] - 2 * leak * own.values[i]) / chanceRise;
        if (noise <= 1)
            continue;
        // Subtracting would leave the louder noise's swings, and dividing would shrink the song: this lies between.
        const float scale = 1 / std::sqrt(noise);
        for (float& value : std::span(envelope.values).subspan(i * perStep, perStep))
            value = std::max(1 + (value - noise) * scale, 0.2F);
    }
}

} // namespace tymbal
