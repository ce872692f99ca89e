#include "LogisticFit.h"

#include "ClassRows.h"
#include "RowBlocks.h"
#include "Softmax.h"

#include <cblas.h>
#include <lbfgs.h>

#include <cmath>
#include <numeric>

// NOLINTNEXTLINE(readability-identifier-naming): LAPACK names it, and OpenBLAS has no header for it
extern "C" void spotrf_(const char* triangle, const int* order, float* matrix, const int* stride, int* fault,
                        std::size_t triangleLength);

namespace tymbal::logistic {
namespace {

constexpr std::size_t blockRows = 256;
constexpr std::size_t mostStripes = 8;
/// The curvature at the start says little about that at the optimum, so it is measured anew after this many steps.
constexpr int firstSteps = 8;
constexpr int mostSteps = 500;
constexpr int rememberedSteps = 15;
/// A descent ends when `judgedSteps` together lower the loss by less than `leastFall` of it.
constexpr int judgedSteps = 3;
constexpr double leastFall = 1e-3;

/// Calls `add(first, count, sum)` on blocks of rows, and gives the total of the sums. The order of additions does not
/// depend on the number of threads.
template <class Add>
Matrix sumOverBlocks(std::size_t rows, const Matrix& zero, const Progress& progress, const Add& add)
{
    const std::size_t blocks = blockCount(rows, blockRows);
    std::vector<Matrix> sums(std::min(mostStripes, blockCount(blocks, 4)), zero);
    parallelFor(sums.size(), [&](std::size_t stripe) {
        for (std::size_t block = stripe; block < blocks; block += sums.size()) {
            progress.check();
            add(block * blockRows, std::min(blockRows, rows - block * blockRows), sums[stripe]);
        }
    });
    for (const Matrix& sum : std::span(sums).subspan(1))
        cblas_saxpy(zero.rows() * zero.columns(), 1, sum.data(), 1, sums[0].data(), 1);
    return std::move(sums[0]);
}

/// The lower triangle of the sum of the outer products of `rows` vectors of length `order`, which `fill` writes.
template <class Fill>
Matrix sumOfSquares(std::size_t rows, std::size_t order, const Progress& progress, const Fill& fill)
{
    const auto add = [&](std::size_t first, std::size_t count, Matrix& sum) {
        Matrix block(count, order);
        for (std::size_t i = 0; i < count; ++i)
            fill(first + i, block.row(i));
        cblas_ssyrk(CblasRowMajor, CblasLower, CblasTrans, order, count, 1, block.data(), order, 1, sum.data(), order);
    };
    return sumOverBlocks(rows, Matrix(order, order), progress, add);
}

/// The lower triangle of the matrix P for which weights w cost w P w / 2. The intercept, which comes last, is free.
Matrix penaltyMatrix(const TrainingSet& data, std::span<const float> weights, Penalty penalty, const Progress& progress)
{
    const Matrix means = classMeans(data, weights);
    const double share = penalty.size * penalty.spread / std::accumulate(weights.begin(), weights.end(), 0.0);
    Matrix matrix = sumOfSquares(weights.size(), means.columns() + 1, progress, [&](std::size_t row, auto into) {
        const auto root = static_cast<float>(std::sqrt(share * weights[row]));
        std::ranges::transform(data.rows.row(row), means.row(data.classes[row]), into.begin(),
                               [root](float x, float mean) { return root * (x - mean); });
    });
    for (std::size_t i = 0; i < means.columns(); ++i)
        matrix(i, i) += static_cast<float>(penalty.size);
    return matrix;
}

/// The library searches among points V, which stand for the weights m_origin + V / m_factor.
class Fitter {
public:
    Fitter(const TrainingSet& data, Penalty penalty, const Progress& progress)
        : m_data(data),
          m_progress(progress),
          m_rowWeights(groupWeights(data)),
          m_penalty(penaltyMatrix(data, m_rowWeights, penalty, progress)),
          m_curvatures(m_rowWeights),
          m_origin(data.classCount, data.rows.columns() + 1)
    {
        // A guess, which is a tenth of what holds when all classes are equally likely.
        for (float& curvature : m_curvatures)
            curvature *= 0.1F / data.classCount;
    }

    Matrix run()
    {
        descend(firstSteps);
        descend(mostSteps);
        m_progress.advance(m_shareLeft);
        return m_origin;
    }

private:
    /// Adds the gradient of the loss of `count` rows from `first` to `gradient`, and gives that loss. Also notes their
    /// curvatures.
    double addBlock(const Matrix& weights, std::size_t first, std::size_t count, Matrix& gradient)
    {
        const Matrix& rows = m_data.rows;
        const auto classes = m_data.classes.subspan(first, count);
        const float* rowWeights = &m_rowWeights[first];
        Matrix errors = logits(weights, rows, first, count);
        double loss = 0;
        for (std::size_t i = 0; i < count; ++i)
            loss -= static_cast<double>(rowWeights[i]) * errors(classes[i], i);
        const std::vector<float> totals = softmaxColumns(errors, 0, errors.rows());
        for (std::size_t i = 0; i < count; ++i) {
            loss += static_cast<double>(rowWeights[i]) * totals[i];
            float& share = errors(classes[i], i);
            // Taking the row's own class to have one rival.
            m_curvatures[first + i] = rowWeights[i] * 2 * share * (1 - share) / errors.rows();
            share -= 1;
        }
        for (std::size_t id = 0; id < errors.rows(); ++id) {
            const auto each = errors.row(id);
            std::transform(each.begin(), each.end(), rowWeights, each.begin(), std::multiplies());
            gradient.row(id).back() += std::reduce(each.begin(), each.end());
        }
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, errors.rows(), rows.columns(), count, 1, errors.data(),
                    count, rows.row(first).data(), rows.columns(), 1, gradient.data(), gradient.columns());
        return loss;
    }

