#include "engine/features/cepstra/LfccRecipe.h"

#include "engine/core/Error.h"
#include "engine/dsp/Levels.h"
#include "engine/features/Description.h"
#include "engine/features/Pulses.h"
#include "engine/features/Windowing.h"
#include "engine/features/cepstra/LfccAnalyser.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double longestPulseSeconds = 1.5;
constexpr double highestHz = 1'000'000;

Parameter yesOrNo(const QString& key, const QString& title, const QString& help, bool usual)
{
    return {key, title, {}, help, usual ? 1.0 : 0.0, 0, 1};
}

std::vector<Parameter> sharedParameters(bool withDuration)
{
    const QString hertz = QObject::tr("Hz");
    return {
        {"low", QObject::tr("Lowest frequency"), hertz,
         QObject::tr("Where the 80 filters start. The paper's start at 2,000 Hz."), 500, 0, highestHz},
        {"high", QObject::tr("Highest frequency"), hertz,
         QObject::tr("Where the 80 filters end: by default, at the top of the analysis band. The paper's end at "
                     "10,000 Hz."),
         0, 0, highestHz, 0, true},
        {"coefficients",
         QObject::tr("Coefficients"),
         {},
         QObject::tr("More describe the spectrum in finer detail. The paper has 23."),
         23,
         1,
         Cepstrum().size() - 1},
        yesOrNo("cepstrum", QObject::tr("Cepstrum"), QObject::tr("Use the shape of the spectrum."), true),
        yesOrNo("dominant", QObject::tr("Dominant harmonic"), QObject::tr("Use the strongest frequency."), true),
        yesOrNo("duration", QObject::tr("Duration"), QObject::tr("Use the length of each frame."), withDuration),
        yesOrNo("log_first", QObject::tr("Filter the log spectrum"),
                QObject::tr("The filters average decibels, as the paper says, and not powers."), true),
        yesOrNo("mean_subtraction", QObject::tr("Mean subtraction"),
                QObject::tr("Take each recording's mean cepstrum away, as the paper does. That removes the "
                            "microphone's colour, and with it most of a steady song."),
                false),
        yesOrNo("range_normalisation", QObject::tr("Range normalisation"),
                QObject::tr("Scale each coefficient to a range of 1 within each recording. Features are scaled "
                            "over the training recordings in any case."),
                false),
        yesOrNo("adaptive", QObject::tr("Adaptive detector"),
                QObject::tr("Find the pulses with the adaptive detector, and not with the paper's energy detector."),
                true)};
}

} // namespace

MethodInfo LfccRecipe::info()
{
    return {
        "lfcc", QObject::tr("LFCC per pulse"),
        QObject::tr("The spectrum, dominant harmonic and duration of each pulse, after Potamitis and others (2006)."),
        sharedParameters(true)};
}

LfccRecipe::LfccRecipe(Settings settings) : m_settings(std::move(settings))
{
    if (!uses("cepstrum") && !uses("dominant") && !uses("duration"))
        throw UsageError(QObject::tr("an LFCC recipe needs at least one of cepstrum, dominant and duration"));
    if (uses("high") && setting("high") <= setting("low"))
        throw UsageError(QObject::tr("an LFCC recipe's highest frequency must lie above its lowest"));
}

RecipeTraits LfccRecipe::traits() const
{
    const auto families = [](double dominant, double duration, double cepstrum) {
        return Settings{{"dominant", dominant}, {"duration", duration}, {"cepstrum", cepstrum}};
    };
    return {.familyKeys = {"dominant", "duration", "cepstrum"},
            // The dominant harmonic and each family appended to it, as the paper reports them; and the cepstrum alone.
            .ablations = {families(1, 0, 0), families(1, 1, 0), families(0, 0, 1), families(1, 1, 1)},
            .detector = uses("adaptive") ? "adaptive" : "energy",
            .normalises = uses("mean_subtraction") || uses("range_normalisation")};
}

QStringList LfccRecipe::featureNames() const
{
    QStringList names = coefficientNames("lfcc", 1, coefficients());
    if (uses("dominant"))
        names << "f_dominant_log2_khz";
    if (uses("duration"))
        names << "f_duration_log2_ms";
    return names;
}

