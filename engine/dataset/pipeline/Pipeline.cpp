#include "engine/dataset/pipeline/Pipeline.h"

#include "engine/core/text/Terms.h"
#include "engine/core/text/Text.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"

#include <QObject>

namespace tymbal {

Pipeline usualPipeline(const MethodChoice& recipe, const MethodChoice& classifier)
{
    return {recipe, classifier, usualAugmentation(recipe.id)};
}

void checkPipeline(const Pipeline& pipeline)
{
    recipes().make(pipeline.recipe);
    classifiers().make(pipeline.classifier);
    augmentations().make(pipeline.augmentation);
    if (std::min({pipeline.perClass, pipeline.topFeatures, pipeline.instancesPerRecording}) < 0)
        throw UsageError(QObject::tr("A number of instances or of features cannot be negative."));
}

QStringList optionPhrases(const Pipeline& pipeline)
{
    const DatasetRequest& data = pipeline.data;
    QStringList phrases;
    if (data.band)
        phrases << QObject::tr("band %1").arg(bandText(*data.band));
    if (!data.rank.isEmpty()) {
        phrases << (data.rank.toInt() > 0 ? QObject::tr("by level %1 of the tree") : QObject::tr("by %1"))
                       .arg(termText(Term::Rank, data.rank));
    }
    if (!data.classes.empty())
        phrases << QObject::tr("only %1").arg(listed(data.classes));
    if (data.testSet.kind == TestSet::Kind::Field)
        phrases << QObject::tr("without %1").arg(data.testSet.text());
    if (pipeline.instancesPerRecording > 0)
        phrases << QObject::tr("%1 per recording").arg(pipeline.instancesPerRecording);
    if (pipeline.perClass > 0)
        phrases << QObject::tr("%1 per class").arg(pipeline.perClass);
    if (pipeline.topFeatures > 0)
        phrases << QObject::tr("top %1 features").arg(pipeline.topFeatures);
    if (pipeline.tune)
        phrases << QObject::tr("tuned");
    return phrases;
}

} // namespace tymbal
