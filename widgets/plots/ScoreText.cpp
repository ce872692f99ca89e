#include "ScoreText.h"

#include "Text.h"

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
    return QObject::tr("%1%2 Every fold held out whole groups (seed %3).")
        .arg(shared.isEmpty() ? shared : shared + ". ", comparison.description(),
             QString::number(comparison.plan.seed));
}

} // namespace tymbal
