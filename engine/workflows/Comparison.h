#pragma once

#include "ConfusionMatrix.h"
#include "Dataset.h"

namespace tymbal {

struct ComparisonPlan {
    static constexpr int fewestFolds = 2;
    static constexpr int mostFolds = 100;

    std::vector<MethodChoice> recipes;
    std::vector<MethodChoice> classifiers;
    int folds = 5;
    std::uint64_t seed = 0;
    int instancesPerRecording = 0; ///< the most of each; 0 leaves it to extractFeatures()
};

/// What is counted: each Sound once, by the sum of its instances' scores, or each instance.
enum class Level { Recording, Instance };

/// "recording" or "instance", as in files.
QString levelId(Level level);

struct Instance {
    std::size_t sound = 0; ///< an index into Dataset::sounds
    Span span;
};

/// One recipe with one classifier. Each prediction comes from a model that never heard that sound's group.
struct Trial {
    MethodChoice recipe;
    MethodChoice classifier;
    std::shared_ptr<const std::vector<Instance>> instances; ///< in order of sound; shared by the recipe's trials
    std::vector<int> instancePredictions;                   ///< a class for each of `instances`
    std::vector<int> soundPredictions;                      ///< a class for each of the dataset's sounds
    ConfusionMatrix perRecording;
    ConfusionMatrix perInstance;
    double seconds = 0; ///< of training and testing, summed over the folds

    const ConfusionMatrix& at(Level level) const { return level == Level::Recording ? perRecording : perInstance; }
};

struct Comparison {
    Dataset dataset; ///< as it was tested, with the notes and problems of the whole run
    ComparisonPlan plan;
    std::vector<int> folds; ///< for each sound, the one in which it was tested, from 0
    int foldCount = 0;
    std::vector<Trial> trials; ///< each classifier with the first recipe, then each with the next

    /// "258 recordings of 32 classes in 170 groups; 5 folds; band 0–22.05 kHz."
    QString description() const;
};

/// Throws UsageError for an unknown or repeated method, or a bad setting. It reads no audio.
void checkPlan(const ComparisonPlan& plan);

/// Cross-validates every classifier with every recipe on the same folds, which hold out whole groups. The same plan
/// gives the same predictions on any number of threads. Throws UsageError, NothingToCompare and Cancelled.
Comparison compare(Dataset dataset, const ComparisonPlan& plan, const Progress& progress);

} // namespace tymbal
