#include "Neighbours.h"

#include "RowBlocks.h"
#include "Vectorised.h"

#include <cblas.h>

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockQueries = 128;
constexpr std::size_t blockRows = 512;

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

/// A row's square less twice its product with the query ranks it as its distance does.
TYMBAL_VECTORISED void offer(Shortlist& list, std::size_t count, std::span<const float> products, const float* squares,
                             std::size_t firstRow)
{
    constexpr std::size_t run = 32;
    for (std::size_t first = 0; first < products.size(); first += run) {
        const std::size_t end = std::min(first + run, products.size());
        if (end == first + run) {
            int better = 0;
            for (std::size_t i = 0; i < run; ++i)
                better |= static_cast<int>(products[first + i] + squares[first + i] < list.bound);
            if (better == 0)
                continue;
        }
        for (std::size_t i = first; i < end; ++i) {
            if (const float rank = products[i] + squares[i]; rank < list.bound)
                list.candidates.push_back({rank, static_cast<std::uint32_t>(firstRow + i)});
        }
        if (list.candidates.size() >= 2 * count)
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
        Matrix products(queryCount, blockRows);
        for (std::size_t block = 0; block < blocks; ++block) {
            progress.check();
            // Where the queries are the rows, those close in order tend to be close, and give a tight bound early.
            const std::size_t start = (first / blockRows + block) % blocks * blockRows;
            const std::size_t rowCount = std::min(blockRows, rows.rows() - start);
            cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, queryCount, rowCount, columns, -2,
                        queries.row(first).data(), columns, rows.row(start).data(), columns, 0, products.data(),
                        blockRows);
            for (std::size_t i = 0; i < queryCount; ++i)
                offer(lists[i], count, products.row(i).first(rowCount), &squares[start], start);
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
