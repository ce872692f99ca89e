#include "MfccRecipe.h"

#include "MfccAnalyser.h"
#include "Resampler.h"

#include <QObject>

namespace tymbal {
namespace {

/// A shorter instance is read with the sound around it, or its spectrum would be mostly that of the taper.
constexpr double shortestSeconds = 0.01;

/// Each thread keeps its last analyser, since a data set may be thousands of tiny files.
MfccAnalyser& analyserFor(const Analysis& analysis)
{
    thread_local std::optional<MfccAnalyser> analyser;
    if (!analyser || analyser->analysis() != analysis)
        analyser.emplace(analysis);
    return *analyser;
}

/// The frames, at the rate of `format`, from which the row of `instance` comes.
FrameRange framesToRead(FrameRange instance, int fileRate, const AudioFormat& format)
{
    const auto converted = [&](Frame frames) { return toFrames(toSeconds(frames, fileRate), format.sampleRate); };
    const Frame own = converted(instance.length());
    const Frame wanted = std::max(own, toFrames(shortestSeconds, format.sampleRate));
    const Frame length = std::clamp<Frame>(wanted, 1, format.frames);
    const Frame start = std::clamp<Frame>(converted(instance.start) - (length - own) / 2, 0, format.frames - length);
    return {start, start + length};
}

} // namespace

MethodInfo MfccRecipe::info()
{
    return {"mfcc",
            QObject::tr("MFCC"),
            QObject::tr("The shape of the spectrum in short windows, as 40 mel-frequency cepstral coefficients."),
            {{"window", QObject::tr("Window"), QObject::tr("s"),
              QObject::tr("The length of sound that makes one instance."), 0.1, shortestSeconds, 10, 3}}};
}

QStringList MfccRecipe::featureNames() const
{
    QStringList names;
    for (std::size_t k = 0; k < MfccAnalyser::coefficients; ++k)
        names << QString("f_mfcc_%1").arg(k, 2, 10, QChar('0'));
    return names;
}

std::vector<Span> MfccRecipe::cut(std::span<const Span> spans, int fileRate) const
{
    const Frame window = std::max<Frame>(toFrames(m_windowSeconds, fileRate), 1);
    std::vector<Span> instances;
    for (const Span& span : spans) {
        const auto [first, end] = span.range;
        for (Frame start = first; start + window < end; start += window)
            instances.push_back({{start, start + window}, span.channel, span.band});
        instances.push_back({{std::max(first, end - window), end}, span.channel, span.band});
    }
    return instances;
}

Matrix MfccRecipe::extract(AudioReader& audio, std::span<const Span> instances, const Analysis& analysis,
                           const Progress& progress) const
{
    MfccAnalyser& analyser = analyserFor(analysis);
    ResampledReader reader(audio, analysis.sampleRate);
    Matrix rows(instances.size(), MfccAnalyser::coefficients);
    std::vector<float> sound;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const FrameRange range = framesToRead(instances[i].range, audio.format().sampleRate, reader.format());
        sound.resize(range.length());
        reader.read(range.start, instances[i].channel, sound);
        analyser.average(sound, instances[i].band, rows.row(i));
        progress.advance(1.0 / instances.size());
    }
    if (instances.empty())
        progress.advance(1);
    return rows;
}

} // namespace tymbal
