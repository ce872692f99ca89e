#include "engine/learn/classifiers/Svm.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/core/numeric/Random.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/PrincipalAxes.h"
#include "engine/learn/classifiers/RbfKernel.h"
#include "engine/learn/classifiers/Smo.h"
#include "engine/learn/classifiers/SvmPairs.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

static_assert(Svm::mostExact == SvmSolver::mostInstances);

constexpr float greatestGamma = 100;
constexpr double gatheringShare = 0.01;
constexpr std::size_t largestScoringBlock = 256;
constexpr std::size_t mostScoringSums = std::size_t{1} << 21;
/// The sign of a smaller decision value may be no more than the solver's error, so the pair is drawn.
constexpr float drawWithin = 0.01F;
/// A saved model has this in place of its gamma where principal axes come first.
constexpr float axesFollow = 0;

/// One class's support vectors against all its rivals. Sharing them lets one kernel value serve every pair.
struct ClassVectors {
    RbfPoints vectors;
    arma::fmat weights; ///< a column for each vector and a row for each rival class; never negative
};

class SvmModel : public Model {
public:
    /// `axes` has a row for each principal component, or none.
    SvmModel(ModelShape shape, arma::fmat axes, std::vector<ClassVectors> vectors, arma::fmat biases, float gamma)
        : Model(shape),
          m_axes(std::move(axes)),
          m_classes(std::move(vectors)),
          m_biases(std::move(biases)),
          m_gamma(gamma)
    {
    }

    arma::fmat scores(const arma::fmat& instances, const Progress& progress) const override
    {
        const std::size_t classes = m_classes.size();
        const std::size_t blockSize =
            std::clamp<std::size_t>(mostScoringSums / (classes * classes), 1, largestScoringBlock);
        arma::fmat scores(classes, instances.n_cols);
        forEachBlock(instances.n_cols, blockSize, progress, [&](std::size_t first, std::size_t count) {
            std::vector<std::size_t> chosen(count);
            std::iota(chosen.begin(), chosen.end(), 0);
            const arma::fmat block = borrowColumns(instances, first, count);
            const RbfPoints points(m_axes.empty() ? block : arma::fmat(m_axes * block), chosen, m_gamma);
            std::vector<arma::fmat> sums(classes);
            for (std::size_t own = 0; own < classes; ++own)
                sums[own] = m_classes[own].vectors.weightedSums(m_classes[own].weights, points, progress);
            for (std::size_t own = 0; own < classes; ++own)
                scoreClass(own, sums, first, scores);
        });
        return scores;
    }

    void save(ModelWriter& out) const override
    {
        if (!m_axes.empty()) {
            out.number(axesFollow);
            out.integer(m_axes.n_rows);
            out.matrix(m_axes);
        }
        out.number(m_gamma);
        out.matrix(m_biases);
        for (const ClassVectors& own : m_classes) {
            own.vectors.save(out);
            out.matrix(own.weights);
        }
    }

private:
    /// Column `rival` of `sums[own]` is what the vectors of `own` add to its decision value against `rival`.
    void scoreClass(std::size_t own, const std::vector<arma::fmat>& sums, std::size_t first, arma::fmat& scores) const
    {
        const std::size_t classes = m_classes.size();
        std::vector<float> wins(sums[own].n_rows);
        std::vector<float> margins(sums[own].n_rows);
        for (std::size_t rival = 0; rival < classes; ++rival) {
            if (rival == own)
                continue;
            const auto towards = columnOf(sums[own], rival);
            const auto away = columnOf(sums[rival], own);
            const float bias = m_biases(rival, own);
            for (std::size_t i = 0; i < wins.size(); ++i) {
                const float decision = towards[i] - away[i] + bias;
                wins[i] += (decision > drawWithin ? 0.5F : 0) + (decision >= -drawWithin ? 0.5F : 0);
                margins[i] += decision;
            }
        }
        // Two classes need no vote.
        for (std::size_t i = 0; i < wins.size(); ++i)
            scores(own, first + i) =
                classes == 2 ? margins[i] : wins[i] + margins[i] / (3 * (std::abs(margins[i]) + 1));
    }

    arma::fmat m_axes;
    std::vector<ClassVectors> m_classes;
    arma::fmat m_biases; ///< in favour of the column's class against the row's
    float m_gamma;
};

