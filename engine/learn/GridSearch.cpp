#include "engine/learn/GridSearch.h"

#include "engine/core/Error.h"
#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "engine/learn/evaluation/Folds.h"

#include <set>

namespace tymbal {
namespace {

constexpr int foldCount = 3;
constexpr int neverHeldOut = -1;

std::vector<Settings> gridPoints(const MethodChoice& classifier)
{
    std::vector<Settings> points(1);
    for (const auto& [key, values] : classifiers().make(classifier)->tuningGrid()) {
        if (classifier.settings.contains(key))
            continue;
        for (Settings& point : std::exchange(points, {})) {
            for (const double value : values) {
                point[key] = value;
                points.push_back(point);
            }
        }
    }
    return points;
}

/// The fold in which each instance is held out. The only group of a class never is, so every class is always learnt.
std::vector<int> foldsOfInstances(const TrainingSet& data, std::uint64_t seed)
{
    const auto groupOf = [&](std::size_t instance) {
        return data.groups.empty() ? static_cast<int>(instance) : data.groups[instance];
    };
    std::vector<std::set<int>> groupsOfClass(data.classCount);
    for (std::size_t instance = 0; instance < data.classes.size(); ++instance)
        groupsOfClass[data.classes[instance]].insert(groupOf(instance));

    std::vector<Member> members;
    for (int id = 0; id < data.classCount; ++id) {
        for (const int group : groupsOfClass[id])
            members.push_back({id, group});
    }
    std::vector<int> memberFolds(members.size(), neverHeldOut);
    try {
        memberFolds = assignFolds(members, foldCount, seed);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the caller cannot add folds, so nothing is held out
    }
    std::map<int, int> foldOfGroup;
    for (std::size_t i = 0; i < members.size(); ++i) {
        int& fold = foldOfGroup.try_emplace(members[i].group, memberFolds[i]).first->second;
        if (groupsOfClass[members[i].classIndex].size() == 1)
            fold = neverHeldOut;
    }

    std::vector<int> folds(data.classes.size());
    for (std::size_t instance = 0; instance < folds.size(); ++instance)
        folds[instance] = foldOfGroup[groupOf(instance)];
    return folds;
}

/// The two sides of one fold.
struct Split {
    Split(const TrainingSet& data, const std::vector<int>& folds, int fold)
    {
        std::vector<std::size_t> kept;
        std::vector<std::size_t> heldOut;
        for (std::size_t instance = 0; instance < folds.size(); ++instance) {
            (folds[instance] == fold ? heldOut : kept).push_back(instance);
            (folds[instance] == fold ? truths : classes).push_back(data.classes[instance]);
            (folds[instance] == fold ? truthRepeats : repeats).push_back(data.repeatsOf(instance));
            if (folds[instance] != fold && !data.groups.empty())
                groups.push_back(data.groups[instance]);
        }
        training = selectColumns(data.instances, kept);
        testing = selectColumns(data.instances, heldOut);
    }

    arma::fmat training;
    arma::fmat testing;
    std::vector<int> classes;
    std::vector<int> groups;
    std::vector<int> repeats;
    std::vector<int> truths;
    std::vector<int> truthRepeats;
};

} // namespace

Settings tuneSettings(const MethodChoice& classifier, const TrainingSet& data, std::uint64_t seed,
                      const Progress& progress)
{
    const std::vector<Settings> points = gridPoints(classifier);
    const std::vector<int> folds = foldsOfInstances(data, seed);
    std::set<int> testedClasses;
    for (std::size_t instance = 0; instance < folds.size(); ++instance) {
        if (folds[instance] != neverHeldOut)
            testedClasses.insert(data.classes[instance]);
    }
    if (points.size() == 1 || testedClasses.size() < 2) {
        progress.advance(1);
        return {};
    }

    std::vector<ConfusionMatrix> results(points.size(), ConfusionMatrix(data.classCount));
    const Progress each = progress.part(1.0 / (foldCount * points.size()));
    for (int fold = 0; fold < foldCount; ++fold) {
        const Split split(data, folds, fold);
        parallelFor(points.size(), [&](std::size_t point) {
            if (split.truths.empty())
                return each.advance(1);
            MethodChoice choice = classifier;
            choice.settings.insert(points[point].begin(), points[point].end());
            const auto model = classifiers().make(choice)->train(
                {split.training, split.classes, data.classCount, split.groups, split.repeats},
                Random::derive(seed, fold), each.part(0.8));
            const arma::fmat scores = model->scores(split.testing, each.part(0.2));
            for (std::size_t instance = 0; instance < scores.n_cols; ++instance) {
                for (int repeat = 0; repeat < split.truthRepeats[instance]; ++repeat)
                    results[point].add(split.truths[instance], scores.col(instance).index_max());
            }
        });
    }
    return points[std::ranges::max_element(results, {}, &ConfusionMatrix::balancedAccuracy) - results.begin()];
}

} // namespace tymbal
