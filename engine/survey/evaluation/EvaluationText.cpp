#include "engine/survey/evaluation/EvaluationText.h"

#include "engine/compare/report/ComparisonMethods.h"
#include "engine/compare/report/ComparisonText.h"
#include "engine/core/Version.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Text.h"
#include "engine/store/manifest/ManifestReport.h"

#include <QFileInfo>
#include <QObject>

namespace tymbal {
namespace {

using State = TestedRecording::State;

qint64 clipCount(const Evaluation& evaluation)
{
    return std::ranges::count_if(evaluation.passages, &ScoredPassage::clip);
}

/// "12 clips, 40 blocks of 5 s".
QString passagesText(const Evaluation& evaluation)
{
    const qint64 clips = clipCount(evaluation);
    const qint64 blocks = std::ssize(evaluation.passages) - clips;
    QStringList parts;
    if (clips > 0)
        parts << counted(clips, QObject::tr("%1 whole clip"), QObject::tr("%1 whole clips"));
    if (blocks > 0) {
        parts << counted(blocks, QObject::tr("%1 block of %2 s"), QObject::tr("%1 blocks of %2 s"))
                     .arg(decimalText(evaluation.plan.blockSeconds));
    }
    return parts.join(", ");
}

/// "12 recordings in 2 groups, 48.0 s".
QString amountText(const Evaluation& evaluation)
{
    double seconds = 0;
    for (const ScoredPassage& passage : evaluation.passages)
        seconds += toSeconds(passage.range.length(), evaluation.recordingOf(passage).format.sampleRate);
    return QObject::tr("%1 in %2, %3")
        .arg(counted(evaluation.fileNames(State::Scored).size(), QObject::tr("%1 recording"),
                     QObject::tr("%1 recordings")),
             counted(evaluation.groups.size(), QObject::tr("%1 group"), QObject::tr("%1 groups")),
             durationText(seconds));
}

/// `sentence` takes the count, the whole and the share.
QString rateText(const QString& sentence, const FalseNameRate& rate)
{
    return sentence.arg(QString::number(rate.named), QString::number(rate.passages), estimateText(rate.share));
}

QStringList sharedGroupNotes(const Evaluation& evaluation)
{
    QStringList names;
    for (const TestedRecording& tested : evaluation.recordings) {
        if (tested.state == State::Scored && tested.sharesGroup)
            names << tested.recording.fileName();
    }
    if (names.empty())
        return {};
    QString note = QObject::tr("These share a group with recordings that trained the model, which flatters the "
                               "scores: %1.")
                       .arg(listed(names));
    std::vector<ScoredPassage> others;
    std::ranges::copy_if(evaluation.passages, std::back_inserter(others),
                         [&](const ScoredPassage& each) { return !evaluation.recordings[each.recording].sharesGroup; });
    if (const Estimate f1 = scoresOf(others, evaluation.classCount()).micro.f1; f1.known())
        note += ' ' + QObject::tr("Without them, micro F1 is %1.").arg(estimateText(f1));
    return {note};
}

QStringList lowRateNotes(const Evaluation& evaluation)
{
    std::set<int> rates;
    for (const ScoredPassage& passage : evaluation.passages)
        rates.insert(evaluation.recordingOf(passage).format.sampleRate);
    QStringList notes;
    for (const int rate : rates) {
        if (const QStringList classes = evaluation.card.classesAbove(rate); !classes.empty()) {
            notes << QObject::tr("Not scored in recordings sampled at %1, which cannot hold their songs: %2.")
                         .arg(frequencyText(rate), listed(classes));
        }
    }
    return notes;
}

QString scoringRule(const Evaluation& evaluation)
{
    const qint64 clips = clipCount(evaluation);
    QStringList sentences;
    if (clips > 0)
        sentences << QObject::tr("In a clip with a list of species, each class counted once, as present or absent.");
    if (clips < std::ssize(evaluation.passages)) {
        sentences << QObject::tr("Recordings that were labelled in time were cut into consecutive blocks of %1 s; a "
                                 "class was present in a block that one of its labels overlapped, and detected in a "
                                 "block that one of its detections overlapped.")
                         .arg(decimalText(evaluation.plan.blockSeconds));
    }
    if (!std::ranges::all_of(evaluation.passages, &ScoredPassage::complete))
        sentences << QObject::tr("Sound that was only partly labelled counted towards recall alone.");
    return sentences.join(' ');
}

} // namespace

QString evaluationTitle()
{
    return QObject::tr("Evaluation of a model");
}

QString descriptionOf(const Evaluation& evaluation)
{
    const EvaluationPlan& plan = evaluation.plan;
    QString data = QFileInfo(plan.dataPath).fileName();
    if (evaluation.onTestSet)
        data += " (" + plan.testSet.text() + ')';
    return QObject::tr("%1 on %2: %3, scored as %4.")
        .arg(QFileInfo(plan.modelPath).completeBaseName(), data, amountText(evaluation), passagesText(evaluation));
}

QString estimateText(const Estimate& estimate)
{
    return estimate.known() ? QString("%1 (%2)").arg(scoreText(estimate.value), intervalText(estimate.interval)) : "–";
}

QStringList findingsOf(const Evaluation& evaluation)
{
    const DetectionScores& scores = evaluation.scores;
    QStringList findings;
    if (scores.micro.recall.known()) {
        findings << QObject::tr("At a threshold of %1, over all classes: precision %2, recall %3, F1 %4.")
                        .arg(decimalText(evaluation.plan.threshold), estimateText(scores.micro.precision),
                             estimateText(scores.micro.recall), estimateText(scores.micro.f1));
    }
    if (scores.background.passages > 0)
        findings << rateText(QObject::tr("Background was given a class's name in %1 of %2 cases: %3."),
                             scores.background);
    if (evaluation.strangers.all.passages > 0) {
        findings << rateText(QObject::tr("A stranger was given a class's name in %1 of %2 cases: %3."),
                             evaluation.strangers.all);
    }
    return findings;
}

QStringList leftOutNotes(const Evaluation& evaluation)
{
    QStringList notes;
    const auto add = [&](State state, const QString& sentence) {
        if (const QStringList names = evaluation.fileNames(state); !names.empty())
            notes << sentence.arg(listed(names));
    };
    add(State::Trained, QObject::tr("Left out, because they trained the model: %1."));
    add(State::Unlabelled,
        QObject::tr("Left out, being neither fully labelled nor labelled with a class of the model: %1."));
    add(State::Failed, QObject::tr("Left out, because they could not be surveyed: %1."));
    return notes;
}

QStringList notesOn(const Evaluation& evaluation)
{
    QStringList notes;
    if (evaluation.card.trainedOn.empty()) {
        notes << QObject::tr("This model does not say which recordings trained it, so none could be left out. If any "
                             "of these did, the scores flatter.");
    }
    notes << sharedGroupNotes(evaluation) << leftOutNotes(evaluation);
    if (evaluation.scores.micro.labelled == 0)
        notes << QObject::tr("No label here names a class of the model. If some should, check their spelling.");
    if (const qint64 partly = std::ranges::count(evaluation.passages, false, &ScoredPassage::complete); partly > 0) {
        notes << QObject::tr("Only partly labelled, and so counted towards recall alone: %1 of %2 clips and blocks. "
                             "Precision needs fully labelled recordings, or lists of species.")
                     .arg(partly)
                     .arg(evaluation.passages.size());
    }
    return notes + lowRateNotes(evaluation) + evaluation.dataNotes;
}

QString methodsParagraph(const Evaluation& evaluation)
{
    const EvaluationPlan& plan = evaluation.plan;
    QStringList sentences = {
        QObject::tr("A model of %1 was evaluated with Tymbal %2 on annotated sound (%3).")
            .arg(counted(evaluation.classCount(), QObject::tr("%1 class"), QObject::tr("%1 classes")),
                 QString(version()), amountText(evaluation)),
        evaluation.card.trainedOn.empty()
            ? QObject::tr("Whether any of these recordings had trained the model could not be checked.")
            : QObject::tr("None of these recordings had trained the model.")};
    const auto shared = std::ranges::count_if(evaluation.recordings, [](const TestedRecording& tested) {
        return tested.state == State::Scored && tested.sharesGroup;
    });
    if (shared > 0)
        sentences << QObject::tr("%1 of them shared a group with the training data.").arg(shared);
    sentences << QObject::tr("Each recording was surveyed whole, keeping detections with a confidence of %1 or more.")
                     .arg(decimalText(plan.threshold))
              << scoringRule(evaluation)
              << QObject::tr("A detection that was called unknown, or named only to a genus or family, was neither a "
                             "true nor a false positive. Species that the model had not learnt (strangers) did not "
                             "count towards recall, and a name given to them was a false positive.");
    if (!lowRateNotes(evaluation).empty())
        sentences << QObject::tr("A class was not scored in recordings whose sample rate could not hold its song.");
    sentences << QObject::tr("Micro averages pool the counts of all classes; macro averages are means over the classes "
                             "that were present, with a precision of 0 for one that was never named. Precision-recall "
                             "curves come from a survey at a threshold of %1, and "
                             "average precision is the area under them, without interpolation. The 95% intervals treat "
                             "groups of recordings as the independent units.")
                     .arg(decimalText(plan.lowestThreshold()));
    return sentences.join(' ');
}

QString curvesCaption(const Evaluation& evaluation)
{
    return QObject::tr("Precision against recall as the threshold falls to %1. The shaded area is the average "
                       "precision (AP), and the dot marks a survey at a threshold of %2. Data: %3, scored as %4.")
        .arg(decimalText(evaluation.plan.lowestThreshold()), decimalText(evaluation.plan.threshold),
             amountText(evaluation), passagesText(evaluation));
}

QString confusionsCaption(const Evaluation& evaluation)
{
    return QObject::tr("What each singer, or background, was called at a threshold of %1, in %2. One that was not "
                       "found counts under the surest false name given there, if any; further false names are extra "
                       "names. Strangers are species that the model never learnt. Numbers are counts, and the shade "
                       "is their share of the row.")
        .arg(decimalText(evaluation.plan.threshold), passagesText(evaluation));
}

QString repeatCommand(const EvaluationPlan& plan)
{
    QStringList arguments = {"tymbal-cli", "evaluate", plan.modelPath, plan.dataPath, "-o", "results"};
    arguments << "--threshold" << QString::number(plan.threshold) << "--block" << QString::number(plan.blockSeconds);
    if (plan.testSet.kind == TestSet::Kind::None)
        arguments << "--test-by" << "none";
    for (const QString& value : plan.testSet.values)
        arguments << "--test-by" << plan.testSet.field + '=' + value;
    if (plan.fullyLabelled)
        arguments << "--fully-labelled";
    if (!plan.grouping.isEmpty())
        arguments << "--group-by" << plan.grouping;
    return shellCommand(arguments + asOptions("--column", plan.columns));
}

} // namespace tymbal
