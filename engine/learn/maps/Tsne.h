#pragma once

#include "engine/learn/maps/MapMethod.h"

namespace tymbal {

/// t-distributed stochastic neighbour embedding (van der Maaten and Hinton, 2008), on each instance's nearest
/// neighbours (van der Maaten, 2014), with a learning rate that grows with the number of instances (Belkina and others,
/// 2019).
class Tsne : public MapMethod {
public:
    static MethodInfo info();
    explicit Tsne(const Settings& settings);

    Placement place(const arma::fmat& instances, std::uint64_t seed, const Progress& progress,
                    const PlacesWatcher& watch) const override;

private:
    double m_perplexity;
    int m_steps;
};

} // namespace tymbal
