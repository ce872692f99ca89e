#pragma once

#include "engine/survey/evaluation/Evaluation.h"

/// The sentences in which the console, the window and the report speak of an evaluation. All of it is plain text.
namespace tymbal {

QString evaluationTitle();
/// The model and the data, by name, and how much was scored.
QString descriptionOf(const Evaluation& evaluation);
/// "0.821 (0.74–0.90)", or a dash.
QString estimateText(const Estimate& estimate);
/// The overall scores, the false alarms and last the strangers, as far as the data have them.
QStringList findingsOf(const Evaluation& evaluation);
/// Which recordings were not scored, and why.
QStringList leftOutNotes(const Evaluation& evaluation);
/// What a reader must know to judge the scores, the gravest first.
QStringList notesOn(const Evaluation& evaluation);

/// For a paper's methods section.
QString methodsParagraph(const Evaluation& evaluation);
QString curvesCaption(const Evaluation& evaluation);
QString confusionsCaption(const Evaluation& evaluation);
/// For this system's shell.
QString repeatCommand(const EvaluationPlan& plan);

} // namespace tymbal
