#include "engine/features/field/BandLevels.h"

#include "engine/core/numeric/Vectorised.h"
#include "engine/dsp/Levels.h"

namespace tymbal::field {
namespace {

/// Sorts each of `width` columns of `count` values, by Batcher's odd-even merging.
constexpr Vectorised sortColumns = [](float* values, std::ptrdiff_t count, std::ptrdiff_t width) {
    for (std::ptrdiff_t run = 1; run < count; run *= 2) {
        for (std::ptrdiff_t gap = run; gap > 0; gap /= 2) {
            for (std::ptrdiff_t start = gap % run; start + gap < count; start += 2 * gap) {
                for (std::ptrdiff_t i = start; i < start + gap && i + gap < count; ++i) {
                    if ((i ^ (i + gap)) >= 2 * run)
                        continue;
                    for (std::ptrdiff_t column = 0; column < width; column += lanes) {
                        Lanes& first = writableLanesAt(values + i * width + column);
                        Lanes& second = writableLanesAt(values + (i + gap) * width + column);
                        const Lanes a = first;
                        const Lanes b = second;
                        first = a < b ? a : b;
                        second = a > b ? a : b;
                    }
                }
            }
        }
    }
};

/// For each row, the level that `share` of eleven rows around it lie below. They are `gap` apart.
Values floorOf(const Values& levels, int gap, double share)
{
    constexpr int count = 11;
    Values around;
    around.reserve(std::size_t{count} * rowCount);
    for (int i = -count / 2; i <= count / 2; ++i) {
        for (int row = 0; row < rowCount; ++row)
            around.push_back(levels[std::clamp(row + i * gap, 0, rowCount - 1)]);
    }
    sortColumns(around.data(), count, rowCount);
    const auto first = around.begin() + static_cast<std::ptrdiff_t>(share * count) * rowCount;
    return {first, first + rowCount};
}

/// `level` less `other`, on a scale that spreads out differences of under a decibel: those of faint singers.
Values heightOver(const Values& level, const Values& other)
{
    Values sizes(rowCount);
    for (int row = 0; row < rowCount; ++row)
        sizes[row] = 4 * std::abs(level[row] - other[row]);
    sizes = logsOf(std::move(sizes), 1);
    for (int row = 0; row < rowCount; ++row)
        sizes[row] = std::copysign(sizes[row], level[row] - other[row]);
    return sizes;
}

} // namespace

BandLevels::BandLevels()
    : m_fft(Values(cellsInWindow, 1), cellsInWindow),
      m_rates(TriangleBank::between(std::array{0.0, 1., 2., 3., 4.2, 6., 8., 11., 15., 20., 27., 36., 48., 64.},
                                    m_fft.bins()))
{
}

/// A band's rhythm is mostly that of its row with the deepest, so that a faint tone is not lost among the others.
Values BandLevels::slowRhythms(std::span<const float> rows)
{
    const std::size_t cells = rows.size() / rowCount;
    const Values amplitudes =
        rootsOf(rootsOf(scaled({rows.begin(), rows.end()}, 1 / (largestOf(rows) + 1e-30F), 1e-7F)));
    Values squares(std::size_t{rateCount} * bandCount);
    Values series(cellsInWindow * lanes);
    for (int first = 0; first < rowCount; first += lanes) {
        for (std::size_t cell = 0; cell < cells; ++cell)
            std::copy_n(&amplitudes[cell * rowCount + first], lanes, &series[cell * lanes]);
        centre(std::span(series).first(cells * lanes));
        const Values rates = meansOf(m_rates, m_fft.powersSideBySide(series.data()));
        for (std::size_t i = 0; i < rates.size(); ++i)
            squares[i / lanes * bandCount + (first + i % lanes) / rowsInBand] += rates[i] * rates[i];
    }
    return logsOf(scaled(std::move(squares), 1.0F / (cells * cells)), 1e-6F);
}

Values BandLevels::describe(const BandPowers& powers, Cells core)
{
    const Cells window = core.window(powers.cells());
    const std::size_t cells = window.count();
    Values own(powers.rows.begin() + std::ptrdiff_t{window.first} * rowCount,
               powers.rows.begin() + std::ptrdiff_t{window.end} * rowCount);
    const std::span rows(own);
    Values all = slowRhythms(rows);
    sortColumns(rows.data(), cells, rowCount);
    const auto ranked = [&](std::size_t cell) { return rows.subspan(cell * rowCount, rowCount); };
    const auto meanBetween = [&](double from, double to) {
        const auto first = static_cast<std::size_t>(from * cells);
        const std::size_t end = std::max(first + 1, static_cast<std::size_t>(to * cells));
        Values mean(rowCount);
        for (std::size_t cell = first; cell < end; ++cell)
            addTo(mean, ranked(cell), 1.0F / (end - first));
        return mean;
    };
    const Values peakPowers = meanBetween(0.96, 1);
    const float unit = 1 / (largestOf(peakPowers) + 1e-30F);
    const auto levelOf = [unit](Values mean) { return logsOf(scaled(std::move(mean), unit), 1e-7F); };
    const Values quiet = levelOf(meanBetween(0.02, 0.2));
    const Values usual = levelOf(meanBetween(0.2, 0.75));
    const Values loud = levelOf(meanBetween(0.75, 0.96));
    const Values peak = levelOf(peakPowers);

    const std::array<Values, levelsInRow> features{scaled(loud, 1, -std::ranges::max(loud)),
                                                   heightOver(usual, floorOf(usual, 1, 0.4)),
                                                   heightOver(loud, floorOf(loud, 4, 0.3)),
                                                   heightOver(usual, quiet),
                                                   heightOver(loud, usual),
                                                   heightOver(peak, loud)};
    for (const Values& feature : features) {
        for (int part = 0; part < rowsInBand; ++part) {
            for (int band = 0; band < bandCount; ++band)
                all.push_back(feature[band * rowsInBand + part]);
        }
    }
    return all;
}

} // namespace tymbal::field
