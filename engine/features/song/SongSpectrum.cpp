#include "engine/features/song/SongSpectrum.h"

#include "engine/core/text/Text.h"
#include "engine/dsp/Levels.h"

#include <QObject>

namespace tymbal::song {
namespace {

constexpr double frameSeconds = 0.08;
constexpr std::size_t bandCount = 96;
constexpr std::size_t levelCount = 48;
constexpr std::size_t outlineCount = 24;
constexpr std::size_t lagCount = 20;
/// Against the loudest band. What is fainter says more about the recorder than about the singer.
constexpr float faintest = 1e-5F;

} // namespace

Spectrum::Spectrum(const Scope& scope)
    : m_fft(std::bit_ceil(std::max<std::size_t>(toFrames(frameSeconds, scope.sampleRate), 256))),
      m_binHz(static_cast<double>(scope.sampleRate) / m_fft.size()),
      m_corners(frequencyCorners(bandCount, scope.band, m_binHz)),
      m_lagCorners(geometricCorners(lagCount, m_fft.size() / 1024.0, m_fft.size() / 2.0)),
      m_bands(TriangleBank::between(m_corners, m_fft.bins())),
      m_lags(TriangleBank::between(m_lagCorners, m_fft.bins()))
{
}

QStringList Spectrum::names()
{
    return namesOf("level", levelCount) + namesOf("outline", outlineCount) + namesOf("coherence", lagCount);
}

QStringList Spectrum::titles() const
{
    QStringList titles;
    for (const double bin : middlesOf(m_corners, levelCount))
        titles << QObject::tr("Level at %1").arg(frequencyText(bin * m_binHz));
    for (const double bin : middlesOf(m_corners, outlineCount))
        titles << QObject::tr("Outline at %1").arg(frequencyText(bin * m_binHz));
    for (const double frames : middlesOf(m_lagCorners, lagCount))
        titles << QObject::tr("Coherence over %1").arg(durationText(frames / m_binHz / m_fft.size()));
    return titles;
}

void Spectrum::describe(std::span<const float> sound, Band box, FeatureWriter& out)
{
    Values power = meanPower(sound);
    for (std::size_t bin = 0; bin < power.size(); ++bin) {
        if ((bin + 1) * m_binHz <= box.lowHz || (bin - 1.0) * m_binHz >= box.highHz)
            power[bin] = 0;
    }
    Values levels = m_bands(power);
    const float gain = 1 / (largestOf(levels) + 1e-30F);
    levels = scaled(std::move(levels), gain);

    // Individuals differ a little in pitch, so a model should see neighbouring bands as alike.
    static const TriangleBank fine = TriangleBank::smoothing(levelCount, 6, bandCount);
    static const TriangleBank broad = TriangleBank::smoothing(outlineCount, 12, bandCount);
    out << fine(logsOf(levels, faintest)) << broad(powersOf(levels, 1.0F / 3))
        << coherence(scaled(std::move(power), gain), levels);
}

Values Spectrum::meanPower(std::span<const float> sound)
{
    const std::size_t length = std::min(sound.size(), m_fft.size());
    if (m_taper.size() != length)
        m_taper = hannWindow(length);
    const std::size_t slack = sound.size() - length;
    const std::size_t longestHop = m_fft.size() * 2 / 3;
    const std::size_t hops = (slack + longestHop - 1) / longestHop;
    Values sum(m_fft.bins());
    Values power(m_fft.bins());
    for (std::size_t frame = 0; frame <= hops; ++frame) {
        m_fft.power(&sound[slack * frame / std::max<std::size_t>(hops, 1)], m_taper, power);
        addTo(sum, power);
    }
    return sum;
}

/// The strength of the waveform's autocorrelation at each delay. It is taken from amplitudes rather than powers, so
/// that one strong harmonic does not hide the rest, and leans to the bands in which the song is loud.
Values Spectrum::coherence(const Values& power, const Values& levels)
{
    const std::span<std::complex<float>> spectrum = m_fft.spectrum();
    std::ranges::fill(spectrum, 0);
    static const TriangleBank broad = TriangleBank::smoothing(bandCount, 7, bandCount);
    const Values weights = rootsOf(rootsOf(broad(levels)));
    const Values amplitudes = rootsOf(power);
    for (std::size_t band = 0; band + 1 < bandCount; ++band) {
        const double from = m_corners[band + 1];
        const double to = m_corners[band + 2];
        for (auto bin = static_cast<std::size_t>(std::ceil(from)); bin < to; ++bin) {
            const auto share = static_cast<float>((bin - from) / (to - from));
            spectrum[bin] = amplitudes[bin] * (weights[band] + share * (weights[band + 1] - weights[band]));
        }
    }
    m_fft.inverse();
    const std::span<const float> sums = m_fft.samples().first(m_fft.bins());
    const Values shares = scaled(Values(sums.begin(), sums.end()), 1 / (sums[0] + 1e-30F));
    return logsOf(m_lags(productsOf(shares, shares)), 5e-6F);
}

} // namespace tymbal::song