/// A row for each principal component that is needed, with every class weighing the same. None for a small set, or
/// where that would save less than a quarter of the features.
arma::fmat reducingAxes(const TrainingSet& data, std::uint64_t seed, const Progress& progress)
{
    if (data.instances.n_cols <= Svm::mostExact)
        return {};
    const std::size_t each = blockCount(Svm::mostExact, data.classCount);
    std::vector<std::size_t> sample;
    Random random(seed);
    for (const ClassInstances& own : instancesByClass(data)) {
        for (std::size_t i = 0; i < each; ++i)
            sample.push_back(own.instances[random.below(own.instances.size())]);
    }
    const PrincipalAxes principal(selectColumns(data.instances, sample), progress.part(0));
    const std::size_t count = 1 + arma::accu(arma::cumsum(principal.shares) < Svm::keptVariance);
    return 4 * count > 3 * data.instances.n_rows ? arma::fmat() : arma::fmat(principal.axes.head_cols(count).t());
}

/// For each class, its instances that have a weight against some rival.
std::vector<ClassVectors> supportVectors(const TrainingSet& data, const arma::fmat& weights, float gamma,
                                         const Progress& progress)
{
    std::vector<std::vector<std::size_t>> chosen(data.classCount);
    for (std::size_t instance = 0; instance < weights.n_cols; ++instance) {
        if (weights.col(instance).max() > 0)
            chosen[data.classes[instance]].push_back(instance);
    }
    std::vector<ClassVectors> vectors(chosen.size());
    forEachBlock(chosen.size(), 1, progress, [&](std::size_t own, std::size_t) {
        vectors[own] = {RbfPoints(data.instances, chosen[own], gamma), selectColumns(weights, chosen[own])};
    });
    return vectors;
}

} // namespace

MethodInfo Svm::info()
{
    return {.id = "svm",
            .title = QObject::tr("SVM"),
            .summary = QObject::tr("Draws a smooth boundary between each pair of classes; often the most accurate, "
                                   "but slow on very many instances."),
            .parameters = {{.key = "cost",
                            .title = QObject::tr("Cost (C)"),
                            .help = QObject::tr("The penalty for a training instance on the wrong side of a boundary. "
                                                "Lower it if some labels are wrong."),
                            .defaultValue = 10,
                            .minimum = 0.01,
                            .maximum = 1000,
                            .decimals = 2},
                           {.key = "gamma",
                            .title = QObject::tr("Detail (gamma)"),
                            .unit = QObject::tr("/ features"),
                            .help = QObject::tr("How tightly a boundary may bend. The kernel's gamma is this value "
                                                "divided by the number of features."),
                            .defaultValue = 1,
                            .minimum = 0.01,
                            .maximum = greatestGamma,
                            .decimals = 2}}};
}

std::unique_ptr<Model> Svm::train(const TrainingSet& data, std::uint64_t seed, const Progress& progress) const
{
    const auto gamma = static_cast<float>(m_gamma / data.instances.n_rows);
    arma::fmat axes = reducingAxes(data, seed, progress);
    arma::fmat components(axes.n_rows, data.instances.n_cols, arma::fill::none);
    if (!axes.empty()) {
        forEachBlock(components.n_cols, largestScoringBlock, progress.part(0),
                     [&](std::size_t first, std::size_t count) {
                         putColumns(axes * borrowColumns(data.instances, first, count), components, first);
                     });
    }
    const TrainingSet points{axes.empty() ? data.instances : components, data.classes, data.classCount, data.groups,
                             data.repeats};
    SvmPairs pairs(points, m_cost, gamma, seed, progress.part(1 - gatheringShare));
    return std::make_unique<SvmModel>(shapeOf(data), std::move(axes),
                                      supportVectors(points, pairs.weights, gamma, progress.part(gatheringShare)),
                                      std::move(pairs.biases), gamma);
}

std::unique_ptr<Model> Svm::load(ModelReader& in, ModelShape shape) const
{
    float gamma = in.number();
    arma::fmat axes;
    if (gamma == axesFollow) {
        axes = in.matrix(in.integerBelow(shape.features), shape.features);
        // They are of length 1, but for rounding.
        ModelReader::require(!axes.empty() && arma::abs(axes).max() < 2);
        gamma = in.number();
    }
    ModelReader::require(gamma > 0 && gamma <= greatestGamma);
    arma::fmat biases = in.matrix(shape.classes, shape.classes);
    std::vector<ClassVectors> vectors(shape.classes);
    for (ClassVectors& own : vectors) {
        own.vectors = RbfPoints(in, axes.empty() ? shape.features : axes.n_rows);
        own.weights = in.matrix(shape.classes, own.vectors.size());
    }
    return std::make_unique<SvmModel>(shape, std::move(axes), std::move(vectors), std::move(biases), gamma);
}

TuningGrid Svm::tuningGrid() const
{
    return {{"cost", {10, 1, 100}}, {"gamma", {1, 0.25, 3}}};
}

} // namespace tymbal
