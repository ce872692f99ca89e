#include "FeatureTitles.h"

#include "AudioReader.h"
#include "Comparison.h"
#include "SongRecipe.h"

namespace tymbal {
namespace {

bool isPossible(const Analysis& analysis)
{
    const auto& [rate, band] = analysis;
    return rate >= AudioReader::lowestRate && rate <= AudioReader::highestRate && band.lowHz >= 0 &&
           band.widthHz() >= 1 && band.highHz <= rate / 2.0;
}

} // namespace

QStringList featureTitles(const Comparison& comparison, const TestedFeatures& features)
{
    // A kept run may be damaged, or come from a version with other features.
    const auto recipe = recipes().make(features.recipe);
    const auto* song = dynamic_cast<const SongRecipe*>(recipe.get());
    if (song && song->featureNames() == features.names && isPossible(comparison.dataset.analysis))
        return song->featureTitles(comparison.dataset.analysis);
    QStringList titles;
    for (const QString& name : features.names)
        titles << name.mid(2).replace('_', ' ');
    return titles;
}

} // namespace tymbal
