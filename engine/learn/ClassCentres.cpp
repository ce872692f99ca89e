#include "engine/learn/ClassCentres.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/ClassInstances.h"
#include "engine/learn/ModelStream.h"

#include <cmath>

namespace tymbal {
namespace {

/// A feature that happens to be steady within every class is still allowed this share of its whole variance.
constexpr double leastShare = 0.1;
/// One that never varied in training would otherwise outweigh all the rest.
constexpr float farthest = 5;

} // namespace

ClassCentres::ClassCentres(const TrainingSet& data) : m_gains(data.instances.n_rows)
{
    const std::vector<float> weights = groupWeights(data);
    m_centres = classMeans(data, weights);
    const arma::mat centres = arma::conv_to<arma::mat>::from(m_centres);
    arma::vec sums(m_gains.n_elem);
    arma::vec squares(m_gains.n_elem);
    arma::vec within(m_gains.n_elem);
    arma::vec values(m_gains.n_elem);
    double total = 0;
    for (std::size_t instance = 0; instance < weights.size(); ++instance) {
        const double weight = weights[instance];
        std::ranges::copy(columnOf(data.instances, instance), values.begin());
        total += weight;
        sums += weight * values;
        squares += weight * arma::square(values);
        within += weight * arma::square(values - centres.col(data.classes[instance]));
    }
    const arma::vec variances = (within + leastShare * (squares - arma::square(sums) / total)) / total;
    std::ranges::transform(variances, m_gains.begin(),
                           [](double variance) { return variance > 1e-10 ? 1 / std::sqrt(variance) : 0; });
}

ClassCentres::ClassCentres(ModelReader& in, ModelShape shape)
    : m_centres(in.matrix(shape.features, shape.classes)), m_gains(in.matrix(shape.features, 1))
{
}

void ClassCentres::save(ModelWriter& out) const
{
    out.matrix(m_centres);
    out.matrix(m_gains);
}

arma::fmat ClassCentres::distances(const arma::fmat& instances) const
{
    arma::fmat distances(m_centres.n_cols, instances.n_cols);
    const arma::fvec limits(instances.n_rows, arma::fill::value(farthest));
    arma::fvec apart;
    for (std::size_t instance = 0; instance < instances.n_cols; ++instance) {
        for (std::size_t id = 0; id < m_centres.n_cols; ++id) {
            apart = arma::min(limits, arma::abs((instances.col(instance) - m_centres.col(id)) % m_gains));
            distances(id, instance) = arma::norm(apart, 1) / apart.n_elem;
        }
    }
    return distances;
}

} // namespace tymbal