    /// The penalised loss at `weights`, and its gradient.
    double evaluate(const Matrix& weights, Matrix& gradient)
    {
        const Matrix& rows = m_data.rows;
        const std::size_t classes = weights.rows();
        std::vector<double> losses(blockCount(rows.rows(), blockRows));
        const auto add = [&](std::size_t first, std::size_t count, Matrix& sum) {
            losses[first / blockRows] = addBlock(weights, first, count, sum);
        };
        gradient = sumOverBlocks(rows.rows(), Matrix(classes, weights.columns()), m_progress, add);
        const std::size_t order = weights.columns();
        Matrix pull(classes, order);
        cblas_ssymm(CblasRowMajor, CblasRight, CblasLower, classes, order, 1, m_penalty.data(), order, weights.data(),
                    order, 0, pull.data(), order);
        cblas_saxpy(size(), 1, pull.data(), 1, gradient.data(), 1);
        return std::accumulate(losses.begin(), losses.end(),
                               cblas_dsdot(size(), weights.data(), 1, pull.data(), 1) / 2);
    }

    /// The lower Cholesky factor of the mean of the classes' second derivatives.
    Matrix curvatureFactor() const
    {
        const Matrix& rows = m_data.rows;
        const int order = static_cast<int>(m_origin.columns());
        Matrix factor = sumOfSquares(rows.rows(), order, m_progress, [&](std::size_t row, std::span<float> into) {
            const float root = std::sqrt(m_curvatures[row]);
            std::ranges::transform(rows.row(row), into.begin(), [root](float x) { return root * x; });
            into.back() = root;
        });
        cblas_saxpy(order * order, 1, m_penalty.data(), 1, factor.data(), 1);
        // What is added keeps rounding from making it singular.
        for (int i = 0; i < order; ++i)
            factor(i, i) = factor(i, i) * (1 + 1e-6F * order) + 1e-3F;
        // LAPACK reads by columns, so its upper triangle is our lower one.
        int fault = 0;
        spotrf_("U", &order, factor.data(), &order, &fault, 1);
        return factor;
    }

    void divideByFactor(Matrix& values, CBLAS_TRANSPOSE transpose) const
    {
        cblas_strsm(CblasRowMajor, CblasRight, CblasLower, transpose, CblasNonUnit, values.rows(), values.columns(), 1,
                    m_factor.data(), m_factor.columns(), values.data(), values.columns());
    }

    std::size_t size() const { return m_origin.rows() * m_origin.columns(); }

    Matrix weightsAt(const double* point) const
    {
        Matrix weights(m_origin.rows(), m_origin.columns());
        std::copy_n(point, size(), weights.data());
        divideByFactor(weights, CblasNoTrans);
        cblas_saxpy(size(), 1, m_origin.data(), 1, weights.data(), 1);
        return weights;
    }

    /// No exception may pass through the library. A slope of 0 makes it stop.
    static double evaluateAt(void* instance, const double* point, double* slopes, int count, double /*step*/)
    {
        Fitter& self = *static_cast<Fitter*>(instance);
        std::fill_n(slopes, count, 0);
        try {
            Matrix gradient;
            const double loss = self.evaluate(self.weightsAt(point), gradient);
            self.divideByFactor(gradient, CblasTrans);
            std::copy_n(gradient.data(), self.size(), slopes);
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
        m_factor = curvatureFactor();
        lbfgs_parameter_t settings;
        lbfgs_parameter_init(&settings);
        settings.max_iterations = mostIterations;
        settings.m = rememberedSteps;
        settings.past = judgedSteps;
        settings.delta = leastFall;
        // Builds of the library that use SSE take only such lengths.
        const auto count = static_cast<int>(16 * blockCount(size(), 16));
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
    std::vector<float> m_rowWeights;
    Matrix m_penalty;
    std::vector<float> m_curvatures; ///< by row
    Matrix m_origin;                 ///< the weights from which a descent starts
    Matrix m_factor;
    double m_shareLeft = 1;
    std::exception_ptr m_failure;
};

} // namespace

Matrix logits(const Matrix& weights, const Matrix& rows, std::size_t first, std::size_t count)
{
    Matrix result(weights.rows(), count);
    for (std::size_t id = 0; id < weights.rows(); ++id)
        std::ranges::fill(result.row(id), weights.row(id).back());
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, weights.rows(), count, rows.columns(), 1, weights.data(),
                weights.columns(), rows.row(first).data(), rows.columns(), 1, result.data(), count);
    return result;
}

Matrix fit(const TrainingSet& data, Penalty penalty, const Progress& progress)
{
    return Fitter(data, penalty, progress).run();
}

} // namespace tymbal::logistic
