#include "engine/learn/classifiers/trees/BoostedTrees.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/Softmax.h"
#include "engine/learn/classifiers/trees/Booster.h"
#include "engine/learn/classifiers/trees/TreesModel.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr double binningShare = 1.0 / 32;

} // namespace

MethodInfo BoostedTrees::info()
{
    return {.id = "xgboost",
            .title = QObject::tr("XGBoost"),
            .summary = QObject::tr("Grows small trees one after another, each correcting the mistakes so far; slow "
                                   "with many classes."),
            .parameters = {{.key = "rounds",
                            .title = QObject::tr("Rounds"),
                            .help = QObject::tr("Each round adds one tree for each class."),
                            .defaultValue = 100,
                            .minimum = 1,
                            .maximum = 1000},
                           {.key = "depth",
                            .title = QObject::tr("Greatest depth"),
                            .help = QObject::tr("The most questions that a tree asks about an instance."),
                            .defaultValue = 6,
                            .minimum = 1,
                            .maximum = 12},
                           {.key = "learning_rate",
                            .title = QObject::tr("Learning rate"),
                            .help = QObject::tr("The share of each tree's correction that is applied. A lower rate "
                                                "needs more rounds."),
                            .defaultValue = 0.3,
                            .minimum = 0.01,
                            .maximum = 1,
                            .decimals = 2}}};
}

std::unique_ptr<Model> BoostedTrees::train(const TrainingSet& data, std::uint64_t /*seed*/,
                                           const Progress& progress) const
{
    const auto rounds = static_cast<int>(m_settings.at("rounds"));
    Booster booster(data.instances, static_cast<int>(m_settings.at("depth")), m_settings.at("learning_rate"),
                    progress.part(binningShare));

    const std::vector<float> weights = instanceWeights(data);
    std::vector<float> slopes(weights.size());
    std::vector<float> curvatures(weights.size());
    arma::fmat logits(weights.size(), data.classCount);
    for (int round = 0; round < rounds; ++round) {
        arma::fmat shares = logits;
        softmaxRows(shares, 0, shares.n_cols);
        for (int id = 0; id < data.classCount; ++id) {
            for (std::size_t instance = 0; instance < weights.size(); ++instance) {
                // These are the derivatives that the library's own `multi:softprob` takes.
                const float share = shares.at(instance, id);
                slopes[instance] = weights[instance] * (data.classes[instance] == id ? share - 1 : share);
                curvatures[instance] = std::max(2 * weights[instance] * share * (1 - share), 1e-16F);
            }
            booster.grow(slopes, curvatures, columnOf(logits, id));
            progress.advance((1 - binningShare) / (rounds * data.classCount));
        }
    }
    return std::make_unique<TreesModel>(shapeOf(data), Leaves::Logits, booster.trees(data.classCount, progress));
}

std::unique_ptr<Model> BoostedTrees::load(ModelReader& in, ModelShape shape) const
{
    return std::make_unique<TreesModel>(shape, Leaves::Logits, in);
}

} // namespace tymbal
