#include "app/gui/compare/CompareWorkspace.h"

#include "app/gui/compare/ComparisonRunner.h"
#include "app/gui/compare/NotesView.h"
#include "app/gui/compare/PastRuns.h"
#include "app/gui/compare/results/CellPanel.h"
#include "app/gui/compare/results/ResultExports.h"
#include "app/gui/compare/results/ResultsPage.h"
#include "app/gui/compare/setup/BandChooser.h"
#include "app/gui/compare/setup/SetupPanel.h"
#include "app/gui/variants/VariantCommands.h"
#include "engine/compare/report/ComparisonFiles.h"
#include "engine/core/text/Text.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/PlainText.h"
#include "widgets/common/SingleClickButton.h"
#include "widgets/compare/ScoreText.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace tymbal {

CompareWorkspace::CompareWorkspace(Workbench& workbench, QWidget* parent)
    : Workspace(parent),
      m_workbench(workbench),
      m_runner(new ComparisonRunner(workbench.document, workbench.jobs, this)),
      m_menu(new QMenu(tr("&Compare"), this)),
      m_exports(new QMenu(this))
{
    makeMenus();
    m_recounting.setSingleShot(true);
    connect(&m_recounting, &QTimer::timeout, this, &CompareWorkspace::recount);
    connect(&workbench.document, &Document::changed, this, &CompareWorkspace::projectEdited);
    connect(&workbench.document, &Document::reset, this, &CompareWorkspace::projectReplaced);
    connect(m_runner, &ComparisonRunner::runningChanged, this, &CompareWorkspace::refresh);
    connect(m_runner, &ComparisonRunner::progressed, this, [this](const std::shared_ptr<const Comparison>& results) {
        // The user may be looking at a past run meanwhile.
        if (std::exchange(m_growing, results.get()) != results.get() || comparison() == results.get()) {
            m_pastRuns->clearSelection();
            showResults(results);
        }
    });
    connect(m_runner, &ComparisonRunner::ended, this, &CompareWorkspace::runEnded);
    connect(m_runner, &ComparisonRunner::failed, this, &CompareWorkspace::showFailure);
}

void CompareWorkspace::makeMenus()
{
    m_run = m_menu->addAction(tr("&Run Comparison"), Qt::CTRL | Qt::Key_R, this, &CompareWorkspace::run);
    m_cancel = m_menu->addAction(tr("&Cancel Comparison"), m_runner, &ComparisonRunner::cancel);
    m_train = m_menu->addAction(tr("Trai&n This Trial"), this, [this] {
        emit trainingRequested(comparison()->pipelineToTrain(comparison()->trials[m_results->currentTrial()]));
    });
    m_train->setToolTip(
        toolTipText(tr("Trains a model with all the settings of the chosen trial, for use in Survey.")));
    m_menu->addSeparator();
    addExport("exportReport", tr("Export Re&port as HTML or PDF…"), [this](const MatrixSheet& sheet) {
        const Dataset& dataset = sheet.comparison->dataset;
        exportReport(this, m_workbench.jobs, sheet, m_workbench.document.project()->path(),
                     m_pastRuns->hasChanged(dataset.request.rank, dataset.fingerprint));
        return QString();
    });
    addExport("exportComparisonFigure", tr("Export &Figure…"),
              [this](const MatrixSheet& sheet) { return exportFigure(this, sheet, m_results->currentPlot()); });
    m_exports->addAction(tr("Export All &Tables as CSV…"), this, &CompareWorkspace::exportTables)
        ->setObjectName("exportTables");
    QAction* oneMatrix =
        addExport("exportMatrixCsv", tr("Export One &Matrix as CSV…"),
                  [this](const MatrixSheet& sheet) { return exportMatrixCsv(this, sheet, m_results->currentTrial()); });
    for (QMenu* menu : {m_menu, m_exports}) {
        connect(menu, &QMenu::aboutToShow, this, [this, oneMatrix, general = oneMatrix->text()] {
            oneMatrix->setText(general);
            if (const Comparison* shown = comparison()) {
                const QString title = trialTitle(*shown, shown->trials[m_results->currentTrial()]);
                oneMatrix->setText(tr("Export One &Matrix (%1) as CSV…").arg(menuText(title)));
            }
        });
    }
    m_menu->addActions(m_exports->actions());
    for (QAction* action : m_menu->actions())
        action->setEnabled(false);
}

