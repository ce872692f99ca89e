#include "Classifier.h"

#include "BoostedTrees.h"
#include "GaussianMixtures.h"
#include "Logistic.h"
#include "Matrices.h"
#include "NearestNeighbours.h"
#include "Softmax.h"
#include "Svm.h"
#include "Trees.h"

#include <QObject>

namespace tymbal {

arma::fmat Model::probabilities(const arma::fmat& instances, const Progress& progress) const
{
    arma::fmat values = scores(instances, progress);
    values.each_row() -= arma::max(values, 0);
    return sharesOfColumns(arma::exp(values));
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
