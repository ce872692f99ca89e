#include "engine/features/cepstra/MfccRecipe.h"

#include "engine/core/system/PerThread.h"
#include "engine/features/Description.h"
#include "engine/features/Windowing.h"
#include "engine/features/cepstra/MfccAnalyser.h"

#include <QObject>

namespace tymbal {
namespace {

/// A shorter instance is read with the sound around it, or its spectrum would be mostly that of the taper.
constexpr double shortestWindow = 0.01;

/// Each thread keeps its last analyser, since a data set may be thousands of tiny files.
MfccAnalyser& analyserFor(const Analysis& analysis)
{
    auto& analyser = perThread<std::optional<MfccAnalyser>>();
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
              QObject::tr("The length of sound that makes one instance."), 0.1, shortestWindow, 10, 3},
             {"pad",
              QObject::tr("Pad with silence"),
              {},
              QObject::tr("Bring shorter sounds to the window's length with silence, as the paper does."),
              0,
              0,
              1}}};
}

QStringList MfccRecipe::featureNames() const
{
    return coefficientNames("mfcc", 0, MfccAnalyser::coefficients - 1);
}

std::vector<Span> MfccRecipe::cut(const Material& material, const Analysis&, const Progress& progress) const
{
    const Frame window = toFrames(m_windowSeconds, material.format.sampleRate);
    std::vector<Span> instances;
    for (const Span& span : material.spans)
        appendWindows(span, window, window, instances);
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
    arma::fmat features(MfccAnalyser::coefficients, passage.instances.size());
    std::vector<float> padded(m_pads ? toFrames(m_windowSeconds, analysis.sampleRate) : 0);
    for (std::size_t i = 0; i < features.n_cols; ++i) {
        const FrameRange range = passage.instances[i];
        std::span sound = passage.samples.subspan(range.start, range.length());
        if (sound.size() < padded.size()) {
            // At either end, the frames' taper would hide it.
            std::ranges::fill(padded, 0.0F);
            std::ranges::copy(sound, padded.begin() + (std::ssize(padded) - std::ssize(sound)) / 2);
            sound = padded;
        }
        analyser.average(sound, passage.box, columnOf(features, i));
    }
    return {std::move(features)};
}

} // namespace tymbal