QAction* CompareWorkspace::addExport(const QString& name, const QString& text,
                                     const std::function<QString(const MatrixSheet&)>& save)
{
    QAction* action = m_exports->addAction(text, this, [this, save] {
        // A copy, since a run may end while a dialog is open.
        const MatrixSheet sheet = m_results->sheet();
        if (const QString path = save(sheet); !path.isEmpty())
            emit statusChanged(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
    });
    action->setObjectName(name);
    return action;
}

void CompareWorkspace::exportTables()
{
    QString folder = askTablesFolder(this, earlierComparisonFiles);
    if (folder.isEmpty() || !comparison())
        return;
    m_workbench.jobs.start(
        tr("Exporting tables"),
        [folder, copy = *comparison(), project = m_workbench.document.project()->path()](const Progress& progress) {
            writeComparison(folder, copy, {project}, progress);
            return folder;
        },
        [this](const QString& path) { emit statusChanged(tr("Exported to %1").arg(QDir::toNativeSeparators(path))); });
}

QWidget* CompareWorkspace::makeSidePane()
{
    m_setup = new SetupPanel;
    connect(m_setup, &SetupPanel::changed, this, &CompareWorkspace::refresh);
    connect(m_setup, &SetupPanel::variantsRequested, this, [this](const MethodChoice& augmentation) {
        showVariants(*this, m_workbench, augmentation, m_setup->request().band);
    });
    connect(m_setup, &SetupPanel::dataChanged, this, &CompareWorkspace::recount);

    m_pastRuns = new PastRuns(m_workbench.document);
    connect(m_pastRuns, &PastRuns::countChanged, this, &CompareWorkspace::refresh);
    connect(m_pastRuns, &PastRuns::opened, this, &CompareWorkspace::showResults);
    connect(m_pastRuns, &PastRuns::checked, this, &CompareWorkspace::markWhetherOutOfDate);
    connect(m_pastRuns, &PastRuns::removed, this, [this] {
        closeResults();
        m_pastRuns->openNewest();
    });
    connect(m_pastRuns, &PastRuns::failed, this,
            [this](const QString& message) { m_banner->post({message, {}, true}); });
    connect(m_pastRuns, &PastRuns::settingsWanted, this, [this](const RunSummary& past) {
        m_setup->setPlan(past.plan);
        m_setup->setRequest(past.request);
        m_side->setCurrentWidget(m_setup);
    });

    m_side = new QTabWidget;
    m_side->setObjectName("compareSide");
    m_side->setDocumentMode(true);
    m_side->addTab(m_setup, tr("Set-up"));
    m_side->addTab(m_pastRuns, {});
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_side);
    column->addWidget(makeRunButtons());
    return pane;
}

void CompareWorkspace::makeWidgets()
{
    m_advice = new EmptyState;
    m_advice->setObjectName("compareAdvice");
    m_adviceRun = m_advice->addButton(tr("Run Comparison"));
    m_adviceAnnotate = m_advice->addButton(tr("Label in Annotate"));
    m_adviceAdd = m_advice->addButton(tr("Add Recordings…"));
    m_reasons = new NotesView(12);
    m_reasons->setObjectName("reasons");
    m_advice->addWidget(m_reasons);
    connect(m_adviceRun, &QPushButton::clicked, m_run, &QAction::trigger);
    connect(m_adviceAdd, &QPushButton::clicked, this, &Workspace::addRecordingsRequested);
    connect(m_adviceAnnotate, &QPushButton::clicked, this, [this] {
        const Document& document = m_workbench.document;
        const Recording& recording =
            document.current() ? *document.current() : document.collection().recordings.begin()->second;
        emit openRequested(recording.id, {recording.format.whole()});
    });

    m_banner = new Banner;
    m_banner->setObjectName("compareBanner");
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_advice);
    auto* right = new QWidget;
    auto* rightColumn = new QVBoxLayout(right);
    rightColumn->setContentsMargins({});
    rightColumn->setSpacing(0);
    rightColumn->addWidget(m_banner);
    rightColumn->addWidget(m_pages, 1);

    auto* splitter = new QSplitter;
    splitter->addWidget(makeSidePane());
    splitter->addWidget(right);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    splitter->setSizes({std::min(fontMetrics().horizontalAdvance('0') * 36, 310), 1});
    (new QHBoxLayout(this))->addWidget(splitter);
    layout()->setContentsMargins({});
    splitter->show();
}

