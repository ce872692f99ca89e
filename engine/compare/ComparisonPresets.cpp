#include "engine/compare/ComparisonPlan.h"

#include <QObject>

namespace tymbal {
namespace {

ComparisonPlan potamitis(std::vector<MethodChoice> recipes, bool ablation = false)
{
    return {.recipes = std::move(recipes), .classifiers = {{"gmm"}}, .augmentations = {{"none"}}, .ablation = ablation};
}

ComparisonPlan wang(std::vector<MethodChoice> classifiers, std::vector<MethodChoice> augmentations,
                    std::vector<int> perClass, std::vector<int> topFeatures, bool showLeak = false)
{
    return {.recipes = {{"mfcc"}},
            .classifiers = std::move(classifiers),
            .augmentations = std::move(augmentations),
            .perClass = std::move(perClass),
            .topFeatures = std::move(topFeatures),
            .folding = Folding::OnePerClass,
            .showLeak = showLeak,
            .importance = true};
}

} // namespace

const std::vector<ComparisonPreset>& comparisonPresets()
{
    static const std::vector<MethodChoice> five = {{"dt"}, {"rf"}, {"svm"}, {"xgboost"}, {"knn"}};
    static const Settings toTheLetter = {
        {"low", 2000}, {"high", 10'000}, {"mean_subtraction", 1}, {"range_normalisation", 1}, {"adaptive", 0}};
    static const std::vector<ComparisonPreset> presets = {
        {"potamitis", QObject::tr("Potamitis: pulses or fixed frames"),
         QObject::tr(
             "Gaussian mixtures on the LFCCs of each pulse, against those of fixed frames. The paper runs it at "
             "three ranks: family, subfamily and species."),
         potamitis({{"lfcc"}, {"lfcc-fixed"}})},
        {"potamitis-literal", QObject::tr("Potamitis: to the letter"),
         QObject::tr("Pulses against fixed frames, with the paper's 2–10 kHz, energy detector, mean subtraction and "
                     "range normalisation."),
         potamitis({{"lfcc", toTheLetter}, {"lfcc-fixed", toTheLetter}})},
        {"potamitis-ablation", QObject::tr("Potamitis: what each feature adds"),
         QObject::tr("The dominant harmonic alone, then with duration and the cepstrum. The paper runs it at the same "
                     "three ranks."),
         potamitis({{"lfcc"}}, true)},
        {"wang-leak", QObject::tr("Wang: the leak of a random split"),
         QObject::tr("Three classifiers on 30 and 150 instances a class: a random 80/20 split beside held-out groups."),
         wang({{"dt"}, {"rf"}, {"knn"}}, {{"none"}}, {30, 150}, {0}, true)},
        {"wang-features", QObject::tr("Wang: the top features"),
         QObject::tr("A decision tree on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class."),
         wang({{"dt"}}, {{"none"}}, {30, 145}, {10, 20, 30, 0})},
        {"wang", QObject::tr("Wang: before and after augmentation"),
         QObject::tr("Five classifiers on the top 10, 20, 30 and all 40 MFCCs, with 30 and 145 instances a class, with "
                     "and without the narrow grid of pitches and speeds."),
         wang(five, {{"none"}, {"narrow"}}, {30, 145}, {10, 20, 30, 0})},
        {"wang-wide", QObject::tr("Wang: the wide augmentation"),
         QObject::tr(
             "Five classifiers on 663 instances a class, with and without the wide grid of pitches and speeds."),
         wang(five, {{"none"}, {"wide"}}, {663}, {0})}};
    return presets;
}

} // namespace tymbal
