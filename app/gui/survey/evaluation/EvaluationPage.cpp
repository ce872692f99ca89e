#include "app/gui/survey/evaluation/EvaluationPage.h"

#include "app/gui/compare/NotesView.h"
#include "app/gui/compare/results/PlotExportDialog.h"
#include "app/gui/compare/results/ResultExports.h"
#include "app/gui/dialogs/ManifestQuestions.h"
#include "app/gui/dialogs/Problems.h"
#include "app/gui/survey/ModelPanel.h"
#include "app/gui/survey/evaluation/EvaluationDialog.h"
#include "app/gui/survey/evaluation/EvaluationViews.h"
#include "app/gui/survey/evaluation/ScoredSounds.h"
#include "engine/core/Files.h"
#include "engine/core/Version.h"
#include "engine/dataset/DataFiles.h"
#include "engine/survey/evaluation/EvaluationFiles.h"
#include "engine/survey/evaluation/EvaluationReport.h"
#include "engine/survey/evaluation/EvaluationText.h"
#include "widgets/common/ActionButton.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/PlainText.h"
#include "widgets/compare/MatrixDrawing.h"
#include "widgets/compare/ReportPdf.h"
#include "widgets/survey/EvaluationFigures.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace tymbal {
namespace {

constexpr double scanningShare = 0.03;

Evaluation readAndEvaluate(const EvaluationPlan& plan, const Progress& progress)
{
    if (isProjectFileName(plan.dataPath))
        return evaluate(plan, dataOfProject(plan.dataPath), progress);
    Scan scan = scanData(plan.dataPath, Grouping::Automatic, progress.part(scanningShare), plan.columns);
    LabelledData data = dataOfScan(plan.dataPath, scan, progress.part(0), plan.columns);
    for (const ManifestReport& manifest : scan.manifests)
        data.notes << (manifest.summary + ' ' + manifest.guesses).trimmed();
    if (!scan.offer.isEmpty())
        data.notes << scan.offer;
    Evaluation evaluation = evaluate(plan, data, progress.part(1 - scanningShare));
    evaluation.problems.insert(evaluation.problems.begin(), scan.problems.begin(), scan.problems.end());
    return evaluation;
}

/// The confusions, then all the curves if there are any, and then each alone if there are several.
std::vector<PlotOffer> figuresOf(const Evaluation& evaluation)
{
    std::vector<PlotOffer> offers = {{QObject::tr("Confusions"), "confusions", [&](const PageOptions& page) {
                                          return matrixFigure(confusionPanels(evaluation), page);
                                      }}};
    const auto offerCurves = [&](const QString& title, const std::vector<ScoreRow>& rows) {
        offers.push_back({title, "curves", std::bind_front(curvesFigure, std::cref(evaluation), rows)});
    };
    const std::vector<ScoreRow> rows = curveRows(evaluation);
    if (!rows.empty())
        offerCurves(QObject::tr("Precision and recall"), rows);
    for (const ScoreRow& row : rows.size() > 1 ? std::span(rows) : std::span<const ScoreRow>())
        offerCurves(row.name.plain(), {row});
    return offers;
}

void saveReport(const QString& path, const Evaluation& evaluation)
{
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return writeFile(path, reportHtml(evaluation).toUtf8());
    const std::vector<PlotOffer> offers = figuresOf(evaluation);
    std::vector<ReportFigure> figures = {offers[0].draw};
    if (offers.size() > 1)
        figures.insert(figures.begin(), offers[1].draw);
    savePdf(path, evaluationTitle(), QString("Tymbal ") + version(), reportHtml(evaluation, ReportMatrices::LeftOut),
            figures);
}

} // namespace

EvaluationPage::EvaluationPage(Workbench& bench, Workspace& workspace, ModelPanel& models, QMenu* menu)
    : m_bench(bench),
      m_workspace(workspace),
      m_models(models),
      m_evaluate(menu->addAction(tr("&Evaluate the Model…"), this, &EvaluationPage::askAndEvaluate)),
      m_exports(new QMenu(tr("Evaluation"), this)),
      m_advice(new EmptyState),
      m_findings(plainLabel()),
      m_description(hintLabel()),
      m_notes(new NotesView(2)),
      m_views(new EvaluationViews),
      m_sounds(new ScoredSounds(bench, workspace))
{
    m_exports->addAction(tr("Report…"), this, &EvaluationPage::exportReport)->setObjectName("exportEvaluationReport");
    m_exports->addAction(tr("Figure…"), this, &EvaluationPage::exportFigure)->setObjectName("exportEvaluationFigure");
    m_exports->addAction(tr("All Tables and Figures…"), this, &EvaluationPage::exportTables)
        ->setObjectName("exportEvaluationTables");
    bindButton(m_advice->addButton(tr("Evaluate the Model…")), m_evaluate);
    addWidget(m_advice);
    addWidget(makeResults());
    connect(m_views, &EvaluationViews::classChosen, m_sounds, &ScoredSounds::showClass);
    connect(m_views, &EvaluationViews::cellChosen, m_sounds, &ScoredSounds::showCell);
    connect(m_views, &EvaluationViews::activated, m_sounds, &ScoredSounds::open);
    connect(&models, &ModelPanel::changed, this, &EvaluationPage::refresh);
    connect(&bench.document, &Document::reset, this, &EvaluationPage::forget);
    refresh();
}