std::vector<Span> LfccRecipe::cut(const Material& material, const Analysis& analysis, const Progress& progress) const
{
    AudioReader audio(material.path, material.format.sampleRate);
    const auto detector = detectors().make({traits().detector});
    auto pulses = pulsesIn(material.spans, audio, *detector, band(analysis), material.excluded, progress);

    const auto frames = [&](double seconds) { return toFrames(seconds, material.format.sampleRate); };
    const auto [length, hop, bridged] = framing();
    std::vector<Span> instances;
    for (std::size_t i = 0; i < pulses.size(); ++i) {
        const Span& span = material.spans[i];
        // A labelled span in which nothing stands out is one syllable, or a song that never pauses.
        if (pulses[i].empty())
            pulses[i] = {span.range};
        joinAcross(frames(bridged), pulses[i]);
        for (const FrameRange part : pulses[i])
            appendWindows({part, span.channel, span.band}, frames(length), frames(hop), instances);
    }
    std::ranges::stable_sort(instances, {}, [](const Span& span) { return span.range.start; });
    return instances;
}

double LfccRecipe::shortestSeconds() const
{
    return 0.001;
}

Description LfccRecipe::describe(const Passage& passage, const Analysis& analysis) const
{
    LfccAnalyser analyser(analysis.sampleRate, band(analysis), uses("log_first"));
    Description description{arma::fmat(coefficients() + uses("dominant") + uses("duration"), passage.instances.size())};
    for (std::size_t i = 0; i < passage.instances.size(); ++i) {
        const FrameRange range = passage.instances[i];
        const auto result = analyser.analyse(passage.samples.subspan(range.start, range.length()), passage.box);
        const double seconds = std::min(toSeconds(range.length(), analysis.sampleRate), framing().lengthSeconds);
        auto cell = std::copy_n(result.cepstrum.begin() + 1, coefficients(), description.features.colptr(i));
        if (uses("dominant"))
            *cell++ = static_cast<float>(std::log2(std::max(result.dominantHz, 1.0) / 1000));
        if (uses("duration"))
            *cell = static_cast<float>(std::log2(1000 * seconds));
    }
    return description;
}

void LfccRecipe::normalise(arma::fmat& features) const
{
    for (std::size_t i = 0; i < coefficients(); ++i) {
        const arma::frowvec values = features.row(i);
        const float mean = uses("mean_subtraction") ? meanOf({values.memptr(), values.n_elem}) : 0;
        // A single frame has no range, and rounding must not be blown up into one.
        const float range = uses("range_normalisation") ? std::max(arma::range(values), 1.0F) : 1;
        features.row(i) = (values - mean) / range;
    }
}

LfccRecipe::Framing LfccRecipe::framing() const
{
    return {longestPulseSeconds, longestPulseSeconds};
}

std::size_t LfccRecipe::coefficients() const
{
    return uses("cepstrum") ? static_cast<std::size_t>(setting("coefficients")) : 0;
}

/// The part of the band that the analysis has; where it has none, the analysis band stands in.
Band LfccRecipe::band(const Analysis& analysis) const
{
    return bandWithin({setting("low"), uses("high") ? setting("high") : highestHz}, analysis.band)
        .value_or(analysis.band);
}

MethodInfo FixedLfccRecipe::info()
{
    std::vector<Parameter> parameters{{"window", QObject::tr("Frame"), QObject::tr("s"),
                                       QObject::tr("The length of sound that makes one instance."), 0.1, 0.01,
                                       longestPulseSeconds, 3},
                                      {"overlap", QObject::tr("Overlap"), QObject::tr("%"),
                                       QObject::tr("How much of a frame the next one shares."), 90, 0, 95}};
    std::ranges::move(sharedParameters(false), std::back_inserter(parameters));
    return {"lfcc-fixed", QObject::tr("LFCC, fixed frames"),
            QObject::tr("The spectrum and dominant harmonic of overlapping frames of the song, after Potamitis and "
                        "others (2006)."),
            std::move(parameters)};
}

RecipeTraits FixedLfccRecipe::traits() const
{
    RecipeTraits own = LfccRecipe::traits();
    own.windowKey = "window";
    return own;
}

LfccRecipe::Framing FixedLfccRecipe::framing() const
{
    return {setting("window"), setting("window") * (1 - setting("overlap") / 100), setting("window")};
}

} // namespace tymbal
