#include "engine/learn/classifiers/LogisticFit.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/Softmax.h"

#include <lbfgs.h>

#include <cmath>
#include <numeric>

namespace tymbal::logistic {
namespace {

constexpr std::size_t blockSize = 256;
constexpr std::size_t scatterBlockSize = 1024;
/// The curvature at the start says little about that at the optimum, so it is measured anew after this many steps.
constexpr int firstSteps = 8;
constexpr int mostSteps = 500;
constexpr int rememberedSteps = 15;
/// A descent ends when `judgedSteps` together lower the loss by less than `leastFall` of it.
constexpr int judgedSteps = 3;
constexpr double leastFall = 1e-3;

/// The sum of the outer products of `total` vectors of length `order`, which `fill` writes.
template <class Fill>
arma::fmat scatterOf(std::size_t total, std::size_t order, const Progress& progress, const Fill& fill)
{
    const auto add = [&](std::size_t first, std::size_t count, arma::fmat& sum) {
        arma::fmat block(order, count, arma::fill::none);
        for (std::size_t i = 0; i < count; ++i)
            fill(first + i, columnOf(block, i));
        sum += block * block.t();
    };
    return sumOverBlocks(total, scatterBlockSize, arma::fmat(order, order), progress.part(0), add);
}

/// The matrix P for which weights w cost w' P w / 2. The intercept, which comes last, is free.
arma::fmat penaltyMatrix(const TrainingSet& data, std::span<const float> weights, Penalty penalty,
                         const Progress& progress)
{
    const arma::fmat means = classMeans(data, weights);
    const double share = penalty.size * penalty.spread / std::accumulate(weights.begin(), weights.end(), 0.0);
    arma::fmat matrix = scatterOf(weights.size(), means.n_rows + 1, progress, [&](std::size_t instance, auto into) {
        const auto root = static_cast<float>(std::sqrt(share * weights[instance]));
        std::ranges::transform(columnOf(data.instances, instance), columnOf(means, data.classes[instance]),
                               into.begin(), [root](float x, float mean) { return root * (x - mean); });
        into.back() = 0;
    });
    matrix.diag() += static_cast<float>(penalty.size);
    matrix.back() = 0;
    return matrix;
}

/// The library searches among points V, which stand for the weights m_origin + inv(m_upper) V.
class Fitter {
public:
    Fitter(const TrainingSet& data, Penalty penalty, const Progress& progress)
        : m_data(data),
          m_progress(progress),
          m_instanceWeights(groupWeights(data)),
          m_penalty(penaltyMatrix(data, m_instanceWeights, penalty, progress)),
          m_curvatures(m_instanceWeights),
          m_origin(data.instances.n_rows + 1, data.classCount)
    {
        // A guess, which is a tenth of what holds when all classes are equally likely.
        for (float& curvature : m_curvatures)
            curvature *= 0.1F / data.classCount;
    }

    arma::fmat run()
    {
        descend(firstSteps);
        descend(mostSteps);
        m_progress.advance(m_shareLeft);
        return m_origin;
    }

private:
    /// For `count` instances from `first`, gives their loss and the loss's slope at each of their logits. Also notes
    /// their curvatures.
    std::pair<double, arma::fmat> lossOfBlock(const Weights& weights, std::size_t first, std::size_t count)
    {
        const auto classes = m_data.classes.subspan(first, count);
        const arma::fvec own(&m_instanceWeights[first], count);
        arma::fmat errors = weights.logits(borrowColumns(m_data.instances, first, count));
        double loss = 0;
        for (std::size_t i = 0; i < count; ++i)
            loss -= static_cast<double>(own[i]) * errors(i, classes[i]);
        const std::vector<float> totals = softmaxRows(errors, 0, errors.n_cols);
        for (std::size_t i = 0; i < count; ++i) {
            loss += static_cast<double>(own[i]) * totals[i];
            float& share = errors(i, classes[i]);
            // Taking the instance's own class to have one rival.
            m_curvatures[first + i] = own[i] * 2 * share * (1 - share) / errors.n_cols;
            share -= 1;
        }
        errors.each_col() %= own;
        return {loss, std::move(errors)};
    }

