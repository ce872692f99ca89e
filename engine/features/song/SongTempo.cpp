#include "engine/features/song/SongTempo.h"

#include "engine/dsp/Levels.h"

#include <QObject>

namespace tymbal::song {
namespace {

constexpr std::size_t points = 256;
constexpr std::size_t lags = 192;
constexpr std::size_t ratioCount = 64;
/// The share of the axis in which syllables and echemes are looked for; above it lie tooth impacts and harmonics.
constexpr std::size_t slowPoints = 168;
constexpr std::size_t beatCount = 28;

} // namespace

Tempo::Tempo(double lowestBin, double highestBin, std::size_t bins)
    : m_corners(geometricCorners(points, lowestBin, highestBin)), m_axis(TriangleBank::between(m_corners, bins))
{
}

QStringList Tempo::names()
{
    return namesOf("ratio", ratioCount) + namesOf("beat", beatCount);
}

QStringList Tempo::titles(double binHz) const
{
    QStringList titles;
    // A lag of n points is the ratio of corners that are n apart, and middlesOf() counts from the second corner.
    for (const double bin : middlesOf(std::span(m_corners).first(lags + 2), ratioCount))
        titles << QObject::tr("Ratio of %L1 between rates").arg(bin / m_corners[1], 0, 'f', 2);
    for (const double bin : middlesOf(std::span(m_corners).first(slowPoints + 2), beatCount))
        titles << QObject::tr("Beat at %1").arg(rateText(bin * binHz));
    return titles;
}

void Tempo::describe(std::span<const float> rhythm, FeatureWriter& out) const
{
    static const TriangleBank baseline = TriangleBank::smoothing(points, 29, points);
    static const TriangleBank ratios = TriangleBank::smoothing(ratioCount, 3.7, lags);
    static const TriangleBank beats = TriangleBank::smoothing(beatCount, 15, slowPoints);

    const Values levels = logsOf(m_axis(rhythm), 1e-6F);
    Values peaks = baseline(levels);
    for (std::size_t i = 0; i < points; ++i)
        peaks[i] = std::max(levels[i] - peaks[i], 0.0F);
    Values matches(lags);
    for (std::size_t lag = 0; lag < lags; ++lag)
        matches[lag] = meanProduct(std::span(peaks).subspan(lag), peaks) * (points - lag);
    out << scaled(ratios(matches), 1 / (matches[0] + 0.1F));

    // Two peaks of nearly one height share the place, so that the features do not jump between them.
    Values strengths(slowPoints);
    for (std::size_t i = 0; i < slowPoints; ++i)
        strengths[i] = levels[i] + peaks[i] + 0.3F * static_cast<float>(std::log(m_corners[i + 1]));
    const float strongest = std::ranges::max(strengths);
    for (float& strength : strengths)
        strength = std::exp(std::max(3 * (strength - strongest), -40.0F));
    out << scaled(beats(strengths), 1 / meanOf(strengths));
}

} // namespace tymbal::song
