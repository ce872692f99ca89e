#pragma once

#include "engine/dataset/TestSet.h"
#include "engine/store/columns/ColumnQuestion.h"
#include "engine/survey/evaluation/Confusions.h"
#include "engine/survey/spotting/Spotting.h"

/// How well a model surveys annotated soundscapes. docs/evaluating.md gives the rules.
namespace tymbal {

struct EvaluationPlan {
    static constexpr double shortestBlock = 0.5;
    static constexpr double longestBlock = 3600;

    QString modelPath;
    QString dataPath; ///< only to tell of it
    /// Its recordings alone are scored; all of them with Kind::None, or where no split says "test".
    TestSet testSet;
    double threshold = SpottingOptions().threshold;
    double blockSeconds = 5;
    bool fullyLabelled = false; ///< takes every recording that has confirmed segments for fully labelled
    QString grouping;           ///< the value of --group-by with which the data were read, if any
    ChosenColumns columns;      ///< of their manifest

    /// Where the curves end.
    double lowestThreshold() const { return std::min(threshold, 0.05); }
};

struct TestedRecording {
    enum class State { Scored, Trained, Unlabelled, Failed };

    Recording recording;
    State state = State::Scored;
    bool sharesGroup = false;          ///< with a recording that trained
    std::vector<Detection> detections; ///< as a survey at the threshold gives them
};

struct Evaluation {
    EvaluationPlan plan;
    ModelCard card;
    bool onTestSet = false; ///< the data have other recordings too
    std::vector<TestedRecording> recordings;
    QStringList groups;
    std::vector<ScoredPassage> passages; ///< by recording, and in order within each; at least one
    DetectionScores scores;
    std::vector<Confusion> confusions;
    Strangers strangers;
    QStringList dataNotes; ///< on how the data were read
    std::vector<FileError> problems;

    int classCount() const { return card.classes.size(); }
    const Recording& recordingOf(const ScoredPassage& passage) const { return recordings[passage.recording].recording; }
    std::span<const ScoredPassage> passagesOf(int recording) const;
    /// The names of the recordings in that state.
    QStringList fileNames(TestedRecording::State state) const;
    /// Works out the scores, the confusions and the strangers from the passages.
    void count();
};

/// Surveys the labelled recordings that did not train the model, at the threshold and again for the curves. A file that
/// fails is a problem, and the rest go on. Throws FileError for the model, UsageError for an unknown test set, Error
/// where nothing can be scored, and Cancelled.
Evaluation evaluate(const EvaluationPlan& plan, const LabelledData& data, const Progress& progress);

} // namespace tymbal
