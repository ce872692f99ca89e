#include "GaussianMixtures.h"

#include "ClassRows.h"
#include "Mixture.h"
#include "ModelStream.h"
#include "RowBlocks.h"
#include "Softmax.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr std::size_t scoringRows = 128;
/// With fewer rows than this, a component's variances are mostly chance.
constexpr std::size_t rowsPerComponent = 10;
constexpr std::size_t fewestAutomatic = 8;
constexpr std::size_t mostComponents = 256;

class MixturesModel : public Model {
public:
    explicit MixturesModel(const std::vector<Matrix>& mixtures) : Model({mixtures[0].columns() / 2, mixtures.size()})
    {
        for (const Matrix& factors : mixtures)
            m_starts.push_back(m_starts.back() + factors.rows());
        m_factors = Matrix(m_starts.back(), mixtures[0].columns());
        float* next = m_factors.data();
        for (const Matrix& factors : mixtures)
            next = std::copy_n(factors.data(), factors.rows() * factors.columns(), next);
    }

    Matrix scores(const Matrix& rows, const Progress& progress) const override
    {
        Matrix scores(rows.rows(), classCount());
        forEachRowBlock(rows.rows(), scoringRows, progress, [&](std::size_t first, std::size_t count) {
            Matrix densities = mixture::logDensities(m_factors, mixture::powers(rows, first, count));
            for (std::size_t own = 0; own < classCount(); ++own) {
                const auto each = softmaxColumns(densities, m_starts[own], m_starts[own + 1] - m_starts[own]);
                for (std::size_t row = 0; row < count; ++row)
                    scores(first + row, own) = each[row];
            }
        });
        return scores;
    }

    void save(ModelWriter& out) const override
    {
        for (std::size_t own = 0; own < classCount(); ++own)
            out.integer(m_starts[own + 1] - m_starts[own]);
        out.matrix(m_factors);
    }

private:
    Matrix m_factors;                     ///< of all the mixtures, so that one product serves them all
    std::vector<std::size_t> m_starts{0}; ///< each class's first row of m_factors, and then the end
};

/// The Bayesian information criterion (Schwarz, 1978); lower is better.
double criterion(const mixture::Fit& fit, std::size_t rows)
{
    const std::size_t parameters = fit.factors.rows() * fit.factors.columns() - 1;
    return parameters * std::log(rows) - 2 * fit.logLikelihood;
}

/// With 0 for `components`, doubles them for as long as the criterion improves.
Matrix fitClass(const Matrix& rows, std::size_t components, double varianceFloor, Random& random,
                const Progress& progress)
{
    const std::size_t most =
        std::clamp<std::size_t>(rows.rows() / rowsPerComponent, 1, components > 0 ? components : mostComponents);
    double shareLeft = 1;
    const auto fit = [&](std::size_t size) {
        shareLeft /= 2;
        return mixture::fit(rows, size, varianceFloor, random, progress.part(shareLeft));
    };
    std::size_t size = components > 0 ? most : std::min(most, fewestAutomatic);
    mixture::Fit best = fit(size);
    while ((size *= 2) <= most) {
        mixture::Fit larger = fit(size);
        if (criterion(larger, rows.rows()) >= criterion(best, rows.rows()))
            break;
        best = std::move(larger);
    }
    progress.advance(shareLeft);
    return std::move(best.factors);
}

} // namespace

MethodInfo GaussianMixtures::info()
{
    return {.id = "gmm",
            .title = QObject::tr("Gaussian mixtures"),
            .summary = QObject::tr("Describes each class on its own as a few typical sounds and their spread, and "
                                   "picks the class under which a recording is likeliest."),
            .parameters = {
                {.key = "components",
                 .title = QObject::tr("Components"),
                 .help = QObject::tr("The most typical sounds in a class. With 0, each class gets as many, from %1 to "
                                     "%2, as its instances justify. It never gets more than one for every %3 of them.")
                             .arg(fewestAutomatic)
                             .arg(mostComponents)
                             .arg(rowsPerComponent),
                 .maximum = mostComponents,
                 .minimumIsAutomatic = true},
                {.key = "variance_floor",
                 .title = QObject::tr("Variance floor"),
                 .help = QObject::tr("Spread added to every component, as a share of each feature's "
                                     "variance over all classes. It keeps a component from fitting only "
                                     "one recording."),
                 .defaultValue = 0.5,
                 .minimum = 0.001,
                 .maximum = 1,
                 .decimals = 3}}};
}

GaussianMixtures::GaussianMixtures(const Settings& settings)
    : m_components(static_cast<std::size_t>(settings.at("components"))), m_varianceFloor(settings.at("variance_floor"))
{
}

std::unique_ptr<Model> GaussianMixtures::train(const TrainingSet& data, std::uint64_t seed,
                                               const Progress& progress) const
{
    const std::vector<ClassRows> classes = rowsByClass(data);
    std::vector<Matrix> mixtures(classes.size());
    parallelFor(classes.size(), [&](std::size_t own) {
        const std::vector<std::size_t>& rows = classes[own].rows;
        Random random(Random::derive(seed, rows.front()));
        mixtures[own] = fitClass(data.rows.select(rows), m_components, m_varianceFloor, random,
                                 progress.part(static_cast<double>(rows.size()) / data.rows.rows()));
    });
    return std::make_unique<MixturesModel>(mixtures);
}

std::unique_ptr<Model> GaussianMixtures::load(ModelReader& in, ModelShape shape) const
{
    std::vector<std::size_t> sizes(shape.classes);
    std::ranges::generate(sizes, [&] { return in.count(1); });
    std::vector<Matrix> mixtures;
    for (const std::size_t components : sizes) {
        ModelReader::require(components > 0);
        mixtures.push_back(in.matrix(components, 2 * shape.features + 1));
    }
    return std::make_unique<MixturesModel>(mixtures);
}

TuningGrid GaussianMixtures::tuningGrid() const
{
    return {{"variance_floor", {0.5, 0.05, 0.2, 1}}};
}

} // namespace tymbal
