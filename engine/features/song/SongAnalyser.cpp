#include "engine/features/song/SongAnalyser.h"

#include "engine/dsp/Levels.h"
#include "engine/features/Description.h"
#include "engine/features/song/SongPulses.h"

namespace tymbal::song {
namespace {

constexpr std::size_t bandCount = 6;
constexpr double envelopeRateHz = 2600;
/// Against the loudest band. A fainter band counts as steady, as one outside the box does.
constexpr float faintest = 1e-4F;

Frame stepFor(int sampleRate)
{
    return Frame{1} << std::max(std::lround(std::log2(sampleRate / envelopeRateHz)), 1L);
}

/// The `band`th triangle of those that `corners` mark, as far as it lies in `box`.
Passband passbandOf(std::span<const double> corners, std::size_t band, double stepHz, Band box)
{
    const double peak = corners[band + 1];
    const double low = std::min(corners[band], peak - 1);
    const double high = std::max(corners[band + 2], peak + 1);
    Passband passband{stepHz, Values(static_cast<std::size_t>(high) + 2)};
    for (std::size_t i = 0; i < passband.gains.size(); ++i) {
        const bool boxed = (i + 0.5) * stepHz >= box.lowHz && (i - 0.5) * stepHz <= box.highHz;
        const double height = std::min((i - low) / (peak - low), (high - i) / (high - peak));
        passband.gains[i] = boxed ? static_cast<float>(std::max(height, 0.0) / (high - low)) : 0;
    }
    return passband;
}

Values unitAmplitudes(Values power)
{
    const float mean = meanOf(power);
    return rootsOf(scaled(std::move(power), 1 / mean));
}

} // namespace

Analyser::Analyser(const Scope& scope)
    : m_scope(scope),
      m_step(stepFor(scope.sampleRate)),
      m_spectrum(scope),
      m_rhythm(static_cast<double>(scope.sampleRate) / m_step, scope.windowSeconds)
{
}

QStringList Analyser::names()
{
    QStringList names = Spectrum::names();
    for (std::size_t band = 0; band < bandCount; ++band)
        names << Rhythm::bandNames(band);
    return names + Rhythm::names() + pulseNames();
}

QStringList Analyser::titles() const
{
    QStringList titles = m_spectrum.titles();
    for (const double hz : middlesOf(frequencyCorners(bandCount, m_scope.band, 1), bandCount))
        titles << m_rhythm.bandTitles(hz);
    return titles + m_rhythm.titles() + pulseTitles(toSeconds(m_step, m_scope.sampleRate));
}

Description Analyser::describe(const Passage& passage)
{
    static const qsizetype featureCount = names().size();
    const Band asked = passage.box.value_or(m_scope.band);
    const Band box{std::max(asked.lowHz, m_scope.band.lowHz), std::min(asked.highHz, m_scope.band.highHz)};
    const std::vector<Values> bands = bandPowers(passage.samples, box);

    Description description{arma::fmat(featureCount, passage.instances.size())};
    for (const FrameRange range : passage.instances) {
        FeatureWriter out(columnOf(description.features, description.powers.size()));
        m_spectrum.describe(passage.samples.subspan(range.start, range.length()), box, out);
        std::array<std::span<const float>, bandCount> powers;
        for (std::size_t band = 0; band < bandCount; ++band)
            powers[band] =
                std::span(bands[band]).subspan(range.start / m_step, std::max<Frame>(range.length() / m_step, 1));
        const float power = describeEnvelopes(powers, out);
        description.powers.push_back(std::isfinite(power) ? power : 0);
    }
    return description;
}

std::vector<Values> Analyser::bandPowers(std::span<const float> samples, Band box)
{
    // Steeper edges would ring for longer than BandEnvelopes allows.
    const double stepHz = std::max(m_scope.band.highHz / 256, 50.0);
    const std::vector<double> corners = frequencyCorners(bandCount, m_scope.band, stepHz);
    m_envelopes.load(samples, m_scope.sampleRate);
    std::vector<Values> bands;
    for (std::size_t band = 0; band < bandCount; ++band) {
        const Passband passband = passbandOf(corners, band, stepHz, box);
        bands.push_back(passband.areaHz() > 0
                            ? m_envelopes.envelope(passband, toSeconds(m_step, m_scope.sampleRate)).values
                            : Values(samples.size() / m_step + 1));
    }
    return bands;
}

float Analyser::describeEnvelopes(std::span<const std::span<const float>> powers, FeatureWriter& out)
{
    std::array<float, bandCount> means{};
    std::ranges::transform(powers, means.begin(), meanOf);
    const float loudest = std::ranges::max(means) + 1e-30F;

    // The song's own envelope follows the bands that vary most: the singer's, not those of steady noise.
    Values song(powers[0].size(), 1e-12F);
    for (std::size_t band = 0; band < bandCount; ++band) {
        const Values power = scaled(Values(powers[band].begin(), powers[band].end()), 1 / loudest);
        const Values amplitudes = unitAmplitudes(scaled(power, 1, faintest));
        m_rhythm.describeBand(amplitudes, out);
        const float mean = meanOf(amplitudes);
        addTo(song, power, std::max(1 - mean * mean, 1e-4F) * means[band] / loudest);
    }
    const Values envelope = unitAmplitudes(std::move(song));
    m_rhythm.describe(envelope, out);
    describePulses(envelope, out);
    return meanOf(means);
}

} // namespace tymbal::song
