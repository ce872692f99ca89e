#include "Classifier.h"
#include "Error.h"
#include "RowBlocks.h"

#include <QObject>

#include <cmath>

namespace tymbal {
namespace {

constexpr std::size_t blockRows = 4096;
constexpr double scalingShare = 0.02;
/// A feature that varies by less than this share of its mean shows only rounding, which scaling would blow up.
constexpr double leastVariation = 2e-7;
/// In standard deviations. No training row is this far out, and sums of squares stay finite.
constexpr double furthest = 1e6;

/// Brings each feature to zero mean and unit variance. One that was constant in training is always 0.
class Scaler {
public:
    explicit Scaler(const Matrix& rows) : m_means(rows.columns()), m_factors(rows.columns())
    {
        const auto count = static_cast<double>(rows.rows());
        for (std::size_t row = 0; row < rows.rows(); ++row)
            std::ranges::transform(m_means, rows.row(row), m_means.begin(), std::plus());
        for (double& mean : m_means)
            mean /= count;

        std::vector<double> squares(rows.columns());
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            for (std::size_t column = 0; column < rows.columns(); ++column)
                squares[column] += std::pow(rows(row, column) - m_means[column], 2);
        }
        for (std::size_t column = 0; column < rows.columns(); ++column) {
            const double deviation = std::sqrt(squares[column] / count);
            m_factors[column] = deviation > leastVariation * std::abs(m_means[column]) ? 1 / deviation : 0;
        }
    }

    Matrix apply(const Matrix& rows, const Progress& progress) const
    {
        if (rows.rows() > 0 && rows.columns() != m_means.size()) {
            throw Error(QObject::tr("the model was trained on %1 features, not %2")
                            .arg(QString::number(m_means.size()), QString::number(rows.columns())));
        }
        Matrix scaled(rows.rows(), m_means.size());
        forEachRowBlock(rows.rows(), blockRows, progress, [&](std::size_t first, std::size_t count) {
            for (std::size_t row = first; row < first + count; ++row)
                applyTo(rows.row(row), scaled.row(row));
        });
        return scaled;
    }

private:
    void applyTo(std::span<const float> row, std::span<float> scaled) const
    {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (!std::isfinite(row[column]))
                throw Error(QObject::tr("feature %1 of an instance is not a finite number").arg(column + 1));
            const double value = (row[column] - m_means[column]) * m_factors[column];
            scaled[column] = static_cast<float>(std::clamp(value, -furthest, furthest));
        }
    }

    std::vector<double> m_means;
    std::vector<double> m_factors;
};

class ScaledModel : public Model {
public:
    ScaledModel(Scaler scaler, std::unique_ptr<Model> model) : m_scaler(std::move(scaler)), m_model(std::move(model)) {}

    Matrix scores(const Matrix& rows, const Progress& progress) const override
    {
        return m_model->scores(m_scaler.apply(rows, progress.part(scalingShare)), progress.part(1 - scalingShare));
    }

private:
    Scaler m_scaler;
    std::unique_ptr<Model> m_model;
};

} // namespace

std::unique_ptr<Model> trainScaled(const Classifier& classifier, const TrainingSet& data, std::uint64_t seed,
                                   const Progress& progress)
{
    Scaler scaler(data.rows);
    const Matrix scaled = scaler.apply(data.rows, progress.part(scalingShare));
    auto model = classifier.train({scaled, data.classes, data.classCount}, seed, progress.part(1 - scalingShare));
    return std::make_unique<ScaledModel>(std::move(scaler), std::move(model));
}

} // namespace tymbal
