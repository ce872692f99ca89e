#pragma once

#include "app/gui/Workspace.h"
#include "engine/compare/Comparison.h"
#include "engine/dataset/TrainingCensus.h"
#include "engine/dataset/pipeline/Pipeline.h"

#include <QTimer>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace tymbal {

class ComparisonRunner;
class EmptyState;
class NotesView;
class PastRuns;
class ResultsPage;
class SetupPanel;
struct MatrixSheet;

/// Sets up a comparison of classifiers on the open project, runs it in the background, and shows, keeps and exports it.
/// Until it is first shown it makes only its menu.
class CompareWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit CompareWorkspace(Workbench& workbench, QWidget* parent = nullptr);

    void play() override;
    QList<QMenu*> menus() const override { return {m_menu}; }

    /// The one on screen; null where there is none.
    const Comparison* comparison() const;

signals:
    void trainingRequested(const tymbal::Pipeline& pipeline);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeMenus();
    QAction* addExport(const QString& name, const QString& text,
                       const std::function<QString(const MatrixSheet&)>& save);
    void makeWidgets();
    QWidget* makeSidePane();
    QWidget* makeRunButtons();
    void exportTables();
    void recount();
    void refresh();
    void showAdvice();
    void run();
    void showResults(const std::shared_ptr<const Comparison>& results);
    void markWhetherOutOfDate();
    void runEnded(const std::shared_ptr<const Comparison>& results);
    void closeResults();
    void showFailure(const QStringList& reasons, bool afterSomeTrials);
    void announce(const QString& news, bool warning);
    void projectEdited();
    void projectReplaced();

    Workbench& m_workbench;
    ComparisonRunner* m_runner;
    QMenu* m_menu;
    QMenu* m_exports;
    QAction* m_run = nullptr;
    QAction* m_train = nullptr;
    QAction* m_cancel = nullptr;
    QTimer m_recounting;
    TrainingCensus m_census;
    QStringList m_failure;                 ///< why the last run gave nothing, until the project is edited
    bool m_newProject = true;              ///< its last run has yet to be opened
    const Comparison* m_growing = nullptr; ///< the running one, once it has a trial
    bool m_bandWasAutomatic = true;

    // Null until it is first shown:
    QTabWidget* m_side = nullptr;
    SetupPanel* m_setup = nullptr;
    PastRuns* m_pastRuns = nullptr;
    QLabel* m_trialCount = nullptr;
    QPushButton* m_runButton = nullptr;
    QPushButton* m_cancelButton = nullptr;
    Banner* m_banner = nullptr;
    QStackedWidget* m_pages = nullptr;
    EmptyState* m_advice = nullptr;
    QPushButton* m_adviceRun = nullptr;
    QPushButton* m_adviceAnnotate = nullptr;
    QPushButton* m_adviceAdd = nullptr;
    NotesView* m_reasons = nullptr;
    ResultsPage* m_results = nullptr; ///< null while there are none
};

} // namespace tymbal
