#include "engine/segment/adaptive/bands/SongBands.h"

#include "engine/dsp/Levels.h"
#include "engine/segment/adaptive/bands/SpectrumShape.h"
#include "engine/segment/adaptive/bands/SpectrumSummary.h"

namespace tymbal {
namespace {

constexpr float leastHumpDb = 6;
constexpr float sureHumpDb = 15; ///< no background has a hump this high
constexpr float leastProminenceDb = 2;
constexpr float deepestEdgeDb = 22; ///< a band ends where the song's spectrum has fallen this far
constexpr float strongDb = 7;       ///< above the noise
constexpr float joinedDb = 5;

/// What the excess around a peak amounts to without it, as where rain lifts every frequency.
float baseAround(const LevelsDb& excess, int bin)
{
    const auto lowIn = [&](int first, int end) {
        return quantileOf(LevelsDb(&excess[first], excess.data() + end), 0.25);
    };
    const int size = static_cast<int>(excess.size());
    const float below = lowIn(std::max(bin / 8, 1), bin);
    // Above a loud song lie its own harmonics, so that side can say only so much.
    return std::max({below, 2 * bin <= size ? std::min(lowIn(bin, 2 * bin), 8.0F) : 0.0F, 0.0F});
}

/// Picks bands from how far one of a summary's levels stands above the noise.
class BandPicker {
public:
    BandPicker(const SpectrumSummary& summary, const LevelsDb& level, const LevelsDb& noise, Band limits)
        : m_summary(summary),
          m_noise(noise),
          m_level(smoothed(level)),
          m_excess(m_level),
          m_first(std::max(summary.binAt(limits.lowHz + summary.binHz() / 2), 1)),
          m_last(std::max(summary.binAt(limits.highHz - summary.binHz() / 2), m_first))
    {
        std::ranges::transform(m_level, noise, m_excess.begin(), std::minus());
        m_level = withoutNotches(m_level);
        m_excess = withoutNotches(m_excess);
    }

    std::vector<SongBand> pick(Band range, double narrowestHz) const
    {
        // A strong sound is placed by its own spectrum, since it stands highest above the noise wherever the noise
        // happens to be lowest. A weak one shows only against the noise.
        std::vector<SpectralPeak> strong = peaksOf(m_level, HUGE_VAL);
        std::erase_if(strong, [&](const SpectralPeak& peak) {
            return m_excess[peak.bin] < strongDb || peak.prominenceDb < 4 || outshone(peak.bin, deepestEdgeDb);
        });
        std::vector<SpectralPeak> weak = peaksOf(m_excess, 4);
        std::erase_if(weak, [&](const SpectralPeak& peak) {
            return peak.prominenceDb < leastProminenceDb + 0.15F * m_excess[peak.bin];
        });

        std::vector<SongBand> bands;
        for (const std::vector<SpectralPeak>* peaks : {&strong, &weak}) {
            for (std::size_t i = 0; i < peaks->size(); ++i) {
                const int bin = (*peaks)[i].bin;
                const double hz = bin * m_summary.binHz();
                const bool claimed = peaks == &weak && std::ranges::any_of(strong, [&](const SpectralPeak& other) {
                                         return m_level[other.bin] >= m_level[bin] && joined(bin, other.bin);
                                     });
                if (hz >= range.lowHz && hz < range.highHz && bin >= m_first && bin <= m_last && !claimed)
                    bands.push_back(around(*peaks, i, peaks == &strong, narrowestHz));
            }
        }
        return bands;
    }

    SongBand flat() const
    {
        SongBand song = bandOf((m_first + m_last) / 2, m_first, m_last, -20, 0);
        song.coreHz = song.band.widthHz();
        return song;
    }

    SongBand whole() const
    {
        const auto peak =
            static_cast<int>(std::max_element(&m_excess[m_first], &m_excess[m_last] + 1) - m_excess.data());
        SongBand song = bandOf(peak, m_first, m_last, std::min(m_excess[peak] - 3, 0.0F), 0);
        song.coreHz = song.passband.freedomHz();
        song.prominenceDb = song.snrDb;
        return song;
    }

private:
    /// Whether there is sound all the way from one bin to the other.
    bool joined(int a, int b) const
    {
        return *std::min_element(&m_excess[std::min(a, b)], &m_excess[std::max(a, b)] + 1) > joinedDb;
    }

