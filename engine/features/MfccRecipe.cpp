#include "MfccRecipe.h"

#include "MfccAnalyser.h"

#include <QObject>

namespace tymbal {
namespace {

/// A shorter instance is read with the sound around it, or its spectrum would be mostly that of the taper.
constexpr double shortestWindow = 0.01;

/// Each thread keeps its last analyser, since a data set may be thousands of tiny files.
MfccAnalyser& analyserFor(const Analysis& analysis)
{
    thread_local std::optional<MfccAnalyser> analyser;
    if (!analyser || analyser->analysis() != analysis)
        analyser.emplace(analysis);
    return *analyser;
}

} // namespace

MethodInfo MfccRecipe::info()
{
    return {"mfcc",
            QObject::tr("MFCC"),
            QObject::tr("The shape of the spectrum in short windows, as 40 mel-frequency cepstral coefficients."),
            {{"window", QObject::tr("Window"), QObject::tr("s"),
              QObject::tr("The length of sound that makes one instance."), 0.1, shortestWindow, 10, 3}}};
}

QStringList MfccRecipe::featureNames() const
{
    QStringList names;
    for (std::size_t k = 0; k < MfccAnalyser::coefficients; ++k)
        names << QString("f_mfcc_%1").arg(k, 2, 10, QChar('0'));
    return names;
}

std::vector<Span> MfccRecipe::cut(const Material& material, const Analysis&, const Progress& progress) const
{
    const Frame window = std::max<Frame>(toFrames(m_windowSeconds, material.format.sampleRate), 1);
    std::vector<Span> instances;
    for (const Span& span : material.spans) {
        const auto [first, end] = span.range;
        for (Frame start = first; start + window < end; start += window)
            instances.push_back({{start, start + window}, span.channel, span.band});
        instances.push_back({{std::max(first, end - window), end}, span.channel, span.band});
    }
    progress.advance(1);
    return instances;
}

double MfccRecipe::shortestSeconds() const
{
    return shortestWindow;
}

Description MfccRecipe::describe(const Passage& passage, const Analysis& analysis) const
{
    MfccAnalyser& analyser = analyserFor(analysis);
    Matrix rows(passage.instances.size(), MfccAnalyser::coefficients);
    for (std::size_t i = 0; i < rows.rows(); ++i) {
        const FrameRange range = passage.instances[i];
        analyser.average(passage.samples.subspan(range.start, range.length()), passage.box, rows.row(i));
    }
    return {std::move(rows)};
}

} // namespace tymbal
