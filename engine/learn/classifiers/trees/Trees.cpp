#include "engine/learn/classifiers/trees/Trees.h"

#include "engine/core/Parallel.h"
#include "engine/core/numeric/Matrices.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/classifiers/trees/TreesModel.h"

#include <QObject>

#include <numeric>

namespace tymbal {
namespace {

struct Plan {
    std::size_t trees = 1;
    bool resampled = false;
    TreeLimits limits;
};

Parameter depthParameter()
{
    return {.key = "depth",
            .title = QObject::tr("Greatest depth"),
            .help = QObject::tr("The most questions that a tree asks about an instance. With 0, it asks as many as it "
                                "takes to tell the training instances apart."),
            .maximum = 1000,
            .minimumIsAutomatic = true};
}

Parameter leafParameter()
{
    return {.key = "leaf_size",
            .title = QObject::tr("Smallest leaf"),
            .unit = QString(),
            .help = QObject::tr("The fewest training instances that an answer may rest on. Raise it if some labels "
                                "are wrong."),
            .defaultValue = 1,
            .minimum = 1,
            .maximum = 10000};
}

TreeLimits limitsFrom(const Settings& settings, std::size_t features)
{
    return {.depth = static_cast<std::size_t>(settings.at("depth")),
            .leafSize = static_cast<std::size_t>(settings.at("leaf_size")),
            .features = features};
}

/// Resampling draws as many instances as there are, shared equally between the classes.
std::vector<TreeSample> drawSamples(const TrainingSet& data, const std::vector<ClassInstances>& classes, bool resampled,
                                    Random& random)
{
    std::vector<double> weights(data.instances.n_cols);
    for (const ClassInstances& each : classes) {
        if (resampled) {
            for (std::size_t draw = 0; draw < weights.size() / classes.size(); ++draw)
                weights[each.instances[random.below(each.instances.size())]] += 1;
        } else {
            for (const std::size_t instance : each.instances)
                weights[instance] += each.instanceWeight;
        }
    }
    std::vector<TreeSample> samples;
    samples.reserve(weights.size());
    for (std::uint32_t instance = 0; instance < weights.size(); ++instance) {
        if (weights[instance] > 0)
            samples.push_back({instance, data.classes[instance], weights[instance]});
    }
    return samples;
}

std::vector<Cart> grow(const Plan& plan, const TrainingSet& data, std::uint64_t seed, const Progress& progress)
{
    const std::vector<ClassInstances> classes = instancesByClass(data);
    const double rankingShare = 1.0 / (plan.trees + 3);
    const RankedFeatures features(data.instances, progress.part(rankingShare));

    std::vector<Cart> trees(plan.trees);
    parallelFor(trees.size(), [&](std::size_t index) {
        Random random(Random::derive(seed, index));
        trees[index] = Cart(features, drawSamples(data, classes, plan.resampled, random), data.classCount, plan.limits,
                            random, progress.part((1 - rankingShare) / trees.size()));
    });
    return trees;
}

Plan forestPlan(const Settings& settings, const TrainingSet& data)
{
    const double given = settings.at("features");
    const auto features = static_cast<std::size_t>(given > 0 ? given : std::sqrt(data.instances.n_rows));
    return {.trees = static_cast<std::size_t>(settings.at("trees")),
            .resampled = true,
            .limits = limitsFrom(settings, features)};
}

} // namespace

MethodInfo DecisionTree::info()
{
    return {.id = "dt",
            .title = QObject::tr("Decision tree"),
            .summary = QObject::tr("Works like an identification key, with one question about one feature at each "
                                   "step; quick, but seldom the most accurate."),
            .parameters = {depthParameter(), leafParameter()}};
}

std::unique_ptr<Model> DecisionTree::train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const
{
    const Plan plan{.limits = limitsFrom(m_settings, data.instances.n_rows)};
    return std::make_unique<TreesModel>(shapeOf(data), Leaves::Shares, grow(plan, data, seed, progress));
}

std::unique_ptr<Model> DecisionTree::load(ModelReader& in, ModelShape shape) const
{
    return std::make_unique<TreesModel>(shape, Leaves::Shares, in);
}

TuningGrid DecisionTree::tuningGrid() const
{
    return {{"depth", {0, 6, 12}}, {"leaf_size", {1, 5, 20}}};
}

MethodInfo RandomForest::info()
{
    return {.id = "rf",
            .title = QObject::tr("Random forest"),
            .summary = QObject::tr("Takes a vote among many decision trees, each grown on a different sample of the "
                                   "data; dependable without tuning."),
            .parameters = {{.key = "trees",
                            .title = QObject::tr("Trees"),
                            .help = QObject::tr("More trees give steadier scores and take longer."),
                            .defaultValue = 100,
                            .minimum = 1,
                            .maximum = 2000},
                           {.key = "features",
                            .title = QObject::tr("Features tried"),
                            .help = QObject::tr("How many features, drawn at random, compete for each question. With "
                                                "0, it is the square root of the number of features."),
                            .maximum = 10000,
                            .minimumIsAutomatic = true},
                           depthParameter(),
                           leafParameter()}};
}

std::unique_ptr<Model> RandomForest::train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const
{
    return std::make_unique<TreesModel>(shapeOf(data), Leaves::Shares,
                                        grow(forestPlan(m_settings, data), data, seed, progress));
}

std::unique_ptr<Model> RandomForest::load(ModelReader& in, ModelShape shape) const
{
    return std::make_unique<TreesModel>(shape, Leaves::Shares, in);
}

TuningGrid RandomForest::tuningGrid() const
{
    return {{"features", {0, 2}}, {"leaf_size", {1, 5, 20}}};
}

std::vector<double> forestImportance(const TrainingSet& data, std::uint64_t seed, const Progress& progress)
{
    std::vector<double> importance(data.instances.n_rows);
    for (const Cart& tree : grow(forestPlan(RandomForest::info().complete({}), data), data, seed, progress)) {
        const double whole = std::accumulate(tree.gains().begin(), tree.gains().end(), 0.0);
        for (std::size_t feature = 0; feature < importance.size() && whole > 0; ++feature)
            importance[feature] += tree.gains()[feature] / whole;
    }
    const double total = std::accumulate(importance.begin(), importance.end(), 0.0);
    for (double& share : importance)
        share = total > 0 ? share / total : 1.0 / importance.size();
    return importance;
}

} // namespace tymbal