    /// Whether the bin is joined to one that is louder by `decibels`, within an octave and a half.
    bool outshone(int bin, float decibels) const
    {
        for (const int direction : {-1, 1}) {
            for (int i = bin; i > bin / 3 && i < std::min(3 * bin, m_summary.bins()) && m_excess[i] > joinedDb;
                 i += direction) {
                if (m_level[i] > m_level[bin] + decibels)
                    return true;
            }
        }
        return false;
    }

    double coreHz(int peak, float edge) const
    {
        int count = 1;
        for (const int direction : {-1, 1}) {
            for (int bin = peak + direction;
                 bin >= 1 && bin < m_summary.bins() && m_level[bin] > m_level[peak] - 6 && m_excess[bin] > edge;
                 bin += direction)
                ++count;
        }
        return count * m_summary.binHz();
    }

    SongBand around(const std::vector<SpectralPeak>& peaks, std::size_t index, bool strong, double narrowestHz) const
    {
        const LevelsDb& curve = strong ? m_level : m_excess;
        const SpectralPeak& peak = peaks[index];
        const float top = m_excess[peak.bin];
        const float base = std::min(baseAround(m_excess, peak.bin), top - 3);
        const float edge = base + std::min(0.3F * (top - base), 4.0F);
        // Two strong peaks share a band unless a deep valley parts them.
        const auto limit = [&](int direction) {
            for (std::size_t i = index + direction; i < peaks.size(); i += direction) {
                const auto [from, to] = std::minmax(peak.bin, peaks[i].bin);
                const float* valley = std::min_element(&curve[from], &curve[to]);
                if (!strong || *valley < std::min(curve[from], curve[to]) - 8 || curve[peaks[i].bin] > curve[peak.bin])
                    return static_cast<int>(valley - curve.data()) - direction;
            }
            return direction < 0 ? std::max(peak.low, 2) : m_summary.bins() - 1;
        };
        const auto reach = [&](int direction, float depth) {
            int bin = peak.bin;
            for (const int end = limit(direction); (end - bin) * direction > 0; bin += direction) {
                if (m_excess[bin + direction] <= edge || curve[bin + direction] <= curve[peak.bin] - depth ||
                    curve[bin + direction] > curve[peak.bin])
                    break;
            }
            return bin;
        };
        // The middle of the top, since that of a swept or pulsed tone is flat, and its highest bin a matter of chance.
        const int middle = (reach(-1, 2) + reach(1, 2)) / 2;
        const int flat = std::min(
            {static_cast<int>(narrowestHz / 2 / m_summary.binHz()), middle - 1, m_summary.bins() - 1 - middle});
        SongBand song = bandOf(middle, std::min(reach(-1, deepestEdgeDb), middle - flat),
                               std::max(reach(1, deepestEdgeDb), middle + flat), base, flat);
        song.coreHz = coreHz(peak.bin, edge);
        song.prominenceDb = strong ? top - base : std::min(peak.prominenceDb, top - base);
        return song;
    }

    /// Weighs the bins from `first` to `last` by Wiener's rule, and down where the noise is louder than at the peak.
    /// Those within `flat` of the peak pass in full.
    SongBand bandOf(int peak, int first, int last, float base, int flat) const
    {
        const double binHz = m_summary.binHz();
        first = std::max(first, m_first);
        last = std::min(last, m_last);
        peak = std::clamp(peak, first, last);
        float power = 0;
        SongBand song{.summary = &m_summary,
                      .band = {(first - 0.5) * binHz, (last + 0.5) * binHz},
                      .peakHz = peak * binHz,
                      .passband = {binHz, LevelsDb(last + 2)},
                      .noiseDb = m_noise};
        const auto wiener = [&](int bin) { return std::max(1 - powerRatio(base - m_excess[bin]), 0.05F); };
        for (int bin = first; bin <= last; ++bin) {
            const float gain = std::min(std::pow(wiener(bin) / wiener(peak), 2.0F), 1.0F) *
                               std::min(powerRatio(m_noise[peak] - m_noise[bin]), 1.0F);
            song.passband.gains[bin] = std::abs(bin - peak) <= flat ? 1 : gain;
            song.noise += static_cast<float>(song.passband.gains[bin] * powerRatio(m_noise[bin]) * binHz);
            power += static_cast<float>(powerRatio(m_level[bin]) * binHz);
        }
        song.levelDb = inDecibels(power);
        song.snrDb = m_excess[peak];
        return song;
    }

