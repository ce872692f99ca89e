#include "engine/dsp/LevelSurvey.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Error.h"

#include <numbers>

namespace tymbal {
namespace {

constexpr Frame mostSamples = 256;
constexpr Frame sampleFrames = BatchFft::lanes * LevelSurvey::plan.framesPerColumn;
/// Below these bins lie offset, wind and handling noise, which should not set the contrast.
constexpr int rumbleBins = 4;
/// Bins this far below the noisier ones were emptied by a filter or a codec.
constexpr float emptyBinDb = 45;
/// Flattening lifts no bin by more than this, so that empty ones stay empty.
constexpr float mostLiftDb = 20;

template <class Value>
Value quantile(std::vector<Value>& values, double share)
{
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// A column of noise is the greater of two exponential variables, whose lower quartile is ln 2 of their mean.
/// The silences of a triggered file were never recorded, and tell nothing of the noise.
std::vector<float> noiseOf(const SpectrogramTile& sketch, bool triggered)
{
    constexpr std::size_t mostColumns = 400;
    std::vector<std::int64_t> columns;
    for (std::int64_t column = 0; column < sketch.columns(); ++column) {
        if (!triggered || sketch.extents[column].meanSquare > 0)
            columns.push_back(column);
    }
    if (columns.empty())
        columns.push_back(0);
    const std::size_t step = columns.size() / mostColumns + 1;
    std::vector<float> noiseDb;
    std::vector<TileLevel> levels;
    for (int bin = 0; bin < sketch.bins; ++bin) {
        levels.clear();
        for (std::size_t i = 0; i < columns.size(); i += step)
            levels.push_back(sketch.column(columns[i])[bin]);
        noiseDb.push_back(static_cast<float>(quantile(levels, 0.25)) / levelsPerDb -
                          10 * std::log10(std::numbers::ln2_v<float>));
    }
    return noiseDb;
}

double loudOf(const SpectrogramTile& sketch, const std::vector<float>& lessDb)
{
    std::vector<int> less(lessDb.size());
    std::ranges::transform(lessDb, less.begin(), [](float db) { return static_cast<int>(db * levelsPerDb); });
    std::vector<int> loudest;
    for (std::int64_t column = 0; column < sketch.columns(); ++column) {
        int level = silentLevel;
        for (int bin = rumbleBins; bin < sketch.bins; ++bin)
            level = std::max(level, sketch.column(column)[bin] - less[bin]);
        loudest.push_back(level);
    }
    return static_cast<double>(quantile(loudest, 0.998)) / levelsPerDb;
}

} // namespace

double LevelSurvey::noiseShiftDb(const TilePlan& other, double windows)
{
    // The maximum of n exponential variables is on average the nth harmonic number times their mean.
    const double harmonic = std::log(std::max(windows, 1.0) + 0.5) + std::numbers::egamma;
    return 10 *
           std::log10(harmonic * noiseBandwidth(other.shape) / other.window * plan.window / noiseBandwidth(plan.shape));
}

LevelSurvey surveyLevels(AudioReader& reader, int channel, const Progress& progress)
{
    LevelSurvey survey;
    SpectrogramTile& sketch = survey.sketch;
    sketch.bins = LevelSurvey::plan.bins();
    TileAnalyser analyser(LevelSurvey::plan);
    const Frame frames = reader.format().frames;
    const Frame samples = std::min(mostSamples, (frames + sampleFrames - 1) / sampleFrames);
    for (Frame i = 0; i < samples; ++i) {
        const Frame start = i * std::max(sampleFrames, frames / samples);
        try {
            const SpectrogramTile tile =
                analyser.analyse(reader, channel, {start, std::min(frames, start + sampleFrames)}, progress);
            sketch.levels.insert(sketch.levels.end(), tile.levels.begin(), tile.levels.end());
            sketch.extents.insert(sketch.extents.end(), tile.extents.begin(), tile.extents.end());
        } catch (const FileError&) {
            continue; // Whoever reads all of the sound reports the damage.
        }
    }
    if (sketch.columns() == 0)
        return survey;

    const std::vector<float> noiseDb = noiseOf(sketch, reader.restoredFrames() > 0);
    std::vector<float> live = noiseDb;
    std::erase_if(live, [least = quantile(live, 0.9) - emptyBinDb](float db) { return db < least; });
    const float typicalDb = quantile(live, 0.2);
    survey.noiseDb = typicalDb;
    for (const float db : noiseDb)
        survey.excessDb.push_back(std::clamp(db - typicalDb, -mostLiftDb, 100.0F));
    survey.loudDb = loudOf(sketch, std::vector<float>(sketch.bins));
    survey.flattenedLoudDb = loudOf(sketch, survey.excessDb);
    return survey;
}

} // namespace tymbal
