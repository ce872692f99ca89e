#include "Matrix.h"
#include "Random.h"
#include "ScoreStatistics.h"
#include "Vectorised.h"

#include <cblas.h>

#include <numeric>

namespace tymbal {
namespace {

/// Groups are independent, and so are bundles of them; more entries than this add time and no precision.
constexpr int mostEntries = 512;

double sumOfSquares(std::span<const float> values)
{
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), [](double x) { return x * x; });
}

/// The mean size of `values`, each weighted by its size.
double typicalSize(std::span<const float> values)
{
    const double sum =
        std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), [](double x) { return std::abs(x); });
    return sum > 0 ? sumOfSquares(values) / sum : 0;
}

/// The sum of the leader's margins over `rival` in each group, against the root of their sum of squares, had they
/// `factor` times their variance.
float standardisedGap(std::span<const float> margins, std::span<const float> rival, double factor)
{
    // A trial that fails seldom, but then for a whole group, looks better than it is in most samples. So one group is
    // added that only the rival gets right, less the typical margin, which flipping signs already allows for.
    const double unseen = std::max(0.0, typicalSize(rival) - typicalSize(margins));
    const double sum = std::abs(std::reduce(margins.begin(), margins.end(), 0.0));
    if (sum <= unseen)
        return 0;
    const double ofMean = sum * sum / margins.size();
    return (sum - unseen) / std::sqrt(ofMean + factor * (sumOfSquares(margins) - ofMean) + unseen * unseen);
}

/// Raises each of `widest` to the standardised gap between two trials under the same flips.
TYMBAL_VECTORISED void widen(std::span<float> widest, const float* first, const float* second, float scale)
{
    for (std::size_t i = 0; i < widest.size(); ++i)
        widest[i] = std::max(widest[i], std::abs(first[i] - second[i]) * scale);
}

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
    const int count = trials.size();
    const int groups = trials[leader].size();
    Matrix deficits(count, groups);
    for (int i = 0; i < count; ++i)
        std::ranges::transform(trials[leader], trials[i], deficits.row(i).begin(), std::minus());
    const std::vector<double> precise(deficits.data(), deficits.data() + count * groups);
    std::vector<double> products(count * count);
    cblas_dsyrk(CblasRowMajor, CblasLower, CblasNoTrans, count, groups, 1, precise.data(), groups, 0, products.data(),
                count);
    const auto scaleOf = [&](int i, int j) {
        const double squares =
            products[i * count + i] + products[j * count + j] - 2 * products[std::max(i, j) * count + std::min(i, j)];
        return static_cast<float>(squares > 0 ? 1 / std::sqrt(squares) : 0);
    };

    Random random(seed);
    std::vector<float> signs(groups * signFlipCount);
    std::ranges::generate(signs, [&] { return random.below(2) == 0 ? -1.0F : 1.0F; });
    Matrix flipped(count, signFlipCount);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, count, signFlipCount, groups, 1, deficits.data(), groups,
                signs.data(), signFlipCount, 0, flipped.data(), signFlipCount);

    const double factor = testing == Testing::CrossValidation ? foldFactorOfGaps : 1;
    std::vector<float> gaps(count);
    for (int i = 0; i < count; ++i)
        gaps[i] = standardisedGap(deficits.row(i), trials[i], factor);
    std::vector<int> closestFirst(count);
    std::iota(closestFirst.begin(), closestFirst.end(), 0);
    std::ranges::stable_sort(closestFirst, {}, [&](int i) { return gaps[i]; });

    // Each trial is tested within the set of those that are no further behind.
    constexpr float rounding = 1e-4F;
    std::vector<double> pValues(count);
    std::vector<float> widest(signFlipCount);
    for (int place = 0; place < count; ++place) {
        const int trial = closestFirst[place];
        for (const int closer : std::span(closestFirst).first(place))
            widen(widest, flipped.row(trial).data(), flipped.row(closer).data(), scaleOf(trial, closer));
        const auto asWide = std::ranges::count_if(widest, [&](float gap) { return gap >= gaps[trial] - rounding; });
        pValues[trial] = (asWide + 1.0) / (signFlipCount + 1);
    }
    // It is behind only if all that are further behind are too.
    for (int place = count - 2; place >= 0; --place)
        pValues[closestFirst[place]] = std::max(pValues[closestFirst[place]], pValues[closestFirst[place + 1]]);
    return pValues;
}

} // namespace tymbal