QWidget* EvaluationPage::makeResults()
{
    m_findings->setObjectName("evaluationFindings");
    m_findings->setWordWrap(true);
    m_findings->setMinimumWidth(1);
    m_notes->setObjectName("evaluationNotes");
    auto* exporting = new QPushButton(tr("Export"));
    exporting->setMenu(m_exports);
    auto* results = new QWidget;
    auto* grid = new QGridLayout(results);
    grid->setContentsMargins(6, 6, 6, 4);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_findings, 0, 0);
    grid->addWidget(m_description, 1, 0);
    grid->addWidget(exporting, 0, 1, 2, 1, Qt::AlignTop);
    grid->addWidget(m_notes, 2, 0, 1, 2);
    grid->addWidget(
        rememberedSplitter("survey/evaluationSplit", Qt::Horizontal, {{m_views, 865, true}, {m_sounds, 195}}), 3, 0, 1,
        2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(3, 1);
    return results;
}

void EvaluationPage::askAndEvaluate()
{
    const ModelPanel::Loaded model = *m_models.model();
    EvaluationDialog dialog(m_bench.document, model.card, m_plan, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_plan = dialog.plan();
    m_plan.modelPath = model.path;
    startEvaluating({});
}

void EvaluationPage::startEvaluating(const ChosenColumns& columns)
{
    m_plan.columns = columns;
    const auto stopped = [this](const QString& message) {
        m_running.reset();
        refresh();
        if (const QStringList lines = message.split('\n'); !message.isEmpty())
            emit m_workspace.notice({lines.first(), lines.size() > 1 ? lines : QStringList(), true});
    };
    const auto done = [this, stopped](OrQuestion<Evaluation> outcome) {
        if (auto* evaluation = std::get_if<Evaluation>(&outcome))
            return adopt(std::move(*evaluation));
        stopped({});
        if (const std::optional<ChosenColumns> chosen = askManifestColumns(this, std::get<ManifestQuestion>(outcome)))
            startEvaluating(*chosen);
    };
    m_running =
        m_bench.jobs.start(tr("Evaluating"), orQuestion(std::bind_front(readAndEvaluate, m_plan)), done, stopped);
    refresh();
    emit started();
}

void EvaluationPage::adopt(Evaluation evaluation)
{
    m_running.reset();
    m_evaluation = std::make_shared<const Evaluation>(std::move(evaluation));
    m_findings->setText(findingsOf(*m_evaluation).join(' '));
    m_description->setText(descriptionOf(*m_evaluation));
    m_notes->setNotes(notesOn(*m_evaluation));
    m_sounds->setEvaluation(m_evaluation);
    m_views->setEvaluation(m_evaluation);
    refresh();
    if (!m_evaluation->problems.empty() || !isVisible())
        emit m_workspace.notice(withProblems(tr("The evaluation is ready under Survey."), m_evaluation->problems));
}

void EvaluationPage::forget()
{
    if (m_running)
        m_running->cancel();
    m_plan = {};
    m_evaluation.reset();
    m_sounds->setEvaluation({});
    refresh();
}

void EvaluationPage::refresh()
{
    m_evaluate->setEnabled(m_models.model() && !m_models.isBusy() && !m_running);
    m_exports->setEnabled(m_evaluation != nullptr);
    if (m_running) {
        m_advice->setText(tr("Evaluating"), tr("You can go on working meanwhile."));
    } else {
        m_advice->setText(tr("How good is the model in the field?"),
                          tr("Score it on annotated recordings that did not train it: clips with lists of species, or "
                             "recordings with segments or boxes."));
    }
    setCurrentIndex(m_evaluation && !m_running ? 1 : 0);
}

void EvaluationPage::play()
{
    m_sounds->play();
}

void EvaluationPage::exportReport()
{
    const QString path = askReportFile(this);
    exportInBackground(path, std::bind_front(saveReport, path));
}

void EvaluationPage::exportTables()
{
    const QString folder = askTablesFolder(this, earlierEvaluationFiles);
    exportInBackground(folder, std::bind_front(writeEvaluation, folder));
}

void EvaluationPage::exportFigure()
{
    const std::shared_ptr<const Evaluation> evaluation = m_evaluation;
    const std::vector<PlotOffer> offers = figuresOf(*evaluation);
    PlotExportDialog dialog(offers, offers.size() > 1 && !m_views->showsConfusions() ? 1 : 0, this);
    if (dialog.exec() == QDialog::Accepted)
        emit m_workspace.statusChanged(QObject::tr("Exported to %1").arg(QDir::toNativeSeparators(dialog.savedPath())));
}

void EvaluationPage::exportInBackground(const QString& path, const std::function<void(const Evaluation&)>& write)
{
    if (path.isEmpty() || !m_evaluation)
        return;
    m_bench.jobs.start(
        QObject::tr("Exporting"),
        [path, write, evaluation = m_evaluation](const Progress&) {
            write(*evaluation);
            return QDir::toNativeSeparators(path);
        },
        [this](const QString& written) { emit m_workspace.statusChanged(QObject::tr("Exported to %1").arg(written)); });
}

} // namespace tymbal
