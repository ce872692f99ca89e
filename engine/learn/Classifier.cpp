#include "Classifier.h"

#include "BoostedTrees.h"
#include "GaussianMixtures.h"
#include "Logistic.h"
#include "NearestNeighbours.h"
#include "Softmax.h"
#include "Svm.h"
#include "Trees.h"

#include <QObject>

#include <cmath>

namespace tymbal {

Matrix Model::probabilities(const Matrix& rows, const Progress& progress) const
{
    Matrix values = scores(rows, progress);
    for (std::size_t row = 0; row < values.rows(); ++row) {
        const float peak = std::ranges::max(values.row(row));
        for (float& value : values.row(row))
            value = std::exp(value - peak);
    }
    return sharesOfRows(std::move(values));
}

const Registry<Classifier>& classifiers()
{
    static const auto registry = Registry<Classifier>::of< //
        Logistic,                                          //
        DecisionTree,                                      //
        RandomForest,                                      //
        Svm,                                               //
        GaussianMixtures,                                  //
        NearestNeighbours,                                 //
        BoostedTrees>(QObject::tr("classifier"));
    return registry;
}

} // namespace tymbal
