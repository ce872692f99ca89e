#include "engine/compare/report/ComparisonText.h"

#include "engine/core/text/Language.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"

#include <QLocale>
#include <QObject>

namespace tymbal {
namespace {

QString numberText(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QString countOrAll(int count)
{
    return count > 0 ? QString::number(count) : QObject::tr("All", "instances or features");
}

/// The facet's value where no heading explains it.
QString facetPhrase(const Pipeline& trial, Facet facet)
{
    if (facet == Facet::Augmentation && trial.augmentation.id == "none")
        return QObject::tr("not augmented");
    if (facet == Facet::PerClass)
        return trial.perClass > 0 ? QObject::tr("%1 per class").arg(trial.perClass) : QObject::tr("all instances");
    if (facet == Facet::TopFeatures)
        return trial.topFeatures > 0 ? QObject::tr("top %1").arg(trial.topFeatures) : QObject::tr("all features");
    return facetValue(trial, facet);
}

QString facetId(const Pipeline& trial, Facet facet)
{
    switch (facet) {
    case Facet::Window:
        return windowOf(trial.recipe) ? 'w' + numberText(*windowOf(trial.recipe)) : QString();
    case Facet::Families:
        return familiesOf(trial.recipe).join('+');
    case Facet::Augmentation:
        return trial.augmentation.id;
    case Facet::PerClass:
        return trial.perClass > 0 ? QString("n%1").arg(trial.perClass) : QString();
    case Facet::TopFeatures:
        return trial.topFeatures > 0 ? QString("top%1").arg(trial.topFeatures) : QString();
    default:
        return {};
    }
}

} // namespace

QString scoreText(double score)
{
    return decimalText(score, 'f', 3);
}

QString intervalText(Interval interval)
{
    return QString("%1–%2").arg(decimalText(interval.low, 'f', 2), decimalText(interval.high, 'f', 2));
}

QString levelId(Level level)
{
    return level == Level::Recording ? "recording" : "instance";
}

QString levelText(Level level)
{
    return level == Level::Recording ? QObject::tr("per recording") : QObject::tr("per instance");
}

std::vector<Facet> facetsOf(const ComparisonPlan& plan)
{
    std::vector<Facet> facets = {Facet::Classifier};
    for (const auto& [facet, varies] : {std::pair(Facet::Recipe, plan.recipes.size() > 1),
                                        {Facet::Window, plan.windows.size() > 1},
                                        {Facet::Families, plan.ablation},
                                        {Facet::Augmentation, plan.augmentations.size() > 1},
                                        {Facet::PerClass, plan.perClass.size() > 1},
                                        {Facet::TopFeatures, plan.topFeatures.size() > 1}}) {
        if (varies)
            facets.push_back(facet);
    }
    return facets;
}

std::vector<Facet> columnsOf(const ComparisonPlan& plan)
{
    std::vector<Facet> facets = facetsOf(plan);
    const auto differs = [&](const MethodChoice& recipe) {
        return usualAugmentation(recipe.id) != usualAugmentation(plan.recipes.front().id);
    };
    if (plan.augmentations == ComparisonPlan().augmentations && std::ranges::any_of(plan.recipes, differs))
        facets.insert(std::ranges::upper_bound(facets, Facet::Augmentation), Facet::Augmentation);
    return facets;
}

QString facetTitle(Facet facet)
{
    return QStringList{QObject::tr("Classifier"), QObject::tr("Recipe"),       QObject::tr("Window"),
                       QObject::tr("Families"),   QObject::tr("Augmentation"), QObject::tr("Per class"),
                       QObject::tr("Features")}[static_cast<int>(facet)];
}

QString facetValue(const Pipeline& trial, Facet facet)
{
    switch (facet) {
    case Facet::Classifier:
        return classifiers().info(trial.classifier.id).title;
    case Facet::Recipe:
        return recipes().info(trial.recipe.id).title;
    case Facet::Window:
        return windowOf(trial.recipe) > 0 ? QObject::tr("%1 s").arg(decimalText(*windowOf(trial.recipe))) : QString();
    case Facet::Families: {
        QStringList titles;
        const std::vector<Parameter>& parameters = recipes().info(trial.recipe.id).parameters;
        for (const QString& key : familiesOf(trial.recipe))
            titles << midSentence(std::ranges::find(parameters, key, &Parameter::key)->title);
        return titles.join(" + ");
    }
    case Facet::Augmentation:
        return augmentations().info(trial.augmentation.id).title;
    default:
        return countOrAll(facet == Facet::PerClass ? trial.perClass : trial.topFeatures);
    }
}

QString trialTitle(const Pipeline& trial, const std::vector<Facet>& facets)
{
    QStringList phrases;
    for (const Facet facet : facets)
        phrases << facetPhrase(trial, facet);
    phrases.removeAll(QString());
    return phrases.join(" · ");
}

QString trialTitle(const Comparison& comparison, const Pipeline& trial)
{
    return trialTitle(trial, facetsOf(comparison.plan));
}

QString featuresTitle(const Comparison& comparison, const TestedFeatures& features)
{
    std::vector<Facet> facets = facetsOf(comparison.plan);
    std::erase_if(facets, [](Facet facet) { return facet != Facet::Window && facet != Facet::Families; });
    facets.insert(facets.begin(), Facet::Recipe);
    return trialTitle({features.recipe}, facets);
}

QString trialId(const ComparisonPlan& plan, const Pipeline& trial)
{
    QStringList parts = {trial.recipe.id, trial.classifier.id};
    for (const Facet facet : facetsOf(plan))
        parts << facetId(trial, facet);
    parts.removeAll(QString());
    return parts.join('_');
}

QStringList assignmentsOf(const QString& method, const Settings& settings)
{
    QStringList assignments;
    for (const auto& [key, value] : settings)
        assignments
            << QString("%1.%2=%3").arg(method, key, QString::number(value, 'f', QLocale::FloatingPointShortest));
    return assignments;
}

QString verdictText(const Comparison& comparison, const Standings& standings, Level level)
{
    const Trial& leader = comparison.trials[standings.order.front()];
    const ConfusionMatrix& matrix = leader.at(level);
    QStringList sentences = {
        QObject::tr("%1: accuracy %2 %3 (95% interval %4), against %5 for always naming the commonest class.")
            .arg(trialTitle(comparison, leader), scoreText(matrix.accuracy()), levelText(level),
                 intervalText(leader.outcome(level).intervals.accuracy), scoreText(matrix.majorityAccuracy()))};
    if (const std::vector<int> shared = comparison.dataset.sharedGroups(); !shared.empty()) {
        std::vector<Prediction> clean = comparison.predictions(leader, level);
        std::erase_if(clean, [&](const Prediction& each) { return std::ranges::binary_search(shared, each.group); });
        const auto right =
            std::ranges::count_if(clean, [](const Prediction& each) { return each.truth == each.predicted; });
        sentences << (clean.empty() ? QObject::tr("Every group of the test set trained too.")
                                    : QObject::tr("On the groups that did not train too, it is %1.")
                                          .arg(scoreText(1.0 * right / std::ssize(clean))));
    }
    const std::span rivals = std::span(standings.order).subspan(1);
    const auto close = std::ranges::count_if(rivals, [&](int trial) { return !standings.isBehind(trial); });
    if (rivals.empty())
        return sentences.join(' ');
    if (close == 0)
        sentences << QObject::tr("Its lead over every other trial is more than noise.");
    else if (close == std::ssize(rivals))
        sentences << (close == 1 ? QObject::tr("Its lead over the other trial could be chance.")
                                 : QObject::tr("Its lead over each other trial could be chance."));
    else
        sentences
            << QObject::tr("Its lead over %1 of the other %2 trials could be chance.").arg(close).arg(rivals.size());
    return sentences.join(' ');
}

QString leakWarning()
{
    return QObject::tr("The leaky split is a demonstration, not a score to publish: it trains on a random 80% of the "
                       "instances and tests on the rest, so pieces of one recording lie on both sides.");
}

QString sharedGroupsWarning(const Dataset& dataset)
{
    QStringList names;
    for (const int group : dataset.sharedGroups())
        names << dataset.groups[group];
    return names.empty() ? QString()
                         : QObject::tr("These groups have sound both in training and in the test set, which flatters "
                                       "the scores: %1.")
                               .arg(names.join(", "));
}

QStringList notesOn(const Comparison& comparison)
{
    const Dataset& dataset = comparison.dataset;
    QStringList notes;
    if (const std::optional<BandConflict>& conflict = dataset.bandConflict) {
        notes << conflict->description + ' ' +
                     QObject::tr("To leave those out, set your own band to %1.").arg(bandText(conflict->widerBand));
    }
    if (const QString warning = sharedGroupsWarning(dataset); !warning.isEmpty())
        notes.prepend(warning);
    if (comparison.testedWithMarks) {
        notes.prepend(QObject::tr("%1 tested this run with your segments' boxes and edges in view, which a new "
                                  "recording lacks, so its scores may be too high. Run it again.")
                          .arg(comparison.madeBy));
    }
    if (comparison.plan.showLeak)
        notes << leakWarning();
    notes << dataset.notes;

    QStringList problems;
    for (const FileError& problem : dataset.problems)
        problems << QObject::tr("Left out: %1").arg(problem.message());
    if (problems.size() <= 2)
        return problems + notes;
    // A long list of bad files comes last, so that it cannot push the other notes out of sight.
    notes.prepend(
        QObject::tr("%1 files could not be read, and are left out. They are listed below.").arg(problems.size()));
    return notes + problems;
}

} // namespace tymbal