QWidget* CompareWorkspace::makeRunButtons()
{
    m_runButton = new QPushButton;
    m_runButton->setObjectName("runComparison");
    m_runButton->setDefault(true);
    QFont bold = font();
    bold.setBold(true);
    m_runButton->setFont(bold);
    m_runButton->setToolTip(
        tr("Train and test all that is ticked (%1)").arg(m_run->shortcut().toString(QKeySequence::NativeText)));
    connect(m_runButton, &QPushButton::clicked, m_run, &QAction::trigger);
    m_cancelButton = new SingleClickButton(tr("Cancel"));
    m_cancelButton->setObjectName("cancelComparison");
    connect(m_cancelButton, &QPushButton::clicked, m_cancel, &QAction::trigger);

    m_trialCount = hintLabel();
    m_trialCount->setObjectName("trialCount");
    m_trialCount->setAlignment(Qt::AlignCenter);

    auto* buttons = new QWidget;
    auto* column = new QVBoxLayout(buttons);
    auto* row = new QHBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_trialCount);
    column->addLayout(row);
    for (QPushButton* button : {m_runButton, m_cancelButton}) {
        button->setMinimumHeight(qRound(2.2 * fontMetrics().height()));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button, button == m_runButton ? 1 : 0);
    }
    return buttons;
}

void CompareWorkspace::showEvent(QShowEvent* /*event*/)
{
    if (!m_setup)
        makeWidgets();
    recount();
}

void CompareWorkspace::recount()
{
    if (!isVisible())
        return;
    const Document& document = m_workbench.document;
    m_census = m_setup->showProject(document.collection(), document.tally());
    // Later, since reading a run is a wait, which must not begin while a widget is being shown.
    if (std::exchange(m_newProject, false))
        QTimer::singleShot(0, this, [this] { m_pastRuns->openNewest(); });
    if (m_results || m_pastRuns->count() > 0 || m_runner->isRunning())
        m_pastRuns->check(comparison() ? comparison()->dataset.request.rank : QString());
    refresh();
}

void CompareWorkspace::refresh()
{
    const bool running = m_runner->isRunning();
    bool valid = true;
    try {
        m_trialCount->setText(counted(trialsOf(m_setup->plan()).size(), tr("%1 trial"), tr("%1 trials")));
    } catch (const UsageError& error) {
        m_trialCount->setText(error.message());
        valid = false;
    }
    m_side->setTabText(1, tr("Past runs (%1)").arg(m_pastRuns->count()));
    m_run->setEnabled(!running && valid && m_census.recordings > 0);
    m_cancel->setEnabled(running);
    m_train->setEnabled(m_results != nullptr);
    for (QAction* action : m_exports->actions())
        action->setEnabled(m_results != nullptr);

    m_runButton->setText(running ? tr("Running…") : tr("Run Comparison"));
    m_runButton->setEnabled(m_run->isEnabled());
    m_cancelButton->setVisible(running);
    showAdvice();
}

void CompareWorkspace::showAdvice()
{
    const bool running = m_runner->isRunning();
    const bool hasRecordings = !m_workbench.document.collection().recordings.empty();
    const bool ready = m_census.recordings > 0 && m_failure.empty();
    if (running) {
        m_advice->setText(tr("Comparing…"),
                          tr("The scores will appear here as they come. You can go on working meanwhile."));
    } else if (!hasRecordings) {
        m_advice->setText(tr("No recordings yet"),
                          tr("Add recordings of two or more species. In a folder, each sub-folder becomes a label."));
    } else if (!m_failure.empty()) {
        m_advice->setText(tr("Nothing could be compared"), m_failure.first());
    } else if (!ready) {
        m_advice->setText(tr("Nothing is labelled yet"),
                          tr("Give labels to whole recordings or to confirmed segments. A comparison needs two or more "
                             "classes, each from two or more individuals, sites or nights."));
    } else {
        m_advice->setText(tr("Which classifier knows your insects best?"),
                          tr("Each is trained on your labelled sound, and tested on groups of recordings that it has "
                             "never heard. The settings on the left are a good start."));
    }
    m_reasons->setNotes(m_failure.mid(1));
    m_adviceRun->setVisible(!running && ready);
    m_adviceRun->setEnabled(m_run->isEnabled());
    m_adviceAnnotate->setVisible(!running && !ready && hasRecordings);
    m_adviceAdd->setVisible(!running && !ready);
}

