#include "app/gui/compare/results/ResultsPage.h"

#include "app/gui/compare/NotesView.h"
#include "app/gui/compare/results/CellPanel.h"
#include "app/gui/compare/results/Leaderboard.h"
#include "widgets/common/PlainText.h"
#include "widgets/compare/BarView.h"
#include "widgets/compare/MatrixView.h"
#include "widgets/compare/ScorePlots.h"
#include "widgets/compare/ScoreText.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace tymbal {
namespace {

QComboBox* rememberedChoice(const QString& name, const QString& title, const QStringList& choices, const QString& help)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->addItems(choices);
    box->setToolTip(toolTipText(help));
    const QString key = "compare/" + name;
    box->setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, box->count() - 1));
    QObject::connect(box, &QComboBox::activated, box, [key](int index) { QSettings().setValue(key, index); });
    return box;
}

} // namespace

ResultsPage::ResultsPage(Document& document, QMenu* exports, QAction* train, QWidget* parent)
    : QWidget(parent),
      m_description(headingLabel()),
      m_outOfDate(headingLabel(tr("Labels have changed since"))),
      m_notes(new NotesView(3)),
      m_level(rememberedChoice("level", tr("What is counted"), {tr("Per recording"), tr("Per instance")},
                               tr("Count each recording once, or each of the short pieces that were cut from it."))),
      m_leaderboard(new Leaderboard(train)),
      m_upper(new QWidget),
      m_tabs(new QTabBar),
      m_plotted(plainLabel()),
      m_whole(new QCheckBox(tr("Fit"))),
      m_values(rememberedChoice("cellValues", tr("What the cells show"), {tr("Counts"), tr("Row percentages")},
                                tr("Percentages of each true class let rare classes be compared with common ones."))),
      m_enlarge(new QPushButton(tr("Enlarge"))),
      m_views(new QStackedWidget),
      m_matrices(new MatrixView),
      m_cell(new CellPanel(document)),
      m_bars(new BarView),
      m_splitter(new QSplitter(Qt::Vertical))
{
    m_description->setObjectName("description");
    m_description->setWordWrap(true);
    m_outOfDate->setObjectName("outOfDate");
    m_outOfDate->hide();
    m_outOfDate->setToolTip(
        toolTipText(tr("The labelled sound or its groups are no longer what was tested. Run again.")));
    m_outOfDate->setStyleSheet("QLabel { background: #f0b429; color: black; border-radius: 3px; padding: 3px 8px; }");
    m_notes->setObjectName("notes");
    auto* exportButton = new QPushButton(tr("Export"));
    exportButton->setObjectName("exportResults");
    exportButton->setMenu(exports);
    auto* top = new QHBoxLayout;
    top->addWidget(m_description, 1);
    top->addWidget(m_outOfDate);
    top->addWidget(m_level);
    top->addWidget(exportButton);

    m_splitter->addWidget(m_leaderboard);
    m_splitter->addWidget(makeLowerPane());
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);

    auto* notes = new QVBoxLayout(m_upper);
    notes->setContentsMargins({});
    notes->addWidget(m_notes);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 8, 6);
    column->addLayout(top);
    column->addWidget(m_upper);
    column->addWidget(m_splitter, 1);

    for (QComboBox* box : {m_level, m_values})
        connect(box, &QComboBox::currentIndexChanged, this, &ResultsPage::showSheet);
    connect(m_whole, &QCheckBox::toggled, this, &ResultsPage::showSheet);
    connect(m_leaderboard, &Leaderboard::choiceChanged, this, &ResultsPage::showSheet);
    connect(m_tabs, &QTabBar::currentChanged, this, &ResultsPage::showPlot);
    const auto toggleAlone = [this](int trial) {
        enlarge(!m_alone, m_alone ? std::nullopt : std::optional(trial));
        m_matrices->setFocus();
    };
    connect(m_leaderboard, &Leaderboard::trialActivated, this, toggleAlone);
    connect(m_matrices, &MatrixView::matrixActivated, this, toggleAlone);
    connect(m_matrices, &MatrixView::cellChosen, this, [this] { m_cell->setCell(sheet(), m_matrices->chosen()); });
    connect(m_matrices, &MatrixView::laidOut, this, [this](bool cramped) {
        m_cramped = cramped;
        m_whole->setVisible(cramped && !currentPlot());
    });
    connect(m_enlarge, &QPushButton::clicked, this, [this] { enlarge(!m_leaderboard->isHidden()); });
    new QShortcut(Qt::Key_Escape, this, this, [this] { enlarge(false); }, Qt::WidgetWithChildrenShortcut);
    m_matrices->addAction(m_cell->openAction());
}

