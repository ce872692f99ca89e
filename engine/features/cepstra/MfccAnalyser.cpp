#include "engine/features/cepstra/MfccAnalyser.h"

#include "engine/core/numeric/Vectorised.h"

#include <array>
#include <numbers>

namespace tymbal {
namespace {

constexpr std::size_t melBands = MfccAnalyser::melBands;
constexpr float floorBelowLoudest = 1e-8F;

using Levels = std::array<float, melBands>;

/// librosa's 2,048 samples, doubled at ultrasonic rates until the frame again lasts 32 ms or more.
std::size_t frameLength(int sampleRate)
{
    std::size_t length = MfccAnalyser::librosaFrame;
    while (length < 0.032 * sampleRate)
        length *= 2;
    return length;
}

/// Each band's mean level over the frames, in dB. A sum of logarithms is the logarithm of a product, so a band costs
/// one logarithm for as many frames as a double can multiply without underflow.
constexpr Vectorised meanLevels = [](std::span<float> energies) -> Levels {
    constexpr std::size_t framesPerProduct = 32;
    const std::size_t frames = energies.size() / melBands;
    Levels loudest{};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        for (std::size_t band = 0; band < melBands; ++band) {
            float& energy = energies[frame * melBands + band];
            energy = energy < mostPower ? energy : mostPower; // Also where huge samples gave no number at all.
            loudest[band] = std::max(loudest[band], energy);
        }
    }
    const float top = std::max(std::ranges::max(loudest), leastPower);
    const float floor = std::max(top * floorBelowLoudest, leastPower);
    const double scale = 1.0 / top;

    Levels levels{};
    levels.fill(10 * std::log10(top));
    for (std::size_t first = 0; first < frames; first += framesPerProduct) {
        std::array<double, melBands> products{};
        products.fill(1);
        for (std::size_t frame = first; frame < std::min(first + framesPerProduct, frames); ++frame) {
            for (std::size_t band = 0; band < melBands; ++band)
                products[band] *= std::max(energies[frame * melBands + band], floor) * scale;
        }
        for (std::size_t band = 0; band < melBands; ++band)
            levels[band] += static_cast<float>(10 / std::numbers::ln10 / frames * std::log(products[band]));
    }
    return levels;
};

} // namespace

MfccAnalyser::MfccAnalyser(const Analysis& analysis)
    : m_analysis(analysis),
      m_fft(frameLength(analysis.sampleRate)),
      m_bank(melBands, analysis.band, analysis.sampleRate, m_fft.size()),
      m_power(m_fft.bins())
{
}

void MfccAnalyser::average(std::span<const float> sound, std::optional<Band> box, std::span<float> result)
{
    measureFrames(sound, box);
    // The transform is linear, so that of the mean level is the mean of the frames' coefficients.
    static const CosineTransform transform(melBands);
    std::ranges::copy(transform(meanLevels(m_energies)), result.begin());
}

/// A Hann window, raised where it is shorter than a frame so that noise keeps its level.
std::span<const float> MfccAnalyser::taper(std::size_t length)
{
    if (m_taper.size() != length) {
        m_taper = hannWindow(length);
        const float gain = std::sqrt(static_cast<float>(m_fft.size()) / length);
        for (float& weight : m_taper)
            weight *= gain;
    }
    return m_taper;
}

void MfccAnalyser::measureFrames(std::span<const float> sound, std::optional<Band> box)
{
    const std::span window = taper(std::min(sound.size(), m_fft.size()));
    const std::size_t slack = sound.size() - window.size();
    const std::size_t longestHop = m_fft.size() / 4;
    const std::size_t hops = (slack + longestHop - 1) / longestHop;

    const auto binAt = [&](double hz, double rounding) {
        const double bin = hz * m_fft.size() / m_analysis.sampleRate + rounding;
        return m_power.begin() + static_cast<std::ptrdiff_t>(std::clamp<double>(bin, 0, m_power.size()));
    };
    const auto keptBegin = box ? binAt(box->lowHz, 0.5) : m_power.begin();
    const auto keptEnd = box ? binAt(box->highHz, 1.5) : m_power.end();

    m_energies.resize((hops + 1) * melBands);
    for (std::size_t frame = 0; frame <= hops; ++frame) {
        m_fft.power(&sound[slack * frame / std::max<std::size_t>(hops, 1)], window, m_power);
        std::fill(m_power.begin(), keptBegin, 0.0F);
        std::fill(keptEnd, m_power.end(), 0.0F);
        m_bank.apply(m_power, std::span(m_energies).subspan(frame * melBands, melBands));
    }
}

} // namespace tymbal
