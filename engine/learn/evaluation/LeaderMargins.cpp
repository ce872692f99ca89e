#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/core/numeric/Vectorised.h"
#include "engine/learn/evaluation/ScoreStatistics.h"

#include <array>

namespace tymbal {
namespace {

/// Groups are independent, and so are bundles of them; more entries than this add time and no precision.
constexpr int mostEntries = 512;
/// The flips of a thousand trials then stay in the processor's cache while all their pairs are compared.
constexpr int flipsAtOnce = 200;
static_assert(signFlipCount % flipsAtOnce == 0);

/// The mean size of `values`, each weighted by its size.
double typicalSize(const arma::vec& values)
{
    return values.is_zero() ? 0 : arma::dot(values, values) / arma::norm(values, 1);
}

/// The sum of the leader's margins over `rival` in each group, against the root of their sum of squares, had they
/// `factor` times their variance.
float standardisedGap(const arma::vec& margins, const arma::vec& rival, double factor)
{
    // A trial that fails seldom, but then for a whole group, looks better than it is in most samples. So one group is
    // added that only the rival gets right, less the typical margin, which flipping signs already allows for.
    const double unseen = std::max(0.0, typicalSize(rival) - typicalSize(margins));
    const double sum = std::abs(arma::accu(margins));
    if (sum <= unseen)
        return 0;
    const double ofMean = sum * sum / margins.n_elem;
    return (sum - unseen) / std::sqrt(ofMean + factor * (arma::dot(margins, margins) - ofMean) + unseen * unseen);
}

/// For each pair of the columns of `margins`, one over the length of their difference, or 0 where they are equal.
arma::fmat pairScales(const arma::mat& margins)
{
    arma::mat squares = -2 * margins.t() * margins;
    const arma::vec own = squares.diag() / -2;
    squares.each_col() += own;
    squares.each_row() += own.t();
    arma::fmat scales(arma::size(squares), arma::fill::none);
    std::ranges::transform(squares, scales.begin(),
                           [](float square) { return square > 0 ? 1 / std::sqrt(square) : 0; });
    return scales;
}

/// Raises each of `widest` to the standardised gaps between `trial` and those before it, under the same flip.
constexpr Vectorised widen = [](std::span<float, flipsAtOnce> widest, const float* flipped, std::size_t trial,
                                const float* scales) {
    const float* own = flipped + trial * flipsAtOnce;
    for (std::size_t other = 0; other < trial; ++other, flipped += flipsAtOnce) {
        const float scale = scales[other];
        for (std::size_t i = 0; i < flipsAtOnce; ++i)
            widest[i] = std::max(widest[i], std::abs(own[i] - flipped[i]) * scale);
    }
};

} // namespace

std::vector<float> rightCounts(std::span<const Prediction> predictions, int groupCount)
{
    std::vector<float> counts(std::min(groupCount, mostEntries));
    for (const auto& [truth, predicted, group] : predictions)
        counts[group % mostEntries] += truth == predicted ? 1 : 0;
    return counts;
}

std::vector<double> pValuesAgainstLeader(std::span<const std::vector<float>> trials, std::size_t leader,
                                         std::uint64_t seed, Testing testing)
{
    // These are whole numbers, so their sums and products are exact, in whichever order they are taken.
    const double factor = testing == Testing::CrossValidation ? foldFactorOfGaps : 1;
    const auto best = arma::conv_to<arma::vec>::from(trials[leader]);
    arma::mat margins(best.n_elem, trials.size());
    arma::fvec gaps(trials.size());
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const auto rival = arma::conv_to<arma::vec>::from(trials[i]);
        margins.col(i) = best - rival;
        gaps[i] = standardisedGap(margins.col(i), rival, factor);
    }
    const arma::uvec closestFirst = arma::stable_sort_index(gaps);
    const arma::mat ordered = margins.cols(closestFirst);
    const arma::fmat scales = pairScales(ordered);
    const auto inFloats = arma::conv_to<arma::fmat>::from(ordered);

    // Each trial is tested within the set of those that are no further behind.
    constexpr float rounding = 1e-4F;
    Random random(seed);
    arma::fmat signs(signFlipCount, best.n_elem);
    signs.imbue([&] { return random.below(2) == 0 ? -1.0F : 1.0F; });
    std::vector<int> asWide(trials.size());
    for (int first = 0; first < signFlipCount; first += flipsAtOnce) {
        const arma::fmat flipped = signs.rows(first, first + flipsAtOnce - 1) * inFloats;
        std::array<float, flipsAtOnce> widest{};
        for (std::size_t place = 0; place < trials.size(); ++place) {
            widen(widest, flipped.memptr(), place, scales.colptr(place));
            const float least = gaps[closestFirst[place]] - rounding;
            asWide[place] += std::ranges::count_if(widest, [least](float gap) { return gap >= least; });
        }
    }

    // It is behind only if all that are further behind are too.
    std::vector<double> pValues(trials.size());
    int most = 0;
    for (std::size_t place = trials.size(); place-- > 0;) {
        most = std::max(most, asWide[place]);
        pValues[closestFirst[place]] = (most + 1.0) / (signFlipCount + 1);
    }
    return pValues;
}

} // namespace tymbal
