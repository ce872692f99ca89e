#include "engine/compare/ComparisonPlan.h"

#include "engine/core/Error.h"
#include "engine/features/augment/Augmentation.h"
#include "engine/learn/Classifier.h"

#include <QObject>

namespace tymbal {
namespace {

Settings settingsOf(const MethodChoice& recipe)
{
    return recipes().info(recipe.id).complete(recipe.settings);
}

template <class Item>
void addOnce(std::vector<Item>& items, const Item& item)
{
    if (std::ranges::count(items, item) == 0)
        items.push_back(item);
}

void checkChoices(const std::vector<MethodChoice>& choices)
{
    if (choices.empty())
        throw UsageError(QObject::tr("Choose at least one recipe, one augmentation and one classifier."));
    for (const MethodChoice& choice : choices) {
        if (std::ranges::count(choices, choice.id, &MethodChoice::id) > 1)
            throw UsageError(QObject::tr("\"%1\" is chosen twice.").arg(choice.id));
    }
}

void checkCounts(const std::vector<int>& counts)
{
    if (counts.empty() || std::ranges::min(counts) < 0)
        throw UsageError(QObject::tr("Choose at least one number of instances per class, and one of features."));
}

void check(const ComparisonPlan& plan)
{
    for (const auto* choices : {&plan.recipes, &plan.augmentations, &plan.classifiers})
        checkChoices(*choices);
    for (const MethodChoice& classifier : plan.classifiers)
        classifiers().make(classifier);
    checkCounts(plan.perClass);
    checkCounts(plan.topFeatures);
    if (plan.folds < ComparisonPlan::fewestFolds || plan.folds > ComparisonPlan::mostFolds) {
        throw UsageError(QObject::tr("The number of folds must be from %1 to %2.")
                             .arg(ComparisonPlan::fewestFolds)
                             .arg(ComparisonPlan::mostFolds));
    }
    if (!plan.windows.empty() &&
        std::ranges::none_of(plan.recipes, [](const MethodChoice& recipe) { return windowOf(recipe).has_value(); }))
        throw UsageError(QObject::tr("None of the chosen recipes has a window whose length can be varied."));
    if (plan.ablation && std::ranges::all_of(plan.recipes, &QStringList::empty, familiesOf))
        throw UsageError(QObject::tr("None of the chosen recipes has families of features that can be switched off."));
}

std::vector<MethodChoice> formsOf(const MethodChoice& recipe, const ComparisonPlan& plan)
{
    const RecipeTraits traits = traitsOf(recipe.id);
    std::vector<MethodChoice> windowed;
    for (const double seconds : windowOf(recipe) ? plan.windows : std::vector<double>()) {
        windowed.push_back(recipe);
        windowed.back().settings[traits.windowKey] = seconds;
    }
    if (windowed.empty())
        windowed.push_back(recipe);
    if (!plan.ablation || familiesOf(recipe).empty())
        return windowed;

    std::vector<MethodChoice> forms;
    for (MethodChoice& form : windowed) {
        for (const Settings& switches : traits.ablations) {
            for (const auto& [key, value] : switches)
                form.settings[key] = value;
            forms.push_back(form);
        }
    }
    return forms;
}

std::vector<MethodChoice> augmentationsFor(const MethodChoice& recipe, const ComparisonPlan& plan)
{
    std::vector<MethodChoice> choices;
    const MethodChoice usual = usualAugmentation(recipe.id);
    for (const MethodChoice& choice : plan.augmentations) {
        if (choice.id != usualAugmentationId) {
            augmentations().make(choice);
            choices.push_back(choice);
        } else if (std::ranges::count(plan.augmentations, usual.id, &MethodChoice::id) == 0) {
            choices.push_back(usual);
        }
    }
    return choices;
}

void addTrials(std::vector<Pipeline>& trials, const MethodChoice& recipe, const ComparisonPlan& plan)
{
    const qsizetype featureCount = recipes().make(recipe)->featureNames().size();
    for (const MethodChoice& augmentation : augmentationsFor(recipe, plan)) {
        for (const int perClass : plan.perClass) {
            for (const int top : plan.topFeatures) {
                for (const MethodChoice& classifier : plan.classifiers)
                    addOnce(trials, {recipe, classifier, augmentation, perClass, top < featureCount ? top : 0,
                                     plan.tune, plan.instancesPerRecording, plan.seed});
                if (trials.size() > ComparisonPlan::mostTrials) {
                    throw UsageError(
                        QObject::tr("That is more than %L1 trials. Choose fewer.").arg(ComparisonPlan::mostTrials));
                }
            }
        }
    }
}

} // namespace

ComparisonPlan defaultPlan()
{
    return {{{recipes().methods().front().id}}, {{"logistic"}, {"svm"}}};
}

std::vector<Pipeline> trialsOf(const ComparisonPlan& plan)
{
    check(plan);
    std::vector<Pipeline> trials;
    for (const MethodChoice& recipe : plan.recipes) {
        for (const MethodChoice& form : formsOf(recipe, plan))
            addTrials(trials, form, plan);
    }
    return trials;
}

std::optional<double> windowOf(const MethodChoice& recipe)
{
    const QString key = traitsOf(recipe.id).windowKey;
    return key.isEmpty() ? std::nullopt : std::optional(settingsOf(recipe).at(key));
}

QStringList familiesOf(const MethodChoice& recipe)
{
    const Settings settings = settingsOf(recipe);
    QStringList families;
    for (const QString& key : traitsOf(recipe.id).familyKeys) {
        if (settings.at(key) != 0)
            families << key;
    }
    return families;
}

} // namespace tymbal
