#include "engine/features/song/SongRhythm.h"

#include "engine/core/text/Text.h"
#include "engine/dsp/Levels.h"

#include <QObject>

namespace tymbal::song {
namespace {

constexpr std::size_t fineCount = 48;
constexpr std::size_t coarseCount = 20;
constexpr std::size_t periodCount = 64;
constexpr std::size_t smoothPeriodCount = 32;
constexpr std::size_t octaveCount = 6;
constexpr std::size_t mostSwells = 8;
constexpr std::size_t swellCount = octaveCount * mostSwells - octaveCount * (octaveCount - 1) / 2;
/// A rhythm shows once it has come twice.
constexpr double fewestCycles = 2.1;
constexpr float faintest = 1e-6F;

/// The last tenth of a window is let go where that halves the transform.
std::size_t transformSize(double rateHz, double windowSeconds)
{
    return std::bit_ceil(std::max<std::size_t>(0.9 * rateHz * windowSeconds, 512));
}

} // namespace

Rhythm::Rhythm(double rateHz, double windowSeconds)
    : m_fft(transformSize(rateHz, windowSeconds)),
      m_binHz(rateHz / m_fft.size()),
      m_lowestBin(std::min(fewestCycles / windowSeconds / rateHz, 1.0 / 64) * m_fft.size()),
      m_highestBin(0.47 * m_fft.size()),
      m_fine(TriangleBank::between(rateCorners(fineCount), m_fft.bins())),
      m_coarse(TriangleBank::between(rateCorners(coarseCount), m_fft.bins())),
      m_periods(TriangleBank::between(periodCorners(), m_fft.bins())),
      m_tempo(3 * m_lowestBin, m_highestBin, m_fft.bins())
{
    for (std::size_t i = 0; i < octaveCount; ++i) {
        Fft fft(m_fft.size() >> i);
        const std::size_t top = fft.size() / 2;
        Values weights = hannWindow(top - top / 4);
        weights.insert(weights.begin(), top / 4, 0);
        const double highest = top / 8.0;
        const auto corners = geometricCorners(mostSwells - i, std::min(m_lowestBin, highest / 2), highest);
        TriangleBank slower = TriangleBank::between(corners, fft.bins());
        m_octaves.push_back({std::move(fft), std::move(weights), std::move(slower), corners});
    }
}

QStringList Rhythm::names()
{
    return namesOf("regularity", fineCount / 2) + namesOf("swell", swellCount) + namesOf("repeat", smoothPeriodCount) +
           Tempo::names();
}

QStringList Rhythm::bandNames(std::size_t band)
{
    return namesOf(("band" + QByteArray::number(static_cast<int>(band + 1))).constData(), coarseCount);
}

QStringList Rhythm::titles() const
{
    QStringList titles;
    for (const double bin : middlesOf(rateCorners(fineCount), fineCount / 2))
        titles << QObject::tr("Regularity at %1").arg(rateText(bin * m_binHz));
    for (const Octave& octave : m_octaves) {
        const auto peak = std::ranges::max_element(octave.weights) - octave.weights.begin();
        for (const double bin : middlesOf(octave.corners, octave.slower.size()))
            titles
                << QObject::tr("Swell at %1 of rhythm near %2").arg(rateText(bin * m_binHz), rateText(peak * m_binHz));
    }
    for (const double steps : middlesOf(periodCorners(), smoothPeriodCount))
        titles << QObject::tr("Repeat after %1").arg(durationText(steps / m_binHz / m_fft.size()));
    return titles + m_tempo.titles(m_binHz);
}

QStringList Rhythm::bandTitles(double carrierHz) const
{
    QStringList titles;
    for (const double bin : middlesOf(rateCorners(coarseCount), coarseCount))
        titles << QObject::tr("Rhythm of %1 near %2").arg(rateText(bin * m_binHz), frequencyText(carrierHz));
    return titles;
}

void Rhythm::describe(std::span<const float> envelope, FeatureWriter& out)
{
    const Values spectrum = spectrumOf(envelope);
    // The mean of a band's logarithms falls below the logarithm of its mean as far as sharp lines stand in it.
    Values regularity = logsOf(m_fine(spectrum), faintest);
    addTo(regularity, m_fine(logsOf(spectrum, faintest)), -1);
    static const TriangleBank smooth = TriangleBank::smoothing(fineCount / 2, 5, fineCount);
    out << smooth(regularity) << swells(m_taper.size());
    out << repeats(spectrum);
    m_tempo.describe(spectrum, out);
}

void Rhythm::describeBand(std::span<const float> envelope, FeatureWriter& out)
{
    out << logsOf(m_coarse(spectrumOf(envelope)), faintest);
}

std::vector<double> Rhythm::rateCorners(std::size_t count) const
{
    return geometricCorners(count, m_lowestBin, m_highestBin);
}

std::vector<double> Rhythm::periodCorners() const
{
    return geometricCorners(periodCount, 2, m_fft.size() / m_lowestBin);
}

/// Leaves the complex spectrum in m_fft.
Values Rhythm::spectrumOf(std::span<const float> envelope)
{
    envelope = envelope.first(std::min(envelope.size(), m_fft.size()));
    if (m_taper.size() != envelope.size())
        m_taper = scaled(tukeyWindow(envelope.size()), 1 / std::sqrt(static_cast<float>(envelope.size())));
    Values spectrum(m_fft.bins());
    m_fft.power(scaled(Values(envelope.begin(), envelope.end()), 1, -meanOf(envelope)).data(), m_taper, spectrum);
    return spectrum;
}

/// The rhythm of each octave of rhythm, as when syllables come in echemes: the second order of a scattering transform
/// (Andén and Mallat, 2014). `length` is that of the envelope whose spectrum m_fft holds.
Values Rhythm::swells(std::size_t length)
{
    Values all;
    for (Octave& octave : m_octaves) {
        const std::span<std::complex<float>> part = octave.fft.spectrum();
        std::ranges::transform(m_fft.spectrum(), octave.weights, part.begin(), std::multiplies());
        part.back() = 0;
        octave.fft.inverse();
        const std::span<const float> wave =
            octave.fft.samples().first(std::max<std::size_t>(length * octave.fft.size() / m_fft.size(), 1));
        const Values power = productsOf(wave, wave);
        const Values amplitude = rootsOf(power);
        const Values flat(wave.size(), 1 / std::sqrt(meanOf(power) * wave.size() + 1e-12F));
        Values spectrum(part.size());
        octave.fft.power(scaled(amplitude, 1, -meanOf(amplitude)).data(), flat, spectrum);
        std::ranges::copy(logsOf(octave.slower(spectrum), 1e-3F), std::back_inserter(all));
    }
    return all;
}

/// How like itself the envelope is after each delay, with quick rhythms given their share.
Values Rhythm::repeats(const Values& spectrum)
{
    for (std::size_t bin = 0; bin < spectrum.size(); ++bin)
        m_fft.spectrum()[bin] = spectrum[bin] * std::sqrt(static_cast<float>(bin));
    m_fft.inverse();
    static const TriangleBank smooth = TriangleBank::smoothing(smoothPeriodCount, 5, periodCount);
    return scaled(smooth(m_periods(m_fft.samples())), 1 / (m_fft.samples()[0] + 1e-6F));
}

} // namespace tymbal::song