    const SpectrumSummary& m_summary;
    const LevelsDb& m_noise;
    LevelsDb m_level;
    LevelsDb m_excess;
    int m_first; ///< the bins that may be passed
    int m_last;
};

} // namespace

std::vector<SongBand> findSongBands(const SpectrumSummary& summary, Band peaks, Band limits, double narrowestHz)
{
    const LevelsDb noise = noiseOf(summary, sureHumpDb);
    std::vector<SongBand> found = BandPicker(summary, summary.busyDb(), noise, limits).pick(peaks, narrowestHz);
    // What is there much of the time is measured more surely, and is less often a stray noise.
    for (SongBand& song : found)
        song.prominenceDb *= 1.5F;
    std::ranges::move(BandPicker(summary, summary.loudDb(), noise, limits).pick(peaks, narrowestHz),
                      std::back_inserter(found));
    std::ranges::stable_sort(found, std::greater(), &SongBand::prominenceDb);

    std::vector<SongBand> bands;
    for (SongBand& song : found) {
        if (std::ranges::none_of(bands, [&](const SongBand& other) { return alike(song, other); }))
            bands.push_back(std::move(song));
    }
    // A low hump may be a song that never pauses, or noise in which something else sings. Both are tried.
    const LevelsDb lower = noiseOf(summary, leastHumpDb);
    if (lower != noise) {
        for (SongBand& song : BandPicker(summary, summary.busyDb(), lower, limits).pick(peaks, narrowestHz)) {
            const int peak = summary.binAt(song.peakHz);
            song.onHump = true;
            if (lower[peak] < noise[peak] - 3)
                bands.push_back(std::move(song));
        }
        std::ranges::stable_sort(bands, std::greater(), &SongBand::prominenceDb);
    }
    return bands;
}

bool SongBand::tonal() const
{
    return coreHz < 0.12 * peakHz + 2.2 * summary->binHz() && passband.freedomHz() < 0.2 * peakHz + 900;
}

bool alike(const SongBand& a, const SongBand& b)
{
    const double shared = std::min(a.band.highHz, b.band.highHz) - std::max(a.band.lowHz, b.band.lowHz);
    return a.onHump == b.onHump && shared > 0.55 * a.band.joined(b.band).widthHz();
}

std::vector<SongBand> findFaintBands(const SpectrumSummary& summary, Band limits)
{
    constexpr double lowestHz = 2000;
    constexpr double reach = 1.25;
    const LevelsDb noise = noiseOf(summary, sureHumpDb);
    const auto meanIn = [&](const LevelsDb& curve, double lowHz, double highHz) {
        return meanOf({&curve[summary.binAt(lowHz)], &curve[summary.binAt(highHz)] + 1});
    };
    // Whether it comes and goes or never stops, a song lifts its band over the line between its two sides.
    std::vector<std::pair<float, Band>> lifted;
    for (int step = 0;; ++step) {
        const double hz = lowestHz * std::exp2(step / 8.0);
        if (hz * reach > std::min(summary.binHz() * (summary.bins() - 1), limits.highHz))
            break;
        const auto sidesOf = [&](const LevelsDb& curve) {
            const float own = meanIn(curve, hz / reach, hz * reach);
            return std::pair(own - meanIn(curve, hz / (1.4 * reach), hz / reach),
                             own - meanIn(curve, hz * reach, hz * reach * 1.4));
        };
        const auto [loudBelow, loudAbove] = sidesOf(summary.loudDb());
        const auto [quietBelow, quietAbove] = sidesOf(noise);
        const float passing = (loudBelow - quietBelow + loudAbove - quietAbove) / 2;
        const float lasting = std::min((quietBelow + quietAbove) / 2, quietBelow + 4) / 3;
        if (const float lift = std::max(passing, lasting); lift > 0.6F && hz / reach >= limits.lowHz)
            lifted.emplace_back(lift, Band{hz / reach, hz * reach});
    }
    std::ranges::stable_sort(lifted, std::greater(), &std::pair<float, Band>::first);
    std::vector<SongBand> bands;
    for (const auto& [lift, band] : lifted) {
        const auto overlaps = [&band = band](const SongBand& other) {
            return other.band.lowHz < band.highHz / reach && band.lowHz * reach < other.band.highHz;
        };
        if (std::ranges::none_of(bands, overlaps)) {
            bands.push_back(BandPicker(summary, summary.loudDb(), noise, band).flat());
            bands.back().lastResort = true;
        }
    }
    return bands;
}

SongBand flatBand(const SpectrumSummary& summary, Band band)
{
    return BandPicker(summary, summary.loudDb(), summary.quietDb(), band).flat();
}

SongBand wholeSongBand(const SpectrumSummary& summary, Band band)
{
    const LevelsDb noise = noiseOf(summary, leastHumpDb);
    return BandPicker(summary, summary.loudDb(), noise, band).whole();
}

} // namespace tymbal
