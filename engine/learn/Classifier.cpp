#include "engine/learn/Classifier.h"

#include "engine/core/numeric/Matrices.h"
#include "engine/learn/Softmax.h"
#include "engine/learn/classifiers/GaussianMixtures.h"
#include "engine/learn/classifiers/Logistic.h"
#include "engine/learn/classifiers/NearestNeighbours.h"
#include "engine/learn/classifiers/Svm.h"
#include "engine/learn/classifiers/trees/BoostedTrees.h"
#include "engine/learn/classifiers/trees/Trees.h"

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
