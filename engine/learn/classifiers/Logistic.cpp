#include "engine/learn/classifiers/Logistic.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Softmax.h"
#include "engine/learn/classifiers/LogisticFit.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr std::size_t scoringBlock = 256;

class LogisticModel : public Model {
public:
    explicit LogisticModel(const arma::fmat& weights) : Model({weights.n_rows - 1, weights.n_cols}), m_weights(weights)
    {
    }

    arma::fmat scores(const arma::fmat& instances, const Progress& progress) const override
    {
        arma::fmat scores(classCount(), instances.n_cols);
        forEachBlock(instances.n_cols, scoringBlock, progress, [&](std::size_t first, std::size_t count) {
            arma::fmat logits = m_weights.logits(borrowColumns(instances, first, count));
            arma::fmat shares = logits;
            logits.each_col() -= arma::fvec(softmaxRows(shares, 0, classCount()));
            scores.cols(first, first + count - 1) = logits.t();
        });
        return scores;
    }

    void save(ModelWriter& out) const override { out.matrix(arma::join_cols(m_weights.factors, m_weights.intercepts)); }

private:
    logistic::Weights m_weights;
};

} // namespace

MethodInfo Logistic::info()
{
    return {.id = "logistic",
            .title = QObject::tr("Logistic regression"),
            .summary = QObject::tr("Adds up each feature's evidence for each class; quick, and often the most accurate "
                                   "when there are many features."),
            .parameters = {{.key = "c",
                            .title = QObject::tr("Freedom (C)"),
                            .help = QObject::tr("How closely the weights may fit the training instances. Lower it if "
                                                "there are few recordings or some labels are wrong."),
                            .defaultValue = 0.1,
                            .minimum = 0.0001,
                            .maximum = 1000,
                            .decimals = 4},
                           {.key = "steadiness",
                            .title = QObject::tr("Steadiness"),
                            .help = QObject::tr("How strongly it prefers features that vary little within a class. "
                                                "With 0 it is plain logistic regression."),
                            .defaultValue = 2.5,
                            .minimum = 0,
                            .maximum = 100,
                            .decimals = 1}}};
}

std::unique_ptr<Model> Logistic::train(const TrainingSet& data, std::uint64_t /*seed*/, const Progress& progress) const
{
    // Two classes share out what is usually one set of weights, which would halve its penalty.
    const double penalty = (data.classCount == 2 ? 2 : 1) / m_c;
    return std::make_unique<LogisticModel>(logistic::fit(data, {penalty, m_steadiness}, progress));
}

std::unique_ptr<Model> Logistic::load(ModelReader& in, ModelShape shape) const
{
    return std::make_unique<LogisticModel>(in.matrix(shape.features + 1, shape.classes));
}

} // namespace tymbal
