#include "SongBands.h"

#include "Levels.h"
#include "Survey.h"

namespace tymbal {
namespace {

using Curve = std::vector<float>; ///< dB by bin

constexpr float leastHumpDb = 6;
constexpr float leastLullDb = 4;
constexpr float sureHumpDb = 15;
constexpr float steepestNoiseDb = 9; ///< in an octave
constexpr double humpReach = 2.2;    ///< a hump falls off within this ratio of its top's frequency
constexpr float leastProminenceDb = 2;
constexpr float deepestEdgeDb = 22;
constexpr float strongDb = 7;
constexpr float joinedDb = 5;
constexpr double maskingReach = 1.35;
constexpr double maskingDbPerOctave = 45;
constexpr double combSpacing = 0.06;      ///< spectral lines within this share of their frequency are one sound
constexpr std::ptrdiff_t widestNotch = 6; ///< in bins on either side

struct Peak {
    int bin = 0;
    int low = 0; ///< the lowest point on the way down in frequency to anything higher
    int high = 0;
    float prominenceDb = 0;
};

Curve smoothed(const Curve& curve)
{
    Curve powers(curve.size());
    std::ranges::transform(curve, powers.begin(), powerRatio);
    Curve result = curve;
    for (std::size_t i = 1; i + 1 < curve.size(); ++i)
        result[i] = inDecibels((powers[i - 1] + 2 * powers[i] + powers[i + 1]) / 4);
    return result;
}

/// A morphological closing: the notches between the lines of a pulsed sound are filled, and all else stays.
Curve withoutNotches(const Curve& curve)
{
    const auto spread = [](const Curve& from, auto pick) {
        Curve to(from.size());
        for (std::ptrdiff_t i = 0; i < std::ssize(from); ++i) {
            const auto reach = std::min(static_cast<std::ptrdiff_t>(i * combSpacing), widestNotch);
            to[i] = pick(std::span(from.begin() + i - reach, from.begin() + std::min(i + reach + 1, std::ssize(from))));
        }
        return to;
    };
    return spread(spread(curve, std::ranges::max), std::ranges::min);
}

/// Peaks by their topographic prominence, looking no further than the ratio `reach`. Nothing is known of what lies
/// past the last bin, so a peak that runs on to it is judged by its lower side alone.
std::vector<Peak> peaksOf(const Curve& curve, double reach)
{
    const int last = static_cast<int>(curve.size()) - 1;
    std::vector<Peak> peaks;
    for (int bin = 1; bin <= last; ++bin) {
        if (curve[bin] <= curve[bin - 1] || (bin < last && curve[bin] < curve[bin + 1]))
            continue;
        Peak peak{bin, bin, bin};
        for (int i = bin - 1; i >= std::max(bin / reach, 1.0) && curve[i] < curve[bin]; --i)
            peak.low = curve[i] < curve[peak.low] ? i : peak.low;
        int i = bin + 1;
        for (; i <= std::min<double>(bin * reach, last) && curve[i] <= curve[bin]; ++i)
            peak.high = curve[i] < curve[peak.high] ? i : peak.high;
        peak.prominenceDb = curve[bin] - (i > last ? curve[peak.low] : std::max(curve[peak.low], curve[peak.high]));
        peaks.push_back(peak);
    }
    return peaks;
}

/// The quiet spectrum, less the humps that a song which never pauses leaves in it.
Curve noiseOf(const Survey& survey, float leastDb)
{
    const Curve quiet = smoothed(survey.quietDb());
    const Curve outline = withoutNotches(quiet);
    Curve noise = quiet;
    for (const Peak& hump : peaksOf(outline, humpReach)) {
        if (hump.prominenceDb < leastHumpDb / 3)
            continue;
        // Noise that falls with frequency below the hump goes on falling under it.
        const float slope = std::clamp(outline[(hump.low + 1) / 2] - outline[hump.low], 0.0F, steepestNoiseDb);
        const float beyond = hump.high + 1 == survey.bins() || hump.high == hump.bin ? -HUGE_VALF : outline[hump.high];
        const auto foot = [&](int bin) {
            return std::max(outline[hump.low] - slope * std::log2(static_cast<float>(bin) / hump.low), beyond);
        };
        if (outline[hump.bin] - foot(hump.bin) < leastDb)
            continue;
        for (int bin = hump.low; bin <= hump.high; ++bin)
            noise[bin] = std::min(noise[bin], foot(bin));
    }
    // Brief pauses show the noise under a song too, unless all frequencies fall silent in them, as in a fade.
    Curve lull = smoothed(smoothed(survey.lullDb()));
    std::ranges::transform(smoothed(quiet), lull, lull.begin(), std::minus());
    const float common = std::max(quantileOf(lull, 0.3), 0.0F);
    for (std::size_t bin = 0; bin < noise.size(); ++bin) {
        if (lull[bin] - common > leastLullDb)
            noise[bin] = std::min(noise[bin], quiet[bin] - lull[bin] + common);
    }
    // Above the cliff that a filter or a codec leaves, the least spill would tower over the noise.
    Curve masked = noise;
    for (const double ratio : {1.03, 1.06, 1.1, 1.15, 1.2, 1.27, maskingReach}) {
        const auto fallDb = static_cast<float>(3 + maskingDbPerOctave * std::log2(ratio));
        for (std::size_t bin = 24; bin < noise.size(); ++bin)
            masked[bin] = std::max(masked[bin], noise[static_cast<std::size_t>(std::round(bin / ratio))] - fallDb);
    }
    return masked;
}

/// What the excess around a peak amounts to without it, as where rain lifts every frequency.
float baseAround(const Curve& excess, int bin)
{
    const auto lowIn = [&](int first, int end) { return quantileOf(Curve(&excess[first], excess.data() + end), 0.25); };
    const int size = static_cast<int>(excess.size());
    // Above a loud song lie its own harmonics, so that side can say only so much.
    const float below = lowIn(std::max(bin / 8, 1), bin);
    return std::max({below, 2 * bin <= size ? std::min(lowIn(bin, 2 * bin), 8.0F) : 0.0F, 0.0F});
}

/// Picks bands from how far one of a survey's levels stands above the noise.
class BandPicker {
public:
    BandPicker(const Survey& survey, const Curve& level, const Curve& noise, Band limits)
        : m_survey(survey),
          m_noise(noise),
          m_level(smoothed(level)),
          m_excess(m_level),
          m_first(std::max(survey.binAt(limits.lowHz + survey.binHz() / 2), 1)),
          m_last(std::max(survey.binAt(limits.highHz - survey.binHz() / 2), m_first))
    {
        std::ranges::transform(m_level, noise, m_excess.begin(), std::minus());
        m_level = withoutNotches(m_level);
        m_excess = withoutNotches(m_excess);
    }

