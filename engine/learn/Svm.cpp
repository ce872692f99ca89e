#include "Svm.h"

#include "ClassRows.h"
#include "ModelStream.h"
#include "RbfKernel.h"
#include "RowBlocks.h"
#include "Smo.h"

#include <QObject>

#include <cmath>
#include <numeric>

namespace tymbal {
namespace {

constexpr float greatestGamma = 100;
constexpr std::size_t mostScoringRows = 256;
constexpr std::size_t mostScoringSums = std::size_t{1} << 21;
/// The sign of a smaller decision value may be no more than the solver's error, so the pair is drawn.
constexpr float drawWithin = 0.01F;

/// One class's side of all its pairs. Sharing support vectors lets one kernel value serve every pair.
struct Side {
    RbfPoints vectors;
    Matrix weights; ///< a row for each vector and a column for each rival class; never negative
};

class SvmModel : public Model {
public:
    SvmModel(ModelShape shape, std::vector<Side> sides, Matrix biases, float gamma)
        : Model(shape), m_sides(std::move(sides)), m_biases(std::move(biases)), m_gamma(gamma)
    {
    }

    Matrix scores(const Matrix& rows, const Progress& progress) const override
    {
        const std::size_t classes = m_sides.size();
        const std::size_t blockRows =
            std::clamp<std::size_t>(mostScoringSums / (classes * classes), 1, mostScoringRows);
        Matrix scores(rows.rows(), classes);
        forEachRowBlock(rows.rows(), blockRows, progress, [&](std::size_t first, std::size_t count) {
            std::vector<std::size_t> chosen(count);
            std::iota(chosen.begin(), chosen.end(), first);
            const RbfPoints points(rows, chosen, m_gamma);
            Matrix pulls(classes * classes, count);
            for (std::size_t own = 0; own < classes; ++own) {
                const Side& side = m_sides[own];
                side.vectors.addWeightedSums(side.weights, points, pulls.row(own * classes).data(), progress);
            }
            for (std::size_t own = 0; own < classes; ++own)
                scoreClass(own, pulls, first, scores);
        });
        return scores;
    }

    void save(ModelWriter& out) const override
    {
        out.number(m_gamma);
        out.matrix(m_biases);
        for (const Side& side : m_sides) {
            side.vectors.save(out);
            out.matrix(side.weights);
        }
    }

private:
    /// Row `own * classes + rival` of `pulls` is what the vectors of `own` add to its decision value against `rival`.
    void scoreClass(std::size_t own, const Matrix& pulls, std::size_t first, Matrix& scores) const
    {
        const std::size_t classes = m_sides.size();
        std::vector<float> wins(pulls.columns());
        std::vector<float> margins(pulls.columns());
        for (std::size_t rival = 0; rival < classes; ++rival) {
            if (rival == own)
                continue;
            const auto towards = pulls.row(own * classes + rival);
            const auto away = pulls.row(rival * classes + own);
            const float bias = m_biases(own, rival);
            for (std::size_t i = 0; i < wins.size(); ++i) {
                const float decision = towards[i] - away[i] + bias;
                wins[i] += (decision > drawWithin ? 0.5F : 0) + (decision >= -drawWithin ? 0.5F : 0);
                margins[i] += decision;
            }
        }
        // Two classes need no vote.
        for (std::size_t i = 0; i < wins.size(); ++i)
            scores(first + i, own) =
                classes == 2 ? margins[i] : wins[i] + margins[i] / (3 * (std::abs(margins[i]) + 1));
    }

    std::vector<Side> m_sides;
    Matrix m_biases; ///< in favour of the row's class against the column's
    float m_gamma;
};

struct Pair {
    std::size_t positive = 0;
    std::size_t negative = 0;
    double work = 0;
};

/// The largest first, so that no thread is left with one at the end.
std::vector<Pair> pairsOf(const std::vector<ClassRows>& classes)
{
    std::vector<Pair> pairs;
    for (std::size_t positive = 0; positive < classes.size(); ++positive) {
        for (std::size_t negative = positive + 1; negative < classes.size(); ++negative) {
            const std::size_t rows = classes[positive].rows.size() + classes[negative].rows.size();
            pairs.push_back({positive, negative, std::pow(rows, 1.5)});
        }
    }
    std::ranges::sort(pairs, std::greater(), &Pair::work);
    return pairs;
}

/// Keeps the rows of a class that have a weight against some rival.
Side supportVectors(const Matrix& rows, const ClassRows& own, const Matrix& weights, float gamma)
{
    std::vector<std::size_t> places;
    std::vector<std::size_t> chosen;
    for (std::size_t place = 0; place < own.rows.size(); ++place) {
        if (std::ranges::max(weights.row(place)) > 0) {
            places.push_back(place);
            chosen.push_back(own.rows[place]);
        }
    }
    return {RbfPoints(rows, chosen, gamma), weights.select(places)};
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
    const std::vector<ClassRows> classes = rowsByClass(data);
    const auto gamma = static_cast<float>(m_gamma / data.rows.columns());
    const std::vector<Pair> pairs = pairsOf(classes);
    double work = 1; // for gathering the support vectors
    for (const Pair& pair : pairs)
        work += pair.work;

    Matrix biases(classes.size(), classes.size());
    std::vector<Matrix> weights;
    weights.reserve(classes.size());
    for (const ClassRows& each : classes)
        weights.emplace_back(each.rows.size(), classes.size());

    parallelFor(pairs.size(), [&](std::size_t index) {
        const auto [positive, negative, pairWork] = pairs[index];
        SvmProblem problem{.rows = data.rows, .gamma = gamma};
        for (const auto& [own, sign] : {std::pair(positive, 1), std::pair(negative, -1)}) {
            problem.chosen.insert(problem.chosen.end(), classes[own].rows.begin(), classes[own].rows.end());
            problem.costs.resize(problem.chosen.size(), sign * m_cost * classes[own].rowWeight);
        }
        const SvmSolution solution = solveSvm(problem, progress.part(pairWork / work));

        auto coefficient = solution.coefficients.begin();
        for (const auto& [own, rival] : {std::pair(positive, negative), std::pair(negative, positive)}) {
            for (std::size_t place = 0; place < weights[own].rows(); ++place)
                weights[own](place, rival) = static_cast<float>(std::abs(*coefficient++));
        }
        biases(positive, negative) = solution.bias;
        biases(negative, positive) = -solution.bias;
    });

    std::vector<Side> sides(classes.size());
    forEachRowBlock(classes.size(), 1, progress.part(1 / work), [&](std::size_t own, std::size_t) {
        sides[own] = supportVectors(data.rows, classes[own], weights[own], gamma);
    });
    return std::make_unique<SvmModel>(shapeOf(data), std::move(sides), std::move(biases), gamma);
}

std::unique_ptr<Model> Svm::load(ModelReader& in, ModelShape shape) const
{
    const float gamma = in.number();
    ModelReader::require(gamma > 0 && gamma <= greatestGamma);
    Matrix biases = in.matrix(shape.classes, shape.classes);
    std::vector<Side> sides(shape.classes);
    for (Side& side : sides) {
        side.vectors = RbfPoints(in, shape.features);
        side.weights = in.matrix(side.vectors.size(), shape.classes);
    }
    return std::make_unique<SvmModel>(shape, std::move(sides), std::move(biases), gamma);
}

TuningGrid Svm::tuningGrid() const
{
    return {{"cost", {10, 1, 100}}, {"gamma", {1, 0.25, 3}}};
}

} // namespace tymbal