QWidget* ResultsPage::makeLowerPane()
{
    m_tabs->setObjectName("resultViews");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Confusion"));
    for (const ScorePlot& plot : scorePlots())
        m_tabs->addTab(plot.title);
    m_whole->setObjectName("wholeMatrices");
    m_whole->setChecked(true);
    m_whole->setToolTip(
        toolTipText(tr("Shrinks the matrices to show their whole pattern, with as many names as fit.")));
    m_enlarge->setObjectName("enlarge");
    m_enlarge->setToolTip(toolTipText(tr("Hides the leaderboard; Esc brings it back. A double click on a matrix shows "
                                         "that one alone.")));
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_tabs, 1, Qt::AlignBottom);
    controls->addWidget(m_plotted);
    controls->addWidget(m_whole);
    controls->addWidget(m_values);
    controls->addWidget(m_enlarge);

    auto* matrices = new QSplitter;
    matrices->addWidget(m_matrices);
    matrices->addWidget(m_cell);
    matrices->setStretchFactor(0, 1);
    matrices->setCollapsible(0, false);
    matrices->setSizes({1, fontMetrics().averageCharWidth() * 30});
    m_views->addWidget(matrices);
    m_views->addWidget(m_bars);

    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(0);
    controls->setSpacing(6);
    column->addLayout(controls);
    column->addWidget(m_views, 1);
    return pane;
}

void ResultsPage::setComparison(const std::shared_ptr<const Comparison>& comparison, bool running)
{
    const bool another = std::exchange(m_comparison, comparison) != comparison;
    QString description = comparison->description();
    if (std::ssize(comparison->trials) < comparison->plannedTrials) {
        description += ' ' + (running ? tr("%1 of %2 trials so far.") : tr("Stopped after %1 of %2 trials."))
                                 .arg(comparison->trials.size())
                                 .arg(comparison->plannedTrials);
    }
    m_description->setText(description);
    m_notes->setNotes(notesOn(*comparison));
    if (!another) {
        showSheet();
        return;
    }

    m_alone.reset();
    // The random split is of instances, so only their scores can stand beside it.
    if (comparison->plan.showLeak)
        m_level->setCurrentIndex(1);
    enlarge(false);
    for (int tab = 1; tab < m_tabs->count(); ++tab) {
        // Qt 6.4 forgets to lay the tabs out again after a call that changes nothing.
        if (const bool applies = scorePlots()[tab - 1].applies(*comparison); applies != m_tabs->isTabVisible(tab))
            m_tabs->setTabVisible(tab, applies);
    }
    m_splitter->setSizes({m_leaderboard->sizeHint().height(), 1});
}

void ResultsPage::setOutOfDate(bool outOfDate)
{
    m_outOfDate->setVisible(outOfDate);
}

void ResultsPage::enlarge(bool large, std::optional<int> alone)
{
    m_alone = alone;
    m_upper->setHidden(large);
    m_leaderboard->setHidden(large);
    m_enlarge->setText(large ? tr("Back") : tr("Enlarge"));
    showSheet();
}

void ResultsPage::showSheet()
{
    const Level level = bothLevels[m_level->currentIndex()];
    m_leaderboard->showScores(m_comparison, level);
    m_matrices->setSheet({m_comparison, m_alone ? std::vector{*m_alone} : m_leaderboard->chosen(), level,
                          m_values->currentIndex() == 1, m_whole->isChecked()});
    m_cell->setCell(sheet(), m_matrices->chosen());
    showPlot();
}

void ResultsPage::showPlot()
{
    const ScorePlot* plot = currentPlot();
    if (plot && plot->applies(*m_comparison))
        m_bars->setPlot(plot->of(sheet()));
    m_plotted->setText(plot ? m_bars->plot().axisTitle : QString());
    m_views->setCurrentIndex(plot ? 1 : 0);
    m_values->setVisible(!plot);
    m_whole->setVisible(!plot && m_cramped);
}

const MatrixSheet& ResultsPage::sheet() const
{
    return m_matrices->sheet();
}

int ResultsPage::currentTrial() const
{
    return m_matrices->chosen() ? m_matrices->chosen()->trial : sheet().trials.front();
}

const ScorePlot* ResultsPage::currentPlot() const
{
    return m_tabs->currentIndex() > 0 ? &scorePlots()[m_tabs->currentIndex() - 1] : nullptr;
}

} // namespace tymbal
