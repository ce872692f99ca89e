#pragma once

#include "engine/compare/ComparisonPlan.h"
#include "engine/compare/Probabilities.h"
#include "engine/dataset/Dataset.h"
#include "engine/learn/evaluation/ConfusionMatrix.h"
#include "engine/learn/evaluation/ScoreStatistics.h"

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
    MethodChoice recipe; ///< with values for the settings that were automatic, as most folds had them
    QStringList names;
    std::vector<Instance> instances; ///< those that were tested, in order of sound
    /// For each name, its featureImportance() over all that may train, if the plan asks. No trial learns from it.
    std::vector<double> importance;
    Band band; ///< the frequencies on which the features really depend
};

/// A trial's results at one level.
struct Outcome {
    std::vector<int> predictions; ///< a class for each tested sound, or for each instance
    double topThree = 0;          ///< how often the right class was among the three likeliest
    ScoreIntervals intervals;
    ConfusionMatrix matrix;
    /// Calibrated on other folds than the prediction's own. A run that 0.1.0 kept has neither of these.
    Probabilities probabilities;
    std::vector<std::uint16_t> confidences; ///< those of the predicted classes

    /// The probability that a prediction is right.
    std::optional<double> confidence(std::size_t index) const
    {
        return index < confidences.size() ? std::optional(1.0 * confidences[index] / Probabilities::steps)
                                          : std::nullopt;
    }
};

/// Each prediction comes from a model that never trained on that sound's group or, with a test set, on any of that.
struct Trial : Pipeline {
    std::shared_ptr<const TestedFeatures> features; ///< shared by the recipe's trials
    Outcome perRecording;
    Outcome perInstance;
    std::vector<Settings> tuned; ///< what tuning chose in each fold
    double seconds = 0;          ///< of training and testing, summed over the folds
    /// The most instances and variants that a model trained on; 0 in a run that does not say.
    std::size_t mostExamples = 0;
    bool sampledCopies = false; ///< whether some noisy copies stood for others
    /// Of a random fifth of the instances, after training on the rest. It ignores groups, so it is no score.
    std::optional<ConfusionMatrix> leak;

    const Outcome& outcome(Level level) const { return level == Level::Recording ? perRecording : perInstance; }
    const ConfusionMatrix& at(Level level) const { return outcome(level).matrix; }
};

struct Comparison {
    Dataset dataset; ///< as it was tested, with the notes and problems of the whole run
    ComparisonPlan plan;
    std::vector<int> folds; ///< for each tested sound, its fold from 0. A test set is one fold.
    int foldCount = 0;
    std::vector<Trial> trials; ///< those of trialsOf() that have finished, in that order
    int plannedTrials = 0;
    QString madeBy; ///< "Tymbal 0.1.0"
    /// Its tests saw the boxes and edges of the user's segments, as only in a run of format 1.
    bool testedWithMarks = false;

    /// "258 recordings of 32 classes in 170 groups; 5 folds; band 0–22.05 kHz."
    /// `band` stands in place of the dataset's.
    QString description(const QString& band = {}) const;
    /// "5 folds", or "a test set of 30 recordings (site = B)".
    QString validationText() const;
    /// The fewest groups that a class had to train on in any fold.
    int trainingGroupsOf(int classIndex) const;
    /// The index of the sound that a trial's `index`th prediction is of.
    static std::size_t soundOf(const Trial& trial, Level level, std::size_t index);
    std::vector<Prediction> predictions(const Trial& trial, Level level) const;
    Testing testing() const { return dataset.hasTestSet() ? Testing::TestSet : Testing::CrossValidation; }
    /// Fills in the matrices and the intervals of a trial that has its predictions.
    void count(Trial& trial) const;
    /// What trains the model of a trial: on the same band, and never on the test set.
    Pipeline pipelineToTrain(const Trial& trial) const;
};

/// Hears of each trial as it finishes, as the last of `trials`: on any thread, but on one at a time. A recording that
/// proves unreadable makes the comparison begin again without it, and so with a single trial.
using TrialWatcher = std::function<void(const Comparison&)>;

/// Tests every trial on the same folds, which hold out whole groups, or on the dataset's test set. The features of one
/// recipe and one augmentation are in memory at a time. The same plan gives the same predictions on any number of
/// threads. Throws UsageError, NothingToCompare and Cancelled.
Comparison compare(Dataset dataset, const ComparisonPlan& plan, const Progress& progress,
                   const TrialWatcher& watcher = {});

} // namespace tymbal
