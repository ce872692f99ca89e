#include "widgets/timeline/painting/SpectrogramPainter.h"

#include "engine/core/numeric/Vectorised.h"
#include "widgets/timeline/painting/ColourMaps.h"

#include <QImage>

namespace tymbal {
namespace {

/// The automatic range is no narrower, or noise would glare, and no wider, or faint songs would sink into the floor.
constexpr double narrowestRangeDb = 36;
constexpr double widestRangeDb = 80;
/// Where the background is digital silence, the floor hangs from the loud sounds instead.
constexpr double deepestFloorDb = 80;

/// Pixel columns are coloured this many at a time, which keeps their levels in the cache while they are turned into
/// rows.
constexpr int stripWidth = 96;
using StripRow = std::array<TileLevel, stripWidth>;

/// A pixel row shows the maximum of the bins `first` to `last` or, if it covers none whole, a blend of the two.
struct RowSource {
    int first = 0;
    int last = 0;
    std::optional<float> blend;
};

std::vector<RowSource> rowSources(const Viewport& viewport, int bins, int sampleRate)
{
    const auto binAt = [&](double y) { return std::clamp(viewport.hzAt(y) * 2 / sampleRate, 0.0, 1.0) * (bins - 1); };
    std::vector<RowSource> rows;
    for (int y = 0; y < viewport.area.height(); ++y) {
        const double low = binAt(y + 1);
        const double high = binAt(y);
        const int below = std::min(static_cast<int>((low + high) / 2), bins - 2);
        if (high - low > 1)
            rows.push_back({static_cast<int>(std::ceil(low)), static_cast<int>(high)});
        else
            rows.push_back({below, below + 1, static_cast<float>((low + high) / 2 - below)});
    }
    return rows;
}

std::vector<TileLevel> flatteningOf(const LevelSurvey& survey, int bins)
{
    std::vector<TileLevel> offsets(bins);
    const int last = static_cast<int>(survey.excessDb.size()) - 1;
    for (int bin = 0; bin < bins && last > 0; ++bin) {
        const double at = static_cast<double>(bin) * last / (bins - 1);
        const int below = std::min(static_cast<int>(at), last - 1);
        const float excessDb =
            std::lerp(survey.excessDb[below], survey.excessDb[below + 1], static_cast<float>(at - below));
        offsets[bin] = static_cast<TileLevel>(excessDb * levelsPerDb);
    }
    return offsets;
}

constexpr Vectorised colourRow = [](const StripRow& lower, const StripRow& upper, float blend, const Contrast& contrast,
                                    const ColourTable& table, QRgb* pixels, int count) {
    const auto gain = static_cast<float>(255 / (contrast.ceilingDb - contrast.floorDb) / levelsPerDb);
    const auto offset = static_cast<float>(0.5 - contrast.floorDb * levelsPerDb * gain);
    const float lowerGain = (1 - blend) * gain;
    const float upperGain = blend * gain;
    std::array<int, stripWidth> shades;
    for (int x = 0; x < stripWidth; ++x)
        shades[x] = std::min(std::max(static_cast<int>(lower[x] * lowerGain + upper[x] * upperGain + offset), 0), 255);
    for (int x = 0; x < count; ++x)
        pixels[x] = table[shades[x]];
};

/// Colours stretches of pixel columns from one run.
class RunPainter {
public:
    RunPainter(const TileRun& run, const Viewport& viewport, int sampleRate, const LevelSurvey& survey,
               const DisplaySettings& settings)
        : m_run(run),
          m_viewport(viewport),
          m_contrast(contrastFor(run, viewport, survey, settings)),
          m_table(colourTable(settings.colourMap)),
          m_rows(rowSources(viewport, run.plan.bins(), sampleRate)),
          m_offsets(settings.flattenNoise ? flatteningOf(survey, run.plan.bins())
                                          : std::vector<TileLevel>(run.plan.bins())),
          m_column(run.plan.bins()),
          m_strip(run.plan.bins())
    {
    }