    std::vector<SongBand> pick(Band range, double narrowestHz) const
    {
        // A strong sound is placed by its own spectrum, since it stands highest above the noise wherever the noise
        // happens to be lowest. A weak one shows only against the noise.
        std::vector<Peak> strong = peaksOf(m_level, HUGE_VAL);
        std::erase_if(strong, [&](const Peak& peak) {
            return m_excess[peak.bin] < strongDb || peak.prominenceDb < 4 || outshone(peak.bin, deepestEdgeDb);
        });
        std::vector<Peak> weak = peaksOf(m_excess, 4);
        std::erase_if(
            weak, [&](const Peak& peak) { return peak.prominenceDb < leastProminenceDb + 0.15F * m_excess[peak.bin]; });

        std::vector<SongBand> bands;
        for (const std::vector<Peak>* peaks : {&strong, &weak}) {
            for (std::size_t i = 0; i < peaks->size(); ++i) {
                const int bin = (*peaks)[i].bin;
                const double hz = bin * m_survey.binHz();
                const bool claimed = peaks == &weak && std::ranges::any_of(strong, [&](const Peak& other) {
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
            for (int i = bin; i > bin / 3 && i < std::min(3 * bin, m_survey.bins()) && m_excess[i] > joinedDb;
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
                 bin >= 1 && bin < m_survey.bins() && m_level[bin] > m_level[peak] - 6 && m_excess[bin] > edge;
                 bin += direction)
                ++count;
        }
        return count * m_survey.binHz();
    }

    SongBand around(const std::vector<Peak>& peaks, std::size_t index, bool strong, double narrowestHz) const
    {
        const Curve& curve = strong ? m_level : m_excess;
        const Peak& peak = peaks[index];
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
            return direction < 0 ? std::max(peak.low, 2) : m_survey.bins() - 1;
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
        const int flat =
            std::min({static_cast<int>(narrowestHz / 2 / m_survey.binHz()), middle - 1, m_survey.bins() - 1 - middle});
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
        const double binHz = m_survey.binHz();
        first = std::max(first, m_first);
        last = std::min(last, m_last);
        peak = std::clamp(peak, first, last);
        float power = 0;
        SongBand song{.survey = &m_survey,
                      .band = {(first - 0.5) * binHz, (last + 0.5) * binHz},
                      .peakHz = peak * binHz,
                      .passband = {binHz, Curve(last + 2)},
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

    const Survey& m_survey;
    const Curve& m_noise;
    Curve m_level;
    Curve m_excess;
    int m_first; ///< the bins that may be passed
    int m_last;
};

} // namespace

std::vector<SongBand> findSongBands(const Survey& survey, Band peaks, Band limits, double narrowestHz)
{
    const Curve noise = noiseOf(survey, sureHumpDb);
    std::vector<SongBand> found = BandPicker(survey, survey.busyDb(), noise, limits).pick(peaks, narrowestHz);
    // What is there much of the time is measured more surely, and is less often a stray noise.
    for (SongBand& song : found)
        song.prominenceDb *= 1.5F;
    std::ranges::move(BandPicker(survey, survey.loudDb(), noise, limits).pick(peaks, narrowestHz),
                      std::back_inserter(found));
    std::ranges::stable_sort(found, std::greater(), &SongBand::prominenceDb);

    std::vector<SongBand> bands;
    for (SongBand& song : found) {
        if (std::ranges::none_of(bands, [&](const SongBand& other) { return alike(song, other); }))
            bands.push_back(std::move(song));
    }
    // A low hump may be a song that never pauses, or noise in which something else sings. Both are tried.
    const Curve lower = noiseOf(survey, leastHumpDb);
    if (lower != noise) {
        for (SongBand& song : BandPicker(survey, survey.busyDb(), lower, limits).pick(peaks, narrowestHz)) {
            const int peak = survey.binAt(song.peakHz);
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
    return coreHz < 0.12 * peakHz + 2.2 * survey->binHz() && passband.freedomHz() < 0.2 * peakHz + 900;
}

bool alike(const SongBand& a, const SongBand& b)
{
    const double shared = std::min(a.band.highHz, b.band.highHz) - std::max(a.band.lowHz, b.band.lowHz);
    return a.onHump == b.onHump && shared > 0.55 * a.band.joined(b.band).widthHz();
}

std::vector<SongBand> findFaintBands(const Survey& survey, Band limits)
{
    constexpr double lowestHz = 2000;
    constexpr double reach = 1.25;
    const Curve noise = noiseOf(survey, sureHumpDb);
    const auto meanIn = [&](const Curve& curve, double lowHz, double highHz) {
        return meanOf({&curve[survey.binAt(lowHz)], &curve[survey.binAt(highHz)] + 1});
    };
    // Whether it comes and goes or never stops, a song lifts its band over the line between its two sides.
    std::vector<std::pair<float, Band>> lifted;
    for (int step = 0;; ++step) {
        const double hz = lowestHz * std::exp2(step / 8.0);
        if (hz * reach > std::min(survey.binHz() * (survey.bins() - 1), limits.highHz))
            break;
        const auto sidesOf = [&](const Curve& curve) {
            const float own = meanIn(curve, hz / reach, hz * reach);
            return std::pair(own - meanIn(curve, hz / (1.4 * reach), hz / reach),
                             own - meanIn(curve, hz * reach, hz * reach * 1.4));
        };
        const auto [loudBelow, loudAbove] = sidesOf(survey.loudDb());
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
            bands.push_back(BandPicker(survey, survey.loudDb(), noise, band).flat());
            bands.back().prominenceDb = std::min(lift, leastProminenceDb);
        }
    }
    return bands;
}

SongBand wholeSongBand(const Survey& survey, Band band)
{
    const Curve noise = noiseOf(survey, leastHumpDb);
    return BandPicker(survey, survey.loudDb(), noise, band).whole();
}

} // namespace tymbal
