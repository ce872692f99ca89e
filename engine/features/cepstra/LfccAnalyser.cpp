#include "engine/features/cepstra/LfccAnalyser.h"

#include <bit>
#include <numeric>

namespace tymbal {
namespace {

constexpr std::size_t leastTransform = 2048;
/// Where a band is narrow or a rate high, the transform grows until each filter has this many bins to itself.
constexpr double leastBinsPerFilter = 4;
constexpr double mostPadding = 1 << 17;
constexpr float floorBelowLoudest = 1e-8F;

/// How far, in bins, the top of a parabola through three levels lies from the middle one.
double peakOffset(std::span<const float> powers, std::size_t peak)
{
    if (peak == 0 || peak + 1 == powers.size())
        return 0;
    const double below = std::log(powers[peak - 1] / powers[peak]);
    const double above = std::log(powers[peak + 1] / powers[peak]);
    return below + above < 0 ? (below - above) / (2 * (below + above)) : 0;
}

} // namespace

LfccAnalyser::LfccAnalyser(int sampleRate, Band band, bool logFirst)
    : m_sampleRate(sampleRate), m_band(band), m_logFirst(logFirst)
{
}

LfccAnalyser::Result LfccAnalyser::analyse(std::span<const float> sound, std::optional<Band> box)
{
    measureSpectrum(sound);
    const auto binAt = [&](double hz) {
        return static_cast<std::size_t>(std::lround(std::clamp(hz, m_band.lowHz, m_band.highHz) / m_binHz));
    };
    const Band kept = box.value_or(m_band);
    const std::size_t first = binAt(kept.lowHz);
    const std::span powers = std::span(m_power).subspan(first, binAt(kept.highHz) + 1 - first);

    Result result;
    const std::size_t peak = std::ranges::max_element(powers) - powers.begin();
    const float scale = 1 / std::max(powers[peak], leastPower);
    for (float& power : powers)
        power = std::max(power * scale, floorBelowLoudest);
    result.dominantHz = (first + peak + peakOffset(powers, peak)) * m_binHz;

    if (m_logFirst)
        toDecibels(powers);
    std::array<float, filters> levels = filtered(first, powers);
    if (!m_logFirst)
        toDecibels(levels);
    static const CosineTransform transform(filters);
    result.cepstrum = transform(levels);
    return result;
}

/// Fills m_power from the sound with its mean removed and its peak at 1, which is the paper's step 1.
void LfccAnalyser::measureSpectrum(std::span<const float> sound)
{
    const double forFilters = std::min(leastBinsPerFilter * filters * m_sampleRate / m_band.widthHz(), mostPadding);
    const std::size_t size =
        std::bit_ceil(std::max({leastTransform, sound.size(), static_cast<std::size_t>(forFilters)}));
    if (!m_fft || m_fft->size() != size)
        m_fft.emplace(size);
    m_binHz = static_cast<double>(m_sampleRate) / size;
    if (m_taper.size() != sound.size())
        m_taper = hannWindow(sound.size());

    const double mean = std::accumulate(sound.begin(), sound.end(), 0.0) / sound.size();
    const auto [lowest, highest] = std::ranges::minmax(sound);
    const double peak = std::max({highest - mean, mean - lowest, 1e-20});
    m_scaled.resize(sound.size());
    std::ranges::transform(sound, m_scaled.begin(), [mean, gain = 1 / peak](float sample) {
        return static_cast<float>((sample - mean) * gain);
    });
    m_power.resize(m_fft->bins());
    m_fft->power(m_scaled.data(), m_taper, m_power);
}

/// Each filter's weighted mean of `values`. A filter peaks in the middle of its share of the band and ends at its
/// neighbours' peaks, so each bin belongs to two.
std::array<float, LfccAnalyser::filters> LfccAnalyser::filtered(std::size_t firstBin,
                                                                std::span<const float> values) const
{
    const double spacing = m_band.widthHz() / filters / m_binHz;
    std::array<float, filters> means{};
    std::array<bool, filters> covered{};
    float quietest = std::ranges::max(values);
    for (std::size_t filter = 0; filter < filters; ++filter) {
        const double centre = m_band.lowHz / m_binHz + (filter + 0.5) * spacing - firstBin;
        const auto begin = static_cast<std::size_t>(std::max(centre - spacing + 1, 0.0));
        const auto end = static_cast<std::size_t>(std::clamp<double>(std::ceil(centre + spacing), 0, values.size()));
        double sum = 0;
        double weights = 0;
        for (std::size_t bin = begin; bin < end; ++bin) {
            const double weight = spacing - std::abs(bin - centre);
            sum += weight * values[bin];
            weights += weight;
        }
        covered[filter] = weights > 0;
        if (covered[filter]) {
            means[filter] = static_cast<float>(sum / weights);
            quietest = std::min(quietest, means[filter]);
        }
    }
    for (std::size_t filter = 0; filter < filters; ++filter)
        means[filter] = covered[filter] ? means[filter] : quietest;
    return means;
}

} // namespace tymbal
