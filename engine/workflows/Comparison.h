#pragma once

#include "ComparisonPlan.h"
#include "ConfusionMatrix.h"
#include "Dataset.h"
#include "ScoreStatistics.h"

#include <array>

namespace tymbal {

/// What is counted: each Sound once, by the sum of its instances' scores, or each instance.
enum class Level { Recording, Instance };

inline constexpr std::array bothLevels = {Level::Recording, Level::Instance};

struct Instance {
    std::size_t sound = 0; ///< an index into Dataset::sounds
    Span span;

    bool operator==(const Instance&) const = default;
};

/// What one recipe made of the dataset, without the numbers.
struct TestedFeatures {
    MethodChoice recipe; ///< with values for the settings that were automatic
    QStringList names;
    std::vector<Instance> instances; ///< in order of sound
    /// For each name, its featureImportance() over all the instances, if the plan asks. No trial learns from it.
    std::vector<double> importance;
};

/// A trial's results at one level.
struct Outcome {
    std::vector<int> predictions; ///< a class for each of the dataset's sounds, or for each instance
    double topThree = 0;          ///< how often the right class was among the three likeliest
    ScoreIntervals intervals;
    ConfusionMatrix matrix;
};

/// Each prediction comes from a model that never heard that sound's group.
struct Trial : TrialSetup {
    std::shared_ptr<const TestedFeatures> features; ///< shared by the recipe's trials
    Outcome perRecording;
    Outcome perInstance;
    std::vector<Settings> tuned; ///< what tuning chose in each fold
    double seconds = 0;          ///< of training and testing, summed over the folds
    /// Of a random fifth of the instances, after training on the rest. It ignores groups, so it is no score.
    std::optional<ConfusionMatrix> leak;

    const Outcome& outcome(Level level) const { return level == Level::Recording ? perRecording : perInstance; }
    const ConfusionMatrix& at(Level level) const { return outcome(level).matrix; }
};

struct Comparison {
    Dataset dataset; ///< as it was tested, with the notes and problems of the whole run
    ComparisonPlan plan;
    std::vector<int> folds; ///< for each sound, the one in which it was tested, from 0
    int foldCount = 0;
    std::vector<Trial> trials; ///< those of trialsOf() that have finished, in that order
    int plannedTrials = 0;
    QString madeBy; ///< "Tymbal 0.1.0"

    /// "258 recordings of 32 classes in 170 groups; 5 folds; band 0–22.05 kHz."
    QString description() const;
    /// The index of the sound that a trial's `index`th prediction is of.
    static std::size_t soundOf(const Trial& trial, Level level, std::size_t index);
    std::vector<Prediction> predictions(const Trial& trial, Level level) const;
    /// Fills in the matrices and intervals of a trial that has its predictions.
    void count(Trial& trial) const;
};

/// Hears of each trial as it finishes, as the last of `trials`: on any thread, but on one at a time. A recording that
/// proves unreadable makes the comparison begin again without it, and so with a single trial.
using TrialWatcher = std::function<void(const Comparison&)>;

/// Cross-validates every trial on the same folds, which hold out whole groups. The features of one recipe and one
/// augmentation are in memory at a time. The same plan gives the same predictions on any number of threads.
/// Throws UsageError, NothingToCompare and Cancelled.
Comparison compare(Dataset dataset, const ComparisonPlan& plan, const Progress& progress,
                   const TrialWatcher& watcher = {});

} // namespace tymbal
