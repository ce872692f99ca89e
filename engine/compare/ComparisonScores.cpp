#include "engine/compare/ComparisonScores.h"

#include <numeric>

namespace tymbal {
namespace {

template <class Key>
std::vector<int> highestFirst(const std::vector<Key>& keys)
{
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return keys[index]; });
    return order;
}

} // namespace

std::vector<int> ranking(const Comparison& comparison, Level level)
{
    std::vector<std::pair<double, double>> scores;
    scores.reserve(comparison.trials.size());
    for (const Trial& trial : comparison.trials)
        scores.emplace_back(trial.at(level).accuracy(), trial.at(level).macroF1());
    return highestFirst(scores);
}

Standings standingsOf(const Comparison& comparison, Level level)
{
    std::vector<std::vector<float>> counts;
    counts.reserve(comparison.trials.size());
    for (const Trial& trial : comparison.trials)
        counts.push_back(rightCounts(comparison.predictions(trial, level), comparison.dataset.groups.size()));
    Standings standings{ranking(comparison, level)};
    standings.chances =
        pValuesAgainstLeader(counts, standings.order.front(), comparison.plan.seed, comparison.testing());
    return standings;
}

std::vector<FoldScore> foldScores(const Comparison& comparison, const Trial& trial, Level level)
{
    std::vector<FoldScore> scores(comparison.foldCount);
    const std::vector<Prediction> predictions = comparison.predictions(trial, level);
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        FoldScore& score = scores[comparison.folds[Comparison::soundOf(trial, level, i)]];
        ++score.count;
        score.right += predictions[i].truth == predictions[i].predicted ? 1 : 0;
    }
    return scores;
}

double meanFoldAccuracy(const Comparison& comparison, const Trial& trial, Level level)
{
    double sum = 0;
    for (const FoldScore& score : foldScores(comparison, trial, level))
        sum += score.accuracy();
    return sum / comparison.foldCount;
}

std::vector<const TestedFeatures*> rankedFeatureSets(const Comparison& comparison)
{
    std::vector<const TestedFeatures*> sets;
    for (const Trial& trial : comparison.trials) {
        if (!trial.features->importance.empty() && (sets.empty() || sets.back() != trial.features.get()))
            sets.push_back(trial.features.get());
    }
    return sets;
}

std::vector<int> byImportance(const TestedFeatures& features)
{
    return highestFirst(features.importance);
}

} // namespace tymbal
