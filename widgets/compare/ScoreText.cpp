#include "widgets/compare/ScoreText.h"

#include "engine/core/text/Text.h"

#include <QObject>

#include <set>

namespace tymbal {

QString countText(qint64 count, Level level)
{
    return level == Level::Recording ? counted(count, QObject::tr("%1 recording"), QObject::tr("%1 recordings"))
                                     : counted(count, QObject::tr("%1 instance"), QObject::tr("%1 instances"));
}

bool isShared(const Comparison& comparison, const std::vector<int>& trials, Facet facet)
{
    const QString first = facetValue(comparison.trials[trials.front()], facet);
    return std::ranges::all_of(trials, [&](int trial) { return facetValue(comparison.trials[trial], facet) == first; });
}

QString dataCaption(const Comparison& comparison, const std::vector<int>& trials)
{
    QStringList bands;
    QStringList byRecipe;
    for (const int index : trials) {
        const Trial& trial = comparison.trials[index];
        bands << bandText(trial.features->band);
        byRecipe << QString("%1 (%2)").arg(bands.last(), featuresTitle(comparison, *trial.features));
    }
    bands.removeDuplicates();
    byRecipe.removeDuplicates();
    return comparison.description(bands.size() == 1 ? bands.first() : byRecipe.join(", "));
}

QString methodCaption(const Comparison& comparison, const std::vector<int>& trials)
{
    const Trial& first = comparison.trials[trials.front()];
    const std::vector<Facet> varied = facetsOf(comparison.plan);
    std::set<Facet> facets(varied.begin(), varied.end());
    facets.insert({Facet::Recipe, Facet::Window, Facet::Augmentation});
    if (first.perClass > 0)
        facets.insert(Facet::PerClass);
    if (first.topFeatures > 0)
        facets.insert(Facet::TopFeatures);
    std::erase_if(facets, [&](Facet facet) { return !isShared(comparison, trials, facet); });
    const QString shared = trialTitle(first, {facets.begin(), facets.end()});
    return (comparison.dataset.hasTestSet() ? QObject::tr("%1%2 Seed %3.")
                                            : QObject::tr("%1%2 Every fold held out whole groups (seed %3)."))
        .arg(shared.isEmpty() ? shared : shared + ". ", dataCaption(comparison, trials),
             QString::number(comparison.plan.seed));
}

} // namespace tymbal
