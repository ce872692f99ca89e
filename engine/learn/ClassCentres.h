#pragma once

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Classifier.h"

namespace tymbal {

/// Where each class's instances lie, for telling how unlike all of them a new instance is. A classifier cannot say
/// that: it names some class however strange the instance. Safe on several threads at once.
class ClassCentres {
public:
    /// A class may have no instances.
    explicit ClassCentres(const TrainingSet& data);
    /// Throws Error for damaged bytes.
    ClassCentres(ModelReader& in, ModelShape shape);

    void save(ModelWriter& out) const;
    /// For each instance, its distance to each class's mean: the mean over the features, each in units of how much it
    /// varies within a class, and at most 5.
    arma::fmat distances(const arma::fmat& instances) const;

private:
    arma::fmat m_centres; ///< a column for each class
    arma::fvec m_gains;   ///< for each feature
};

} // namespace tymbal
