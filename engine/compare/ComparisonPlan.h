#pragma once

#include "engine/dataset/pipeline/Pipeline.h"

namespace tymbal {

/// How groups are dealt into folds. The numbers are stored.
enum class Folding {
    Grouped = 0,    ///< into a given number
    OnePerClass = 1 ///< into as many as the class with most groups has, so that each holds one group of each class
};

/// Stands, among a plan's augmentations, for the usualAugmentation() of each recipe.
inline constexpr QLatin1StringView usualAugmentationId("usual");

/// A grid of trials: each combination of what the lists hold.
struct ComparisonPlan {
    static constexpr int fewestFolds = 2;
    static constexpr int mostFolds = 100;
    static constexpr int mostTrials = 1000;
    static constexpr int highestCount = 1'000'000; ///< of instances or features

    std::vector<MethodChoice> recipes;
    std::vector<MethodChoice> classifiers;
    int folds = 5;
    std::uint64_t seed = 0;
    int instancesPerRecording = 0; ///< the most of each; 0 leaves it to extractFeatures()
    std::vector<MethodChoice> augmentations = {{usualAugmentationId}};
    std::vector<double> windows;        ///< in seconds, for the recipes that have one; with none, each keeps its own
    std::vector<int> perClass = {0};    ///< how many of a class's training instances are drawn; 0 for all
    std::vector<int> topFeatures = {0}; ///< as in Learner
    /// Tries the families of features apart and together, in the recipes that can switch them off.
    bool ablation = false;
    bool tune = false; ///< as in Learner
    Folding folding = Folding::Grouped;
    bool showLeak = false;   ///< also gives each trial's score on a random 80/20 split of the instances
    bool importance = false; ///< also ranks each recipe's features
    bool useCache = false;

    bool operator==(const ComparisonPlan&) const = default;
};

/// What is tried unless the user chooses: the first recipe, with the classifiers that are both quick and strong.
ComparisonPlan defaultPlan();

/// The trials in the order in which they run: those that share a recipe and an augmentation lie together. It reads no
/// audio. Throws UsageError for an unknown or repeated choice, a bad setting, or more than mostTrials.
std::vector<Pipeline> trialsOf(const ComparisonPlan& plan);

/// In seconds; 0 where it is automatic. Empty for a recipe that has none.
std::optional<double> windowOf(const MethodChoice& recipe);
/// The families of features that a recipe has switched on, as keys of its settings; none where it has no switches.
QStringList familiesOf(const MethodChoice& recipe);

/// A published experiment.
struct ComparisonPreset {
    QString id;
    QString title;
    QString summary;
    ComparisonPlan plan;
};

const std::vector<ComparisonPreset>& comparisonPresets();

} // namespace tymbal
