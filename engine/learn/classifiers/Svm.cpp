#include "engine/learn/classifiers/Svm.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/classifiers/RbfKernel.h"
#include "engine/learn/classifiers/Smo.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr float greatestGamma = 100;
constexpr std::size_t largestScoringBlock = 256;
constexpr std::size_t mostScoringSums = std::size_t{1} << 21;
/// The sign of a smaller decision value may be no more than the solver's error, so the pair is drawn.
constexpr float drawWithin = 0.01F;

/// One class's support vectors against all its rivals. Sharing them lets one kernel value serve every pair.
struct ClassVectors {
    RbfPoints vectors;
    arma::fmat weights; ///< a column for each vector and a row for each rival class; never negative
};

class SvmModel : public Model {
public:
    SvmModel(ModelShape shape, std::vector<ClassVectors> vectors, arma::fmat biases, float gamma)
        : Model(shape), m_classes(std::move(vectors)), m_biases(std::move(biases)), m_gamma(gamma)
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
            std::iota(chosen.begin(), chosen.end(), first);
            const RbfPoints points(instances, chosen, m_gamma);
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

    std::vector<ClassVectors> m_classes;
    arma::fmat m_biases; ///< in favour of the column's class against the row's
    float m_gamma;
};

struct Pair {
    std::size_t positive = 0;
    std::size_t negative = 0;
    double work = 0;
};

/// The largest first, so that no thread is left with one at the end.
std::vector<Pair> pairsOf(const std::vector<ClassInstances>& classes)
{
    std::vector<Pair> pairs;
    for (std::size_t positive = 0; positive < classes.size(); ++positive) {
        for (std::size_t negative = positive + 1; negative < classes.size(); ++negative) {
            const std::size_t instances = classes[positive].instances.size() + classes[negative].instances.size();
            pairs.push_back({positive, negative, std::pow(instances, 1.5)});
        }
    }
    std::ranges::sort(pairs, std::greater(), &Pair::work);
    return pairs;
}

/// Keeps the instances of a class that have a weight against some rival.
ClassVectors supportVectors(const arma::fmat& instances, const ClassInstances& own, const arma::fmat& weights,
                            float gamma)
{
    std::vector<std::size_t> places;
    std::vector<std::size_t> chosen;
    for (std::size_t place = 0; place < own.instances.size(); ++place) {
        if (weights.col(place).max() > 0) {
            places.push_back(place);
            chosen.push_back(own.instances[place]);
        }
    }
    return {RbfPoints(instances, chosen, gamma), selectColumns(weights, places)};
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

std::unique_ptr<Model> Svm::train(const TrainingSet& data, std::uint64_t /*seed*/, const Progress& progress) const
{
    const std::vector<ClassInstances> classes = instancesByClass(data);
    const auto gamma = static_cast<float>(m_gamma / data.instances.n_rows);
    const std::vector<Pair> pairs = pairsOf(classes);
    double work = 1; // for gathering the support vectors
    for (const Pair& pair : pairs)
        work += pair.work;

    arma::fmat biases(classes.size(), classes.size());
    std::vector<arma::fmat> weights;
    weights.reserve(classes.size());
    for (const ClassInstances& each : classes)
        weights.emplace_back(classes.size(), each.instances.size());

    parallelFor(pairs.size(), [&](std::size_t index) {
        const auto [positive, negative, pairWork] = pairs[index];
        SvmProblem problem{.instances = data.instances, .gamma = gamma};
        for (const auto& [own, sign] : {std::pair(positive, 1), std::pair(negative, -1)}) {
            problem.chosen.insert(problem.chosen.end(), classes[own].instances.begin(), classes[own].instances.end());
            problem.costs.resize(problem.chosen.size(), sign * m_cost * classes[own].instanceWeight);
        }
        const SvmSolution solution = solveSvm(problem, progress.part(pairWork / work));

        auto coefficient = solution.coefficients.begin();
        for (const auto& [own, rival] : {std::pair(positive, negative), std::pair(negative, positive)}) {
            for (std::size_t place = 0; place < weights[own].n_cols; ++place)
                weights[own](rival, place) = static_cast<float>(std::abs(*coefficient++));
        }
        biases(negative, positive) = solution.bias;
        biases(positive, negative) = -solution.bias;
    });

    std::vector<ClassVectors> vectors(classes.size());
    forEachBlock(classes.size(), 1, progress.part(1 / work), [&](std::size_t own, std::size_t) {
        vectors[own] = supportVectors(data.instances, classes[own], weights[own], gamma);
    });
    return std::make_unique<SvmModel>(shapeOf(data), std::move(vectors), std::move(biases), gamma);
}

std::unique_ptr<Model> Svm::load(ModelReader& in, ModelShape shape) const
{
    const float gamma = in.number();
    ModelReader::require(gamma > 0 && gamma <= greatestGamma);
    arma::fmat biases = in.matrix(shape.classes, shape.classes);
    std::vector<ClassVectors> vectors(shape.classes);
    for (ClassVectors& own : vectors) {
        own.vectors = RbfPoints(in, shape.features);
        own.weights = in.matrix(shape.classes, own.vectors.size());
    }
    return std::make_unique<SvmModel>(shape, std::move(vectors), std::move(biases), gamma);
}

TuningGrid Svm::tuningGrid() const
{
    return {{"cost", {10, 1, 100}}, {"gamma", {1, 0.25, 3}}};
}

} // namespace tymbal
