#include "engine/similar/SimilarTraits.h"

#include <bit>
#include <numeric>
#include <utility>

namespace tymbal {
namespace {

constexpr double timbreStepsPerOctave = 24;
constexpr double rhythmStepsPerOctave = 12;
/// The timbre reaches this many times beyond the carrier, so that a broadband sound is unlike a pure one.
constexpr double timbreReach = 1.5;
constexpr Frame mostWindows = 24;
constexpr double shortestRhythmSeconds = 0.05;
constexpr double fastestBeatHz = 300;

std::size_t windowFrames(const SearchTarget& target, int sampleRate)
{
    const double cycles = 40;
    const double seconds = std::min(1.5 * target.seconds, 2 * cycles / (target.carrier.lowHz + target.carrier.highHz));
    return std::max<Frame>(16, toFrames(seconds, sampleRate));
}

/// The sum of `power` over a band, where a bin that lies partly within it counts in part.
float sumOver(std::span<const float> power, double binHz, Band band)
{
    const double from = std::max(0.0, band.lowHz / binHz + 0.5);
    const double to = std::min(static_cast<double>(power.size()), band.highHz / binHz + 0.5);
    double sum = 0;
    for (auto bin = static_cast<int>(from); bin < to; ++bin)
        sum += power[bin] * (std::min(to, bin + 1.0) - std::max<double>(from, bin));
    return static_cast<float>(sum);
}

struct Tolerance {
    int furthestShift = 0; ///< in steps
    double furthestCost = 0;
    double centring = 0; ///< the share of its mean that each profile loses
    double common = 0;   ///< one more element that both are given
};

/// The highest cosine between two profiles over their shifts, less the shift's cost.
double bestCosine(const Profile& left, const Profile& right, const Tolerance& tolerance)
{
    const int furthestShift = tolerance.furthestShift;
    const double centring = tolerance.centring;
    const int size = static_cast<int>(std::min(left.size(), right.size()));
    double best = 0;
    for (int shift = -furthestShift; shift <= furthestShift; ++shift) {
        const int count = size - std::abs(shift);
        if (count <= 0)
            continue;
        const float* a = &left[std::max(shift, 0)];
        const float* b = &right[std::max(-shift, 0)];
        const double sumA = std::reduce(a, a + count);
        const double sumB = std::reduce(b, b + count);
        const auto product = [&](const float* x, const float* y, double sums) {
            return std::transform_reduce(x, x + count, y, 0.0F) - centring * (2 - centring) * sums / count +
                   tolerance.common * tolerance.common;
        };
        const double norms = product(a, a, sumA * sumA) * product(b, b, sumB * sumB);
        const double cost = tolerance.furthestCost * shift * shift / (furthestShift * furthestShift);
        if (norms > 0)
            best = std::max(best, (1 - cost) * product(a, b, sumA * sumB) / std::sqrt(norms));
    }
    return std::min(best, 1.0);
}

} // namespace

TraitMeter::TraitMeter(const Excerpt& excerpt, const BandEnvelope& envelope, const SearchTarget& target)
    : m_excerpt(excerpt),
      m_envelope(envelope),
      m_target(target),
      m_window(hannWindow(windowFrames(target, excerpt.sampleRate))),
      m_fft(std::bit_ceil(m_window.size())),
      m_power(m_fft.bins())
{
    const double lowest = target.carrier.lowHz / timbreReach;
    const double highest = std::min(target.carrier.highHz * timbreReach, 0.45 * excerpt.sampleRate);
    for (int step = 0; step <= timbreStepsPerOctave * std::log2(highest / lowest); ++step) {
        const double hz = lowest * std::exp2(step / timbreStepsPerOctave);
        // The fine structure of a broad spectrum is chance.
        const double reach = std::max(0.04 * hz, std::min(0.2 * hz, target.carrier.widthHz() / 6));
        m_steps.push_back({hz - reach, hz + reach});
    }
}

std::vector<float> TraitMeter::meanPower(std::span<const Frame> cells)
{
    std::vector<float> mean(m_power.size());
    const Frame last = std::ssize(m_excerpt.samples) - std::ssize(m_window);
    if (last < 0)
        return mean;
    const float share = 1 / static_cast<float>(cells.size());
    for (const Frame cell : cells) {
        const Frame start = ((2 * cell + 1) * m_envelope.cellFrames() - std::ssize(m_window)) / 2;
        m_fft.power(&m_excerpt.samples[std::clamp<Frame>(start, 0, last)], m_window, m_power);
        for (std::size_t bin = 0; bin < mean.size(); ++bin)
            mean[bin] += share * m_power[bin];
    }
    return mean;
}

void TraitMeter::measureBackground(Frame stretch)
{
    if (std::exchange(m_backgroundStretch, stretch) == stretch)
        return;
    const FrameRange around = m_envelope.surroundings(stretch);
    const Frame step = around.length() / mostWindows + 1;
    const Frame reach = std::ssize(m_window) / m_envelope.cellFrames() / 3;
    std::vector<Frame> quiet;
    for (Frame first = around.start; first < around.end; first += step) {
        for (Frame cell = first; cell < std::min(first + step, around.end); cell += reach + 1) {
            const FrameRange heard = FrameRange{cell - reach, cell + reach + 1}.within(around);
            if (std::ranges::max(m_envelope.smoothed(heard)) < m_envelope.audible(cell)) {
                quiet.push_back(cell);
                break;
            }
        }
    }
    m_background = quiet.empty() ? std::vector<float>(m_power.size()) : meanPower(quiet);
}

Profile TraitMeter::timbre(FrameRange cells, bool withoutBackground)
{
    // Overlapping windows, each on the loudest place in its part, since a sound may be mostly gaps.
    const Frame fitting = 5 * cells.length() * m_envelope.cellFrames() / (2 * std::ssize(m_window));
    const Frame parts = std::clamp<Frame>(fitting, 1, std::min(mostWindows, cells.length()));
    std::vector<Frame> loudest;
    for (Frame part = 0; part < parts; ++part) {
        const Frame first = cells.start + part * cells.length() / parts;
        const auto levels = m_envelope.smoothed({first, cells.start + (part + 1) * cells.length() / parts});
        loudest.push_back(first + (std::ranges::max_element(levels) - levels.begin()));
    }
    std::vector<float> power = meanPower(loudest);
    if (withoutBackground) {
        measureBackground(m_envelope.stretchOf(cells.start));
        std::ranges::transform(power, m_background, power.begin(), std::minus());
    }
    const double binHz = m_excerpt.sampleRate / static_cast<double>(m_fft.size());
    Profile profile;
    profile.reserve(m_steps.size());
    for (const Band step : m_steps)
        profile.push_back(std::sqrt(std::max(0.0F, sumOver(power, binHz, step)) / static_cast<float>(step.widthHz())));
    return profile;
}

Profile TraitMeter::rhythm(FrameRange cells) const
{
    if (m_target.seconds < shortestRhythmSeconds)
        return {};
    const std::span<const float> levels = m_envelope.power(cells);
    std::vector<float> amplitudes(levels.size());
    std::ranges::transform(levels, amplitudes.begin(), [](float level) { return std::sqrt(level); });
    const auto count = static_cast<float>(levels.size());
    const float mean = std::reduce(amplitudes.begin(), amplitudes.end()) / count;
    for (float& amplitude : amplitudes)
        amplitude = amplitude / mean - 1;
    Fft fft(std::bit_ceil(2 * levels.size()));
    std::vector<float> power(fft.bins());
    const auto size = static_cast<float>(fft.size());
    fft.power(amplitudes.data(), std::vector(levels.size(), std::sqrt(2 / (count * size))), power);

    // Each step gathers its neighbours too, and is scaled so that the squares still add up to the variance.
    constexpr double stepsGathered = 4;
    const double reach = std::exp2(stepsGathered / 2 / rhythmStepsPerOctave);
    const double slowest = std::max(4.0, 1.5 / m_target.seconds);
    Profile profile;
    for (int step = 0; step <= rhythmStepsPerOctave * std::log2(fastestBeatHz / slowest); ++step) {
        const double hz = slowest * std::exp2(step / rhythmStepsPerOctave);
        const double sum = sumOver(power, 1 / (size * m_envelope.cellSeconds()), {hz / reach, hz * reach});
        profile.push_back(static_cast<float>(std::sqrt(sum / stepsGathered)));
    }
    return profile;
}

double timbreLikeness(const Profile& left, const Profile& right)
{
    // With all of the mean gone, two flat spectra would have nothing in common.
    return bestCosine(left, right, {.furthestShift = 5, .furthestCost = 0.15, .centring = 0.7});
}

double rhythmLikeness(const Profile& left, const Profile& right)
{
    // Sounds that hardly beat are alike, whatever the rates of their faint beats.
    return left.empty()
               ? 1
               : bestCosine(left, right, {.furthestShift = 6, .furthestCost = 0.3, .centring = 0.5, .common = 0.1});
}

} // namespace tymbal
