#include "Classifier.h"

#include "GaussianMixtures.h"
#include "Svm.h"
#include "Trees.h"

#include <QObject>

namespace tymbal {

const Registry<Classifier>& classifiers()
{
    static const auto registry = Registry<Classifier>::of< //
        DecisionTree,                                      //
        RandomForest,                                      //
        Svm,                                               //
        GaussianMixtures>(QObject::tr("classifier"));
    return registry;
}

} // namespace tymbal
