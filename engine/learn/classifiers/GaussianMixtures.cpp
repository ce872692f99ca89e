#include "engine/learn/classifiers/GaussianMixtures.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Blocks.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/ModelStream.h"
#include "engine/learn/Softmax.h"
#include "engine/learn/classifiers/Mixture.h"

#include <QObject>

namespace tymbal {
namespace {

constexpr std::size_t scoringBlock = 128;
/// With fewer instances than this, a component's variances are mostly chance.
constexpr std::size_t instancesPerComponent = 10;
constexpr std::size_t fewestAutomatic = 8;
constexpr std::size_t mostComponents = 256;

class MixturesModel : public Model {
public:
    explicit MixturesModel(const std::vector<arma::fmat>& mixtures) : Model({mixtures[0].n_rows / 2, mixtures.size()})
    {
        for (const arma::fmat& factors : mixtures)
            m_starts.push_back(m_starts.back() + factors.n_cols);
        m_factors = arma::fmat(mixtures[0].n_rows, m_starts.back());
        for (std::size_t own = 0; own < mixtures.size(); ++own)
            m_factors.cols(m_starts[own], m_starts[own + 1] - 1) = mixtures[own];
    }

    arma::fmat scores(const arma::fmat& instances, const Progress& progress) const override
    {
        arma::fmat scores(classCount(), instances.n_cols);
        forEachBlock(instances.n_cols, scoringBlock, progress, [&](std::size_t first, std::size_t count) {
            arma::fmat densities = mixture::powers(instances, first, count).t() * m_factors;
            for (std::size_t own = 0; own < classCount(); ++own) {
                const auto each = softmaxRows(densities, m_starts[own], m_starts[own + 1] - m_starts[own]);
                for (std::size_t instance = 0; instance < count; ++instance)
                    scores.at(own, first + instance) = each[instance];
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
    arma::fmat m_factors;                 ///< of all the mixtures, so that one product serves them all
    std::vector<std::size_t> m_starts{0}; ///< each class's first column of m_factors, and then the end
};

/// The Bayesian information criterion (Schwarz, 1978); lower is better.
double criterion(const mixture::Fit& fit, std::size_t instances)
{
    const std::size_t parameters = fit.factors.n_elem - 1;
    return parameters * std::log(instances) - 2 * fit.logLikelihood;
}

/// With 0 for `components`, doubles them for as long as the criterion improves.
arma::fmat fitClass(const arma::fmat& instances, std::size_t components, double varianceFloor, Random& random,
                    const Progress& progress)
{
    const std::size_t most = std::clamp<std::size_t>(instances.n_cols / instancesPerComponent, 1,
                                                     components > 0 ? components : mostComponents);
    double shareLeft = 1;
    const auto fit = [&](std::size_t size) {
        shareLeft /= 2;
        return mixture::fit(instances, size, varianceFloor, random, progress.part(shareLeft));
    };
    std::size_t size = components > 0 ? most : std::min(most, fewestAutomatic);
    mixture::Fit best = fit(size);
    while ((size *= 2) <= most) {
        mixture::Fit larger = fit(size);
        if (criterion(larger, instances.n_cols) >= criterion(best, instances.n_cols))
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
                             .arg(instancesPerComponent),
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
    const std::vector<ClassInstances> classes = instancesByClass(data);
    std::vector<arma::fmat> mixtures(classes.size());
    parallelFor(classes.size(), [&](std::size_t own) {
        const std::vector<std::size_t>& instances = classes[own].instances;
        Random random(Random::derive(seed, instances.front()));
        mixtures[own] = fitClass(selectColumns(data.instances, instances), m_components, m_varianceFloor, random,
                                 progress.part(1 / (classes.size() * classes[own].instanceWeight)));
    });
    return std::make_unique<MixturesModel>(mixtures);
}

std::unique_ptr<Model> GaussianMixtures::load(ModelReader& in, ModelShape shape) const
{
    std::vector<std::size_t> sizes(shape.classes);
    std::ranges::generate(sizes, [&] { return in.count(1); });
    std::vector<arma::fmat> mixtures;
    for (const std::size_t components : sizes) {
        ModelReader::require(components > 0);
        mixtures.push_back(in.matrix(2 * shape.features + 1, components));
    }
    return std::make_unique<MixturesModel>(mixtures);
}

TuningGrid GaussianMixtures::tuningGrid() const
{
    return {{"variance_floor", {0.5, 0.05, 0.2, 1}}};
}

} // namespace tymbal
