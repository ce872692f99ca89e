#pragma once

#include "engine/core/Progress.h"
#include "engine/core/numeric/MatrixForward.h"

#include <span>
#include <vector>

namespace tymbal {

class ModelReader;
class ModelWriter;

/// Brings each feature to zero mean and unit variance. One that was constant in the instances measured is always 0.
class Scaler {
public:
    /// Only checks `progress`. `repeats` is as in a TrainingSet.
    Scaler(const arma::fmat& instances, const Progress& progress, std::span<const int> repeats = {});
    explicit Scaler(ModelReader& in);
    void save(ModelWriter& out) const;

    std::size_t featureCount() const { return m_means.size(); }
    /// No value is further than 30 from 0. Throws Error for another number of features, or one that is not finite.
    arma::fmat apply(const arma::fmat& instances, const Progress& progress) const;

private:
    std::vector<double> m_means;
    std::vector<double> m_factors;
};

} // namespace tymbal
