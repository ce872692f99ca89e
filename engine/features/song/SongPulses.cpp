#include "engine/features/song/SongPulses.h"

#include "engine/core/text/Text.h"
#include "engine/dsp/Levels.h"

#include <QObject>

#include <array>

namespace tymbal::song {
namespace {

constexpr std::size_t scaleCount = 9;
constexpr std::array measures{"floor", "depth", "skew", "attack", "suddenness", "turbulence"};

std::array<float, measures.size()> formOf(const Values& envelope)
{
    const Values centred = scaled(envelope, 1, -meanOf(envelope));
    const Values squares = productsOf(centred, centred);
    const float variance = meanOf(squares) + 1e-6F;

    Values steps(envelope.begin() + 1, envelope.end());
    addTo(steps, envelope, -1);
    const Values stepSquares = productsOf(steps, steps);
    const float stepVariance = meanOf(stepSquares) + 1e-6F;
    const float byLevel = meanProduct(stepSquares, centred) + meanProduct(stepSquares, std::span(centred).subspan(1));

    return {meanOf(logsOf(envelope, 0.01F)),
            std::log(variance),
            std::asinh(meanProduct(squares, centred) / std::pow(variance, 1.5F)),
            std::asinh(meanProduct(stepSquares, steps) / std::pow(stepVariance, 1.5F)),
            std::log((meanOf(rootsOf(stepSquares)) + 1e-3F) / std::sqrt(stepVariance)),
            std::asinh(byLevel / stepVariance / std::sqrt(variance))};
}

} // namespace

QStringList pulseNames()
{
    QStringList names;
    for (std::size_t scale = 0; scale < scaleCount; ++scale) {
        for (const char* measure : measures)
            names << namesOf(measure, scale + 1).back();
    }
    return names;
}

QStringList pulseTitles(double stepSeconds)
{
    const std::array<QString, measures.size()> forms{
        QObject::tr("Floor over %1"),  QObject::tr("Depth over %1"),      QObject::tr("Skew over %1"),
        QObject::tr("Attack over %1"), QObject::tr("Suddenness over %1"), QObject::tr("Turbulence over %1")};
    QStringList titles;
    for (std::size_t scale = 0; scale < scaleCount; ++scale) {
        for (const QString& form : forms)
            titles << form.arg(durationText(stepSeconds * (1U << scale)));
    }
    return titles;
}

void describePulses(Values envelope, FeatureWriter& out)
{
    constexpr std::size_t fewestValues = 4;
    envelope.resize(std::max(envelope.size(), fewestValues), envelope.back());
    for (std::size_t scale = 0; scale < scaleCount; ++scale) {
        out << formOf(envelope);
        // A sound too short for a scale shows its longest one again.
        if (envelope.size() < 2 * fewestValues)
            continue;
        for (std::size_t i = 0; i < envelope.size() / 2; ++i)
            envelope[i] = (envelope[2 * i] + envelope[2 * i + 1]) / 2;
        envelope.resize(envelope.size() / 2);
    }
}

} // namespace tymbal::song
