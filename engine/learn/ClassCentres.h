#pragma once

#include "Classifier.h"

namespace tymbal {

/// Where each class's rows lie, for telling how unlike all of them a new row is. A classifier cannot say that: it
/// names some class however strange the row. Safe on several threads at once.
class ClassCentres {
public:
    /// A class may have no rows.
    explicit ClassCentres(const TrainingSet& data);
    /// Throws Error for damaged bytes.
    ClassCentres(ModelReader& in, ModelShape shape);

    void save(ModelWriter& out) const;
    /// For each row, its distance to each class's mean: the mean over the features, each in units of how much it
    /// varies within a class, and at most 5.
    Matrix distances(const Matrix& rows) const;

private:
    Matrix m_centres;
    Matrix m_gains; ///< one row
};

} // namespace tymbal