    /// The penalised loss at the joined weights, and its gradient.
    std::pair<double, arma::fmat> evaluate(const arma::fmat& joined)
    {
        const Weights weights(joined);
        const arma::fmat& instances = m_data.instances;
        arma::vec losses(blockCount(instances.n_cols, blockSize));
        arma::fmat interceptSlopes(losses.n_elem, joined.n_cols);
        const auto add = [&](std::size_t first, std::size_t count, arma::fmat& sum) {
            const auto [loss, errors] = lossOfBlock(weights, first, count);
            losses[first / blockSize] = loss;
            for (std::size_t id = 0; id < errors.n_cols; ++id)
                interceptSlopes(first / blockSize, id) = std::reduce(errors.begin_col(id), errors.end_col(id));
            sum += borrowColumns(instances, first, count) * errors;
        };
        const arma::fmat factorSlopes = sumOverBlocks(instances.n_cols, blockSize,
                                                      arma::fmat(arma::size(weights.factors)), m_progress.part(0), add);
        const arma::fmat penaltySlopes = m_penalty * joined;
        return {arma::accu(losses) + arma::dot(joined, penaltySlopes) / 2,
                arma::join_cols(factorSlopes, arma::sum(interceptSlopes, 0)) + penaltySlopes};
    }

    /// Finds the Cholesky factors of the mean of the classes' second derivatives.
    void factorCurvature()
    {
        const arma::fmat& instances = m_data.instances;
        const std::size_t order = m_origin.n_rows;
        m_upper.reset();
        m_lower.reset();
        arma::fmat curvature = scatterOf(instances.n_cols, order, m_progress, [&](std::size_t instance, auto into) {
            const float root = std::sqrt(m_curvatures[instance]);
            std::ranges::transform(columnOf(instances, instance), into.begin(), [root](float x) { return root * x; });
            into.back() = root;
        });
        curvature += m_penalty;
        // What is added keeps rounding from making it singular. Any other factor would only slow the descent.
        curvature.diag() = curvature.diag() * (1 + 1e-6F * order) + 1e-3F;
        if (!arma::chol(m_upper, curvature))
            m_upper = arma::diagmat(arma::sqrt(curvature.diag()));
        m_lower = m_upper.t();
    }

    arma::fmat weightsAt(const double* point) const
    {
        arma::fmat step(arma::size(m_origin));
        std::copy_n(point, step.n_elem, step.begin());
        return m_origin + arma::solve(arma::trimatu(m_upper), step, arma::solve_opts::fast);
    }

    /// No exception may pass through the library. A slope of 0 makes it stop.
    static double evaluateAt(void* instance, const double* point, double* slopes, int count, double /*step*/)
    {
        Fitter& self = *static_cast<Fitter*>(instance);
        std::fill_n(slopes, count, 0);
        try {
            const auto [loss, gradient] = self.evaluate(self.weightsAt(point));
            const arma::fmat atPoint = arma::solve(arma::trimatl(self.m_lower), gradient, arma::solve_opts::fast);
            std::ranges::copy(atPoint, slopes);
            self.m_progress.advance(self.m_shareLeft / 16);
            self.m_shareLeft *= 15.0 / 16;
            return loss;
        } catch (...) {
            self.m_failure = std::current_exception();
            return 0;
        }
    }

    void descend(int mostIterations)
    {
        factorCurvature();
        lbfgs_parameter_t settings;
        lbfgs_parameter_init(&settings);
        settings.max_iterations = mostIterations;
        settings.m = rememberedSteps;
        settings.past = judgedSteps;
        settings.delta = leastFall;
        // Builds of the library that use SSE take only such lengths.
        const auto count = static_cast<int>(16 * blockCount(m_origin.n_elem, 16));
        const std::unique_ptr<double, decltype(&lbfgs_free)> point(lbfgs_malloc(count), lbfgs_free);
        std::fill_n(point.get(), count, 0);
        // However it ends, it leaves the best point that it found.
        lbfgs(count, point.get(), nullptr, evaluateAt, nullptr, this, &settings);
        if (m_failure)
            std::rethrow_exception(m_failure);
        m_origin = weightsAt(point.get());
    }

    const TrainingSet& m_data;
    const Progress& m_progress;
    std::vector<float> m_instanceWeights;
    arma::fmat m_penalty;
    std::vector<float> m_curvatures; ///< by instance
    arma::fmat m_origin;             ///< the weights from which a descent starts
    arma::fmat m_upper;
    arma::fmat m_lower;
    double m_shareLeft = 1;
    std::exception_ptr m_failure;
};

} // namespace

arma::fmat Weights::logits(const arma::fmat& instances) const
{
    arma::fmat result(instances.n_cols, factors.n_cols, arma::fill::none);
    for (std::size_t id = 0; id < result.n_cols; ++id)
        result.col(id).fill(intercepts[id]);
    result += instances.t() * factors;
    return result;
}

arma::fmat fit(const TrainingSet& data, Penalty penalty, const Progress& progress)
{
    return Fitter(data, penalty, progress).run();
}

} // namespace tymbal::logistic
