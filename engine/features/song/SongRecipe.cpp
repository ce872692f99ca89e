#include "engine/features/song/SongRecipe.h"

#include "engine/core/system/PerThread.h"
#include "engine/features/Description.h"
#include "engine/features/Pulses.h"
#include "engine/features/TrustedBand.h"
#include "engine/features/song/SongAnalyser.h"
#include "engine/features/song/SongBand.h"
#include "engine/features/song/SongWindows.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double shortestSound = 0.01;
constexpr double highestHz = 1'000'000;

/// Each thread keeps its last analyser, since a data set may be thousands of tiny files.
song::Analyser& analyserFor(const song::Scope& scope)
{
    auto& analyser = perThread<std::optional<song::Analyser>>();
    if (!analyser || analyser->scope() != scope)
        analyser.emplace(scope);
    return *analyser;
}

} // namespace

MethodInfo SongRecipe::info()
{
    const QString hz = QObject::tr("Hz");
    return {
        "song",
        QObject::tr("Song"),
        QObject::tr("Spectrum, rhythm and the form of the pulses, in windows of a few seconds."),
        {{"window", QObject::tr("Window"), QObject::tr("s"),
          QObject::tr("The length of sound that makes one instance. Automatic is 3 s, or less where the labelled "
                      "sounds are short."),
          0, 0, 20, 2, true},
         {"low", QObject::tr("Lowest frequency"), hz,
          QObject::tr("Lower sound is ignored. Automatic lies well below the lowest song."), 0, 0, highestHz, 0, true},
         {"high", QObject::tr("Highest frequency"), hz,
          QObject::tr("Higher sound is ignored. Automatic lies well above the highest song."), 0, 0, highestHz, 0,
          true}}};
}

SongRecipe::SongRecipe(const Settings& settings)
    : m_windowSeconds(settings.at("window")), m_band{settings.at("low"), settings.at("high")}
{
}

std::vector<Settings> SongRecipe::suit(std::span<const Material> collection, std::span<const Selection> selections,
                                       const Analysis& analysis, const Progress& progress) const
{
    std::vector<Settings> settings(selections.size());
    if (m_windowSeconds == 0) {
        const std::vector<double> windows = song::windowsFor(collection, selections);
        for (std::size_t i = 0; i < settings.size(); ++i)
            settings[i]["window"] = windows[i];
    }
    if (m_band.lowHz == 0 || m_band.highHz == 0) {
        const std::vector<Band> found = song::bandsFor(collection, selections, band(analysis), progress);
        for (std::size_t i = 0; i < settings.size(); ++i) {
            settings[i].insert({{"low", std::floor(m_band.lowHz == 0 ? found[i].lowHz : m_band.lowHz)},
                                {"high", std::floor(m_band.highHz == 0 ? found[i].highHz : m_band.highHz)}});
        }
    }
    return settings;
}

Band SongRecipe::band(const Analysis& analysis) const
{
    const Band asked{m_band.lowHz, m_band.highHz > 0 ? m_band.highHz : trustedTopHz(analysis.sampleRate)};
    return bandWithin(asked, analysis.band).value_or(analysis.band);
}

QStringList SongRecipe::featureNames() const
{
    static const QStringList names = song::Analyser::names();
    return names;
}

std::vector<Span> SongRecipe::cut(const Material& material, const Analysis&, const Progress& progress) const
{
    progress.advance(1);
    return song::cutWindows(material, windowSeconds());
}

double SongRecipe::shortestSeconds() const
{
    return shortestSound;
}

Description SongRecipe::describe(const Passage& passage, const Analysis& analysis) const
{
    return analyserFor({analysis.sampleRate, band(analysis), windowSeconds()}).describe(passage);
}

QStringList SongRecipe::featureTitles(const Analysis& analysis) const
{
    return analyserFor({analysis.sampleRate, band(analysis), windowSeconds()}).titles();
}

double SongRecipe::windowSeconds() const
{
    return m_windowSeconds > 0 ? m_windowSeconds : song::usualWindowSeconds;
}

} // namespace tymbal
