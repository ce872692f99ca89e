#include "engine/learn/Neighbours.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/Blocks.h"

#include <array>
#include <bit>
#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockQueries = 128;
constexpr std::size_t blockSize = 512;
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
constexpr Vectorised firstBound = [](std::span<const float> ranks, std::size_t count) -> float {
    if (count > run / 2 || ranks.size() < blockSize)
        return INFINITY;
    std::array<float, run> least{};
    std::copy_n(ranks.begin(), run, least.begin());
    for (std::size_t first = run; first < blockSize; first += run) {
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
};

constexpr Vectorised offer = [](Shortlist& list, std::size_t count, std::span<const float> ranks,
                                std::size_t firstInstance) {
    for (std::size_t first = 0; first < ranks.size(); first += run) {
        // The last run may be incomplete, but there is storage beyond it that can be read.
        const float* each = &ranks[first];
        std::uint32_t better = 0;
        for (std::uint32_t i = 0; i < run; ++i)
            better |= static_cast<std::uint32_t>(each[i] < list.bound) << i;
        if (better == 0)
            continue;
        for (; better != 0; better &= better - 1) {
            if (const std::size_t at = first + std::countr_zero(better); at < ranks.size())
                list.candidates.push_back({ranks[at], static_cast<std::uint32_t>(firstInstance + at)});
        }
        if (list.candidates.size() >= 2 * count + run / 4)
            list.weed(count);
    }
};

} // namespace

arma::fmat squaredLengths(const arma::fmat& instances)
{
    arma::fmat squares(instances.n_cols, 1);
    for (std::size_t i = 0; i < instances.n_cols; ++i)
        squares[i] = arma::dot(instances.col(i), instances.col(i));
    return squares;
}

std::vector<Neighbour> nearestNeighbours(const arma::fmat& instances, const arma::fmat& queries, std::size_t count,
                                         const Progress& progress)
{
    const arma::fvec squares = squaredLengths(instances);

    std::vector<Neighbour> result(queries.n_cols * count);
    const std::size_t blocks = blockCount(instances.n_cols, blockSize);
    forEachBlock(queries.n_cols, blockQueries, progress, [&](std::size_t first, std::size_t queryCount) {
        std::vector<Shortlist> lists(queryCount);
        const arma::fmat scaled = -2 * borrowColumns(queries, first, queryCount);
        std::vector<float> storage(std::min<std::size_t>(blockSize, instances.n_cols) * queryCount + run);
        for (std::size_t block = 0; block < blocks; ++block) {
            progress.check();
            // Where the queries are the instances, those close in order tend to be close, and give a tight bound early.
            const std::size_t start = (first / blockSize + block) % blocks * blockSize;
            const std::size_t instanceCount = std::min<std::size_t>(blockSize, instances.n_cols - start);
            // An instance's square less twice its product with the query ranks it as its distance does.
            arma::fmat ranks(storage.data(), instanceCount, queryCount, false, true);
            ranks.each_col() = squares.subvec(start, start + instanceCount - 1);
            ranks += borrowColumns(instances, start, instanceCount).t() * scaled;
            for (std::size_t i = 0; i < queryCount; ++i) {
                if (block == 0)
                    lists[i].bound = firstBound(columnOf(ranks, i), count);
                offer(lists[i], count, columnOf(ranks, i), start);
            }
        }
        // Distances from products lose their digits between near instances, so those of the chosen are worked out anew.
        arma::fvec offset;
        for (std::size_t i = 0; i < queryCount; ++i) {
            lists[i].weed(count);
            for (Neighbour& neighbour : lists[i].candidates) {
                offset = instances.col(neighbour.instance) - queries.col(first + i);
                neighbour.squareDistance = arma::dot(offset, offset);
            }
            std::ranges::sort(lists[i].candidates);
            std::ranges::copy(lists[i].candidates, &result[(first + i) * count]);
        }
    });
    return result;
}

} // namespace tymbal
