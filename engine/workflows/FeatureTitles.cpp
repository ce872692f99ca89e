#include "FeatureTitles.h"

#include "Comparison.h"
#include "SongRecipe.h"

namespace tymbal {

QStringList featureTitles(const Comparison& comparison, const TestedFeatures& features)
{
    // A kept run may come from a version with other features.
    const auto recipe = recipes().make(features.recipe);
    if (const auto* song = dynamic_cast<const SongRecipe*>(recipe.get());
        song && song->featureNames() == features.names)
        return song->featureTitles(comparison.dataset.analysis);
    QStringList titles;
    for (const QString& name : features.names)
        titles << name.mid(2).replace('_', ' ');
    return titles;
}

} // namespace tymbal
