#include "engine/compare/report/FeatureTitles.h"

#include "engine/audio/AudioReader.h"
#include "engine/compare/Comparison.h"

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
    return recipe->featureNames() == features.names && isPossible(comparison.dataset.analysis)
               ? recipe->featureTitles(comparison.dataset.analysis)
               : plainTitles(features.names);
}

} // namespace tymbal
