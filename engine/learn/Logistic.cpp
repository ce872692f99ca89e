#include "Logistic.h"

#include "LogisticFit.h"
#include "ModelStream.h"
#include "RowBlocks.h"
#include "Softmax.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr std::size_t scoringRows = 256;

class LogisticModel : public Model {
public:
    explicit LogisticModel(Matrix weights)
        : Model({weights.columns() - 1, weights.rows()}), m_weights(std::move(weights))
    {
    }

    Matrix scores(const Matrix& rows, const Progress& progress) const override
    {
        Matrix scores(rows.rows(), classCount());
        forEachRowBlock(rows.rows(), scoringRows, progress, [&](std::size_t first, std::size_t count) {
            const Matrix logits = logistic::logits(m_weights, rows, first, count);
            Matrix shares = logits;
            const std::vector<float> totals = softmaxColumns(shares, 0, classCount());
            for (std::size_t row = 0; row < count; ++row) {
                for (std::size_t id = 0; id < classCount(); ++id)
                    scores(first + row, id) = logits(id, row) - totals[row];
            }
        });
        return scores;
    }

    void save(ModelWriter& out) const override { out.matrix(m_weights); }

private:
    Matrix m_weights;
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
    return std::make_unique<LogisticModel>(in.matrix(shape.classes, shape.features + 1));
}

} // namespace tymbal