    /// Colours at most a strip from `left` on, stops at the first column that the run lacks, and returns how many it
    /// did.
    int paint(QImage& image, int left, int right)
    {
        int count = 0;
        while (count < std::min(stripWidth, right - left) && gather(left + count, count))
            ++count;
        for (int y = 0; y < image.height() && count > 0; ++y) {
            const auto& [first, last, blend] = m_rows[y];
            StripRow lower = m_strip[first];
            for (int bin = first + 1; !blend && bin <= last; ++bin)
                raiseLevels(lower, m_strip[bin]);
            colourRow(lower, m_strip[last], blend.value_or(0), m_contrast, m_table,
                      reinterpret_cast<QRgb*>(image.scanLine(y)) + left, count);
        }
        return count;
    }

private:
    bool gather(int x, int place)
    {
        const int first = std::max(0, m_rows.back().first - 1);
        const int count = std::min(m_rows.front().last + 2, m_run.plan.bins()) - first;
        const std::span levels = std::span(m_column).subspan(first, count);
        std::ranges::fill(levels, silentLevel);
        if (!m_run.forEachColumn(m_viewport, x, [&](const SpectrogramTile& tile, std::int64_t column) {
                raiseLevels(levels, tile.column(column).subspan(first));
            }))
            return false;
        for (int bin = first; bin < first + count; ++bin)
            m_strip[bin][place] = static_cast<TileLevel>(m_column[bin] - m_offsets[bin]);
        return true;
    }

    const TileRun& m_run;
    const Viewport& m_viewport;
    Contrast m_contrast;
    const ColourTable& m_table;
    std::vector<RowSource> m_rows;
    std::vector<TileLevel> m_offsets;
    std::vector<TileLevel> m_column;
    std::vector<StripRow> m_strip;
};

} // namespace

Contrast contrastFor(const TileRun& run, const Viewport& viewport, const LevelSurvey& survey,
                     const DisplaySettings& settings)
{
    if (!settings.automaticRange)
        return {static_cast<double>(settings.floorDb), std::max<double>(settings.ceilingDb, settings.floorDb + 1)};
    const double columns = std::max(1.0, viewport.framesPerPixel() / run.framesPerColumn);
    const double windows = columns * 2 * run.plan.framesPerColumn / run.plan.window;
    const double loudDb = settings.flattenNoise ? survey.flattenedLoudDb : survey.loudDb;
    const double noiseDb = std::max({survey.noiseDb, loudDb - deepestFloorDb, -150.0});
    const double floorDb = noiseDb + LevelSurvey::noiseShiftDb(run.plan, windows) - 3;
    return {floorDb, std::clamp(loudDb + 2, floorDb + narrowestRangeDb, floorDb + widestRangeDb)};
}

void colourSpectrogram(QImage& image, const Viewport& viewport, int sampleRate, std::span<const TileRun* const> runs,
                       const LevelSurvey& survey, const DisplaySettings& settings)
{
    using Gap = std::pair<int, int>;
    std::vector<Gap> gaps{{0, image.width()}};
    for (auto run = runs.begin(); run != runs.end() && !gaps.empty(); ++run) {
        RunPainter painter(**run, viewport, sampleRate, survey, settings);
        for (auto [x, right] : std::exchange(gaps, {})) {
            while (x < right) {
                if (const int count = painter.paint(image, x, right); count > 0) {
                    x += count;
                    continue;
                }
                if (gaps.empty() || gaps.back().second != x)
                    gaps.emplace_back(x, x);
                gaps.back().second = ++x;
            }
        }
    }
    for (const auto& [left, right] : gaps) {
        for (int y = 0; y < image.height(); ++y)
            std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + left, right - left,
                        colourTable(settings.colourMap)[0]);
    }
}

} // namespace tymbal
