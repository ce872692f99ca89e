#include "engine/features/augment/PitchAndTempo.h"

#include "engine/core/numeric/Lanes.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/spectra/Fft.h"
#include "engine/features/augment/PhaseVocoder.h"

#include <array>
#include <bit>
#include <cfloat>
#include <numbers>
#include <numeric>

namespace tymbal {
namespace {

constexpr double cyclesPerFrame = 24;
/// A shorter frame would blur the spectrum for the sake of pulses finer than songs have.
constexpr double fineFrame = 256;
constexpr double fineFrameSeconds = 0.006;
constexpr double shortestFrame = 32;
constexpr double longestFrame = 4096;
constexpr double widestSlopeHz = 80;
/// Samples of mirrored sound before and after the real one, so that a cut through a tone is not taken for a click.
constexpr Frame margin = 256;

constexpr int taps = 16;
constexpr int phases = 128;
using Kernel = std::array<float, taps>;

/// A sinc under a Blackman-Harris window, at each fraction of a sample. It is good to 90 dB on sound that has twice
/// the rate that it needs. libsoxr would take longer to design its filters than this takes to do all the work.
const std::array<Kernel, phases + 1>& kernels()
{
    static const auto table = [] {
        std::array<Kernel, phases + 1> rows{};
        for (int phase = 0; phase <= phases; ++phase) {
            for (int tap = 0; tap < taps; ++tap) {
                const double x = std::numbers::pi * (tap + 1 - taps / 2.0 - static_cast<double>(phase) / phases);
                const double turn = 2 * x / taps;
                const double window =
                    0.35875 + 0.48829 * std::cos(turn) + 0.14128 * std::cos(2 * turn) + 0.01168 * std::cos(3 * turn);
                rows[phase][tap] = static_cast<float>(x == 0 ? 1 : window * std::sin(x) / x);
            }
        }
        return rows;
    }();
    return table;
}

/// Reads `from` at the places `start`, `start + step` and so on, which lie at least half of `taps` inside it.
constexpr Vectorised interpolate = [](const float* from, double start, double step, std::span<float> to) {
    const auto& table = kernels();
    for (std::size_t i = 0; i < to.size(); ++i) {
        const double place = (start + step * static_cast<Frame>(i)) * phases;
        const auto whole = static_cast<Frame>(place);
        const auto share = static_cast<float>(place - whole);
        const float* samples = from + whole / phases + 1 - taps / 2;
        const float* before = table[whole % phases].data();
        const float* after = table[whole % phases + 1].data();
        Lanes sums{};
        for (int tap = 0; tap < taps; tap += sizeof(Lanes) / sizeof(float)) {
            const Lanes& weights = lanesAt(before + tap);
            sums += lanesAt(samples + tap) * (weights + share * (lanesAt(after + tap) - weights));
        }
        to[i] = ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    }
};

/// From 0 to 1 as `share` goes there, without a corner at either end.
float easedIn(double share)
{
    return static_cast<float>(share * share * (3 - 2 * share));
}

/// Transforms `sound`, less `offset` and times `gain`, between mirror images of its ends that fade to silence.
void transformMirrored(std::span<const float> sound, double offset, double gain, Fft& fft)
{
    const std::span samples = fft.samples();
    const Frame length = std::ssize(sound);
    std::ranges::fill(samples, 0.0F);
    std::ranges::transform(sound, samples.begin() + margin,
                           [&](float x) { return static_cast<float>((x - offset) * gain); });
    const Frame mirrored = std::min(margin, length - 1);
    for (Frame i = 1; i <= mirrored; ++i) {
        const float fade = 1 - easedIn(static_cast<double>(i) / mirrored);
        samples[margin - i] = fade * samples[margin + i];
        samples[margin + length - 1 + i] = fade * samples[margin + length - 1 - i];
    }
    fft.forward();
}

/// Copies the part of a spectrum that lies in `band` and that `pitch` will not take past half of the rate. A sheer edge
/// would ring for long, so each has a slope: within the band where a shift could carry it in, and else outside.
void copyBand(std::span<const std::complex<float>> from, double binHz, Band band, double pitch,
              std::span<std::complex<float>> to)
{
    const double halfRate = binHz * (from.size() - 1);
    const double slopeHz = std::min(widestSlopeHz, band.widthHz() / 4);
    const double lowHz = band.lowHz - (pitch > 1 && band.lowHz > 0 ? 0 : slopeHz);
    const double highHz = std::min(band.highHz + (pitch < 1 ? 0 : slopeHz), pitch > 1 ? halfRate / pitch : HUGE_VAL);
    for (std::size_t bin = 0; bin < from.size(); ++bin) {
        const double inside = std::min(bin * binHz - lowHz, highHz - bin * binHz);
        if (inside > 0)
            to[bin] = inside < slopeHz ? from[bin] * easedIn(inside / slopeHz) : from[bin];
    }
}

/// The bin that halves the spectrum's power per octave, in which rumble counts for little.
std::size_t songBin(std::span<const std::complex<float>> spectrum)
{
    std::vector<double> sums(spectrum.size());
    double sum = 0;
    for (std::size_t bin = 0; bin < spectrum.size(); ++bin)
        sums[bin] = sum += static_cast<double>(bin) * std::norm(spectrum[bin]);
    return std::ranges::lower_bound(sums, sum / 2) - sums.begin();
}

} // namespace

std::vector<float> withPitchAndTempo(std::span<const float> sound, int sampleRate, Band band, double pitch,
                                     double speed)
{
    const auto [lowest, highest] = std::ranges::minmax(sound);
    const double peak = std::max<double>({-lowest, highest, FLT_MIN});
    Fft plain(std::bit_ceil(sound.size() + 2 * margin));
    // A recorder's offset is no sound, and short frames would smear it over the low frequencies.
    const double offset = std::accumulate(sound.begin(), sound.end(), 0.0) / sound.size();
    transformMirrored(sound, offset, 1 / peak / plain.size(), plain);

    // The same spectrum in a transform of twice the size is the sound at twice the rate.
    Fft doubled(2 * plain.size());
    const double binHz = static_cast<double>(sampleRate) / plain.size();
    const std::span kept = doubled.spectrum().first(plain.bins());
    std::ranges::fill(doubled.spectrum(), std::complex<float>());
    copyBand(plain.spectrum(), binHz, band, pitch, kept);
    // In cycles a sample. Near half of the rate, a frame must also be long enough to tell a tone from its image.
    const double song = std::clamp(pitch * songBin(kept) / plain.size(), 1e-4, 0.499);
    const double suitedFrame = std::max(
        {cyclesPerFrame / song, cyclesPerFrame / 4 / (0.5 - song), std::min(fineFrame, fineFrameSeconds * sampleRate)});
    doubled.inverse();

    const auto context = static_cast<Frame>((margin - taps) / pitch);
    const Frame length = std::max<Frame>(std::llround(sound.size() / pitch), 1);
    std::vector<float> resampled(length + 2 * context);
    interpolate(doubled.samples().data(), 2 * (margin - context * pitch), 2 * pitch, resampled);

    const double frame = std::clamp(std::min(suitedFrame, length / 2.0), shortestFrame, longestFrame);
    std::vector<float> result =
        stretched(resampled, {context, context + length}, std::max<Frame>(std::llround(sound.size() / speed), 1),
                  std::size_t{1} << std::lround(std::log2(frame)));
    const double keptOffset = band.lowHz == 0 ? offset : 0;
    for (float& sample : result)
        sample = static_cast<float>(std::clamp<double>(sample * peak + keptOffset, -FLT_MAX, FLT_MAX));
    return result;
}

} // namespace tymbal
