#include "Neighbours.h"

#include "RowBlocks.h"
#include "Vectorised.h"

#include <cblas.h>

#include <array>
#include <bit>
#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockQueries = 128;
constexpr std::size_t blockRows = 512;
/// So many ranks are tested against a bound at once.
constexpr std::size_t run = 32;

/// The best candidates for one query. They are weeded only when there are twice too many, which is cheaper than a heap.
struct Shortlist {
    std::vector<Neighbour> candidates;
    float bound = INFINITY;

    void weed(std::size_t count)
    {
        std::ranges::nth_element(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(count) - 1);
        candidates.resize(count);
        bound = candidates.back().squareDistance;
    }
};

/// A bound that at least `count` of a whole block's ranks are under, and few more. It spares most of the weeding.
TYMBAL_VECTORISED float firstBound(std::span<const float> ranks, std::size_t count)
{
    if (count > run / 2 || ranks.size() < blockRows)
        return INFINITY;
    std::array<float, run> least{};
    std::copy_n(ranks.begin(), run, least.begin());
    for (std::size_t first = run; first < blockRows; first += run) {
        for (std::size_t i = 0; i < run; ++i)
            least[i] = ranks[first + i] < least[i] ? ranks[first + i] : least[i];
    }
    // Counting has no branches to mispredict.
    float bound = INFINITY;
    for (const float candidate : least) {
        std::uint32_t within = 0;
        for (const float other : least)
            within += static_cast<std::uint32_t>(other <= candidate);
        bound = std::min(bound, within >= count ? candidate : INFINITY);
    }
    return std::nextafter(bound, INFINITY);
}

TYMBAL_VECTORISED void offer(Shortlist& list, std::size_t count, std::span<const float> ranks, std::size_t firstRow)
{
    for (std::size_t first = 0; first < ranks.size(); first += run) {
        // A block's rows are whole runs, but for the last block's, and the ranks beyond those can be read all the same.
        const float* each = &ranks[first];
        std::uint32_t better = 0;
        for (std::uint32_t i = 0; i < run; ++i)
            better |= static_cast<std::uint32_t>(each[i] < list.bound) << i;
        if (better == 0)
            continue;
        for (; better != 0; better &= better - 1) {
            if (const std::size_t at = first + std::countr_zero(better); at < ranks.size())
                list.candidates.push_back({ranks[at], static_cast<std::uint32_t>(firstRow + at)});
        }
        if (list.candidates.size() >= 2 * count + run / 4)
            list.weed(count);
    }
}

} // namespace

std::vector<Neighbour> nearestNeighbours(const Matrix& rows, const Matrix& queries, std::size_t count,
                                         const Progress& progress)
{
    const int columns = static_cast<int>(rows.columns());
    std::vector<float> squares(rows.rows());
    for (std::size_t row = 0; row < rows.rows(); ++row)
        squares[row] = cblas_sdot(columns, rows.row(row).data(), 1, rows.row(row).data(), 1);

    std::vector<Neighbour> result(queries.rows() * count);
    const std::size_t blocks = blockCount(rows.rows(), blockRows);
    forEachRowBlock(queries.rows(), blockQueries, progress, [&](std::size_t first, std::size_t queryCount) {
        std::vector<Shortlist> lists(queryCount);
        Matrix ranks(queryCount, blockRows);
        for (std::size_t block = 0; block < blocks; ++block) {
            progress.check();
            // Where the queries are the rows, those close in order tend to be close, and give a tight bound early.
            const std::size_t start = (first / blockRows + block) % blocks * blockRows;
            const std::size_t rowCount = std::min(blockRows, rows.rows() - start);
            // A row's square less twice its product with the query ranks it as its distance does.
            for (std::size_t i = 0; i < queryCount; ++i)
                std::copy_n(&squares[start], rowCount, ranks.row(i).begin());
            cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, queryCount, rowCount, columns, -2,
                        queries.row(first).data(), columns, rows.row(start).data(), columns, 1, ranks.data(),
                        blockRows);
            for (std::size_t i = 0; i < queryCount; ++i) {
                if (block == 0)
                    lists[i].bound = firstBound(ranks.row(i).first(rowCount), count);
                offer(lists[i], count, ranks.row(i).first(rowCount), start);
            }
        }
        // Distances from products lose their digits between near rows, so those of the chosen are worked out anew.
        std::vector<float> offset(columns);
        for (std::size_t i = 0; i < queryCount; ++i) {
            lists[i].weed(count);
            for (Neighbour& neighbour : lists[i].candidates) {
                std::ranges::transform(rows.row(neighbour.row), queries.row(first + i), offset.begin(), std::minus());
                neighbour.squareDistance = cblas_sdot(columns, offset.data(), 1, offset.data(), 1);
            }
            std::ranges::sort(lists[i].candidates);
            std::ranges::copy(lists[i].candidates, &result[(first + i) * count]);
        }
    });
    return result;
}

} // namespace tymbal
