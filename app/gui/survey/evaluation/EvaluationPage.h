#pragma once

#include "app/gui/Workspace.h"
#include "engine/survey/evaluation/Evaluation.h"

#include <QStackedWidget>

class QLabel;

namespace tymbal {

class EmptyState;
class EvaluationViews;
class ModelPanel;
class NotesView;
class ScoredSounds;

/// Evaluates the workspace's model in the background, and shows and exports the latest result.
class EvaluationPage : public QStackedWidget {
    Q_OBJECT

public:
    /// Its command goes into `menu`.
    EvaluationPage(Workbench& bench, Workspace& workspace, ModelPanel& models, QMenu* menu);

    QAction* evaluateAction() const { return m_evaluate; }
    QMenu* exportMenu() const { return m_exports; }
    void play();

signals:
    void started();

private:
    QWidget* makeResults();
    void askAndEvaluate();
    void startEvaluating(const ChosenColumns& columns);
    void adopt(Evaluation evaluation);
    void forget();
    void refresh();
    void exportReport();
    void exportFigure();
    void exportTables();
    void exportInBackground(const QString& path, const std::function<void(const Evaluation&)>& write);

    Workbench& m_bench;
    Workspace& m_workspace;
    ModelPanel& m_models;
    EvaluationPlan m_plan; ///< the latest that was asked for
    std::optional<Progress> m_running;
    std::shared_ptr<const Evaluation> m_evaluation;
    QAction* m_evaluate;
    QMenu* m_exports;
    EmptyState* m_advice;
    QLabel* m_findings;
    QLabel* m_description;
    NotesView* m_notes;
    EvaluationViews* m_views;
    ScoredSounds* m_sounds;
};

} // namespace tymbal
