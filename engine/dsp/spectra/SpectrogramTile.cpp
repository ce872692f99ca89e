#include "engine/dsp/spectra/SpectrogramTile.h"

#include "engine/audio/AudioReader.h"
#include "engine/core/Progress.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/FilteredReader.h"

#include <array>
#include <bit>
#include <numeric>

namespace tymbal {
namespace {

/// Eight such cells fit the processor's second-level cache.
constexpr Frame longestCell = 4096;

/// The logarithm comes from the float's exponent and a parabola through its mantissa, and is good to 0.04 dB.
constexpr Vectorised raiseToPowers = [](TileLevel* levels, std::span<const float> powers) {
    constexpr float levelsPerDoubling = 3.0103F * levelsPerDb;
    for (std::size_t i = 0; i < powers.size(); ++i) {
        const auto bits = std::bit_cast<std::int32_t>(powers[i]);
        const float fraction = static_cast<float>(bits & 0x7fffff) * 0x1p-23F;
        const float doublings = static_cast<float>(bits) * 0x1p-23F - 127 + 0.3466F * fraction * (1 - fraction);
        levels[i] = std::max(levels[i], static_cast<TileLevel>(doublings * levelsPerDoubling));
    }
};

constexpr Vectorised extentOf = [](std::span<const float> samples) -> Extent {
    // Separate running values, since the compiler may not reorder one chain of floating-point operations.
    constexpr std::size_t ways = 32;
    Extent extent{samples[0], samples[0], 0};
    std::size_t i = 0;
    if (samples.size() >= 4 * ways) {
        std::array<float, ways> lowest;
        std::array<float, ways> squares{};
        lowest.fill(samples[0]);
        std::array<float, ways> highest = lowest;
        for (; i + ways <= samples.size(); i += ways) {
            for (std::size_t k = 0; k < ways; ++k) {
                const float sample = samples[i + k];
                lowest[k] = sample < lowest[k] ? sample : lowest[k];
                highest[k] = sample > highest[k] ? sample : highest[k];
                squares[k] += sample * sample;
            }
        }
        extent = {std::ranges::min(lowest), std::ranges::max(highest), std::reduce(squares.begin(), squares.end())};
    }
    for (const float sample : samples.subspan(i))
        extent = {std::min(extent.lowest, sample), std::max(extent.highest, sample),
                  extent.meanSquare + sample * sample};
    extent.meanSquare /= static_cast<float>(samples.size());
    return extent;
};

} // namespace

Frame floorToPowerOfTwo(double value)
{
    return static_cast<Frame>(std::bit_floor(static_cast<std::uint64_t>(std::max(value, 1.0))));
}

void raiseLevels(std::span<TileLevel> levels, std::span<const TileLevel> other)
{
    Vectorised([=] {
        for (std::size_t i = 0; i < levels.size(); ++i)
            levels[i] = std::max(levels[i], other[i]);
    })();
}

TileAnalyser::TileAnalyser(const TilePlan& plan)
    : m_plan(plan),
      m_cell(std::min(plan.framesPerColumn, longestCell)),
      m_fft(calibratedWindow(plan.shape, plan.window), plan.fftSize())
{
}

SpectrogramTile TileAnalyser::analyse(AudioReader& reader, int channel, FrameRange range, const Progress& progress,
                                      const SoundFilter& filter)
{
    const std::int64_t columns = (range.length() + m_plan.framesPerColumn - 1) / m_plan.framesPerColumn;
    SpectrogramTile tile{m_plan.bins(), std::vector<TileLevel>(columns * m_plan.bins(), silentLevel),
                         std::vector<Extent>(columns)};
    const Frame margin = m_plan.window / 2;
    const Frame hop = std::min(m_cell, margin);
    const Frame batch = BatchFft::lanes * m_cell;
    const Frame piece = std::min(BatchFft::lanes * longestCell, (range.length() + batch - 1) / batch * batch);
    m_samples.resize(piece + 2 * margin);
    const std::span<float> samples(m_samples);

    FilteredReader sound(reader, filter, channel, range.start + (range.length() + piece - 1) / piece * piece + margin);
    sound.read(range.start - margin, samples.last(2 * margin));
    for (Frame start = range.start; start < range.end; start += piece) {
        progress.check();
        std::shift_left(samples.begin(), samples.end(), piece);
        sound.read(start + margin, samples.last(piece));
        const Frame length = std::min(piece, range.end - start);
        for (Frame first = 0; first < length; first += batch) {
            for (Frame centre = hop / 2; centre < m_cell; centre += hop)
                m_fft.add(&samples[first + centre], m_cell);
            m_fft.finish();
            for (Frame at = first; at < std::min(first + batch, length); at += m_cell) {
                addCell(tile, (start - range.start + at) / m_cell,
                        samples.subspan(margin + at, std::min(m_cell, length - at)),
                        m_fft.peaks(static_cast<int>((at - first) / m_cell)));
            }
        }
    }
    return tile;
}

void TileAnalyser::addCell(SpectrogramTile& tile, Frame index, std::span<const float> samples,
                           std::span<const float> peaks)
{
    const Frame cellsPerColumn = m_plan.framesPerColumn / m_cell;
    const Frame column = index / cellsPerColumn;
    raiseToPowers(&tile.levels[column * tile.bins], peaks);
    tile.extents[column].include(extentOf(samples), index % cellsPerColumn);
}

} // namespace tymbal