void CompareWorkspace::run()
{
    // A number that is still being typed counts.
    for (QAbstractSpinBox* box : m_setup->findChildren<QAbstractSpinBox*>())
        box->interpretText();
    m_failure.clear();
    m_banner->clear();
    m_bandWasAutomatic = !m_setup->request().band;
    m_runner->start({m_workbench.document.project()->path(), m_setup->request(), m_setup->plan()});
}

void CompareWorkspace::showResults(const std::shared_ptr<const Comparison>& results)
{
    if (!m_results) {
        m_results = new ResultsPage(m_workbench.document, m_exports, m_train);
        m_pages->setCurrentIndex(m_pages->addWidget(m_results));
        const CellPanel* cell = m_results->cellPanel();
        connect(cell, &CellPanel::playRequested, &m_workbench.player,
                [this](const Recording& recording, const Span& span) { m_workbench.player.play(recording, span); });
        connect(cell, &CellPanel::openRequested, this, &Workspace::openRequested);
        connect(cell, &CellPanel::reported, this, [this](const QString& news, bool failed) {
            if (failed)
                emit notice({news});
            else
                emit statusChanged(news);
        });
    }
    m_results->setComparison(results, results.get() == m_growing);
    markWhetherOutOfDate();
    refresh();
}

void CompareWorkspace::markWhetherOutOfDate()
{
    if (const Comparison* shown = comparison())
        m_results->setOutOfDate(m_pastRuns->hasChanged(shown->dataset.request.rank, shown->dataset.fingerprint));
}

void CompareWorkspace::runEnded(const std::shared_ptr<const Comparison>& results)
{
    m_growing = nullptr;
    showResults(results);
    m_pastRuns->keep(results);
    m_recounting.start();
    if (m_bandWasAutomatic)
        m_setup->bandChooser().showAutomaticBand(results->dataset.analysis.band);
    if (std::ssize(results->trials) == results->plannedTrials)
        announce(tr("The comparison has finished."), false);
}

void CompareWorkspace::closeResults()
{
    delete std::exchange(m_results, nullptr);
    refresh();
}

void CompareWorkspace::showFailure(const QStringList& reasons, bool afterSomeTrials)
{
    m_failure = reasons;
    const QString news = afterSomeTrials ? tr("The comparison could not go on.") : tr("Nothing could be compared.");
    if (m_results) {
        constexpr int mostLines = 4;
        const QString heading =
            afterSomeTrials ? news : tr("Nothing could be compared, so these are the earlier results.");
        m_banner->post({(QStringList(heading) + reasons.mid(0, mostLines)).join('\n'),
                        reasons.size() > mostLines ? reasons : QStringList(), true});
    }
    refresh();
    announce(news, true);
}

void CompareWorkspace::announce(const QString& news, bool warning)
{
    if (isVisible())
        emit statusChanged(news);
    else
        emit notice({tr("%1 See Compare.").arg(news), {}, warning});
}

void CompareWorkspace::projectEdited()
{
    m_failure.clear();
    m_recounting.start();
}

void CompareWorkspace::projectReplaced()
{
    if (!m_setup)
        return;
    m_runner->abandon();
    m_growing = nullptr;
    m_newProject = true;
    m_failure.clear();
    m_census = m_setup->showProject({}, {});
    m_banner->clear();
    closeResults();
    // The list of runs hears of the new project after this does.
    m_recounting.start();
}

void CompareWorkspace::play()
{
    if (m_results)
        m_results->cellPanel()->play();
}

const Comparison* CompareWorkspace::comparison() const
{
    return m_results ? m_results->sheet().comparison.get() : nullptr;
}

} // namespace tymbal
