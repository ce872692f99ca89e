#include "engine/features/field/BandRhythm.h"

#include "engine/core/numeric/Vectorised.h"

namespace tymbal::field {
namespace {

constexpr int stepsInCore = cellsInCore * stepsInCell;
/// Peaks are sought on a logarithmic axis of this many points, between these bins.
constexpr int points = 176;
constexpr double lowestBin = 4;
constexpr double highestBin = 0.47 * stepsInCore;
constexpr int lags = 132;
/// Syllables and echemes lie below this point, and tooth impacts and harmonics above it.
constexpr int slowPoints = 112;

/// `count` corners with equal ratios, as bins. Where bins are too coarse for that, they are about a bin apart.
std::vector<double> rateCorners(std::size_t count, double fromBin)
{
    constexpr double evenBelow = 5;
    std::vector<double> corners = geometricCorners(count, fromBin + evenBelow, stepsInCore / 2.0 + evenBelow);
    for (double& corner : corners)
        corner -= evenBelow;
    return corners;
}

/// Fades both ends over a tenth of the length.
constexpr Vectorised taper = [](float* envelope, int steps) {
    const int fade = steps / 10;
    for (int step = 0; step < fade; ++step) {
        const float x = (step + 0.5F) / fade;
        writableLanesAt(envelope + step * lanes) *= x * x * (3 - 2 * x);
        writableLanesAt(envelope + (steps - 1 - step) * lanes) *= x * x * (3 - 2 * x);
    }
};

constexpr Vectorised square = [](const float* __restrict values, std::span<float> squares) {
    for (std::size_t i = 0; i < squares.size(); ++i)
        squares[i] = values[i] * values[i];
};

/// The autocorrelation of `peaks`, against that at no lag.
constexpr Vectorised matchesOf = [](const float* peaks) -> Values {
    Values matches(lags * lanes);
    for (int lag = 0; lag < lags; lag += 4) {
        Lanes sums[4]{};
        for (int point = 0; point + lag < points; ++point) {
            for (int i = 0; i < 4; ++i)
                sums[i] += lanesAt(peaks + point * lanes) * lanesAt(peaks + (point + lag + i) * lanes);
        }
        for (int i = 0; i < 4; ++i)
            writableLanesAt(&matches[(lag + i) * lanes]) = sums[i];
    }
    const Lanes unit = 1 / (lanesAt(matches.data()) + 0.1F);
    for (int lag = 0; lag < lags; ++lag)
        writableLanesAt(&matches[lag * lanes]) *= unit;
    return matches;
};

/// Shares that add up to 1, so that two peaks of nearly one height share the place and the features do not jump.
Values strongestBeats(const Values& levels, const Values& peaks)
{
    const auto slope = static_cast<float>(0.3 * std::log(highestBin / lowestBin) / points);
    Values shares(slowPoints * lanes);
    std::array<float, lanes> strongest{};
    std::array<float, lanes> sums{};
    strongest.fill(std::numeric_limits<float>::lowest());
    for (std::size_t i = 0; i < shares.size(); ++i) {
        shares[i] = levels[i] + peaks[i] + slope * static_cast<int>(i / lanes);
        strongest[i % lanes] = std::max(strongest[i % lanes], shares[i]);
    }
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const float below = strongest[i % lanes] - shares[i];
        sums[i % lanes] += shares[i] = below > 3 ? 0 : std::exp(-3 * below);
    }
    for (std::size_t i = 0; i < shares.size(); ++i)
        shares[i] /= sums[i % lanes];
    return shares;
}

} // namespace

BandRhythm::BandRhythm()
    : m_fft(Values(stepsInCore, 1), stepsInCore),
      m_rates(TriangleBank::between(rateCorners(rateCount, 0.5), m_fft.bins())),
      m_lines(TriangleBank::between(rateCorners(lineCount, 8), m_fft.bins())),
      m_axis(TriangleBank::between(geometricCorners(points, lowestBin, highestBin), m_fft.bins())),
      m_squares(m_fft.bins() * lanes)
{
}

void BandRhythm::describe(std::span<float> envelope, int steps, Values& features)
{
    taper(envelope.data(), steps);
    std::ranges::fill(envelope.subspan(steps * lanes), 0.0F);
    const float* powers = m_fft.powersSideBySide(envelope.data());
    append(features, logsOf(scaled(meansOf(m_rates, powers), 1.0F / steps), 1e-3F));

    square(powers, m_squares);
    Values sharpness = meansOf(m_lines, m_squares.data());
    const Values means = meansOf(m_lines, powers);
    for (std::size_t i = 0; i < means.size(); ++i)
        sharpness[i] /= means[i] * means[i] + 1e-4F;
    append(features, logsOf(std::move(sharpness), 0.5F));
    describePeaks(powers, 1.0F / steps, features);
}

void BandRhythm::describePeaks(const float* powers, float unit, Values& features) const
{
    static const TriangleBank baseline = TriangleBank::smoothing(points, 22, points);
    static const TriangleBank ratios = TriangleBank::smoothing(ratioCount, 4, lags);
    static const TriangleBank beats = TriangleBank::smoothing(beatCount, 11, slowPoints);

    const Values levels = logsOf(scaled(meansOf(m_axis, powers), unit), 1e-4F);
    Values peaks = meansOf(baseline, levels.data());
    for (std::size_t i = 0; i < peaks.size(); ++i)
        peaks[i] = std::max(levels[i] - peaks[i], 0.0F);
    peaks.resize(peaks.size() + 4 * lanes);
    append(features, meansOf(ratios, matchesOf(peaks.data()).data()));
    append(features, meansOf(beats, strongestBeats(levels, peaks).data()));
}

} // namespace tymbal::field
