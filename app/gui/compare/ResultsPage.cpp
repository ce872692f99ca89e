#include "ResultsPage.h"

#include "CellPanel.h"
#include "MatrixView.h"
#include "NotesView.h"
#include "PlainText.h"
#include "ScoreDrawing.h"
#include "ScorePanel.h"
#include "ScoreText.h"
#include "Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>

namespace tymbal {
namespace {

QComboBox* choiceBox(const QString& name, const QStringList& choices, const QString& help)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    box->setToolTip(toolTipText(help));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

QComboBox* rememberedChoice(const QString& name, const QStringList& choices, const QString& help)
{
    QComboBox* box = choiceBox(name, choices, help);
    const QString key = "compare/" + name;
    box->setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, box->count() - 1));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [key](int index) { QSettings().setValue(key, index); });
    return box;
}

/// A long list of bad files comes last, so that it cannot push the other notes out of sight.
QStringList notesOn(const Dataset& dataset)
{
    QStringList problems;
    for (const FileError& problem : dataset.problems)
        problems << ResultsPage::tr("Left out: %1").arg(problem.message());
    QStringList notes = dataset.notes;
    if (const std::optional<BandConflict>& conflict = dataset.bandConflict) {
        notes.prepend(ResultsPage::tr("The band misses most of the song of: %1. To leave out the recordings of a low "
                                      "sample rate, set your own band to %2.")
                          .arg(listed(conflict->cutClasses, 8), bandText(conflict->widerBand)));
    }
    if (problems.size() <= 2)
        return problems + notes;
    return QStringList(ResultsPage::tr("%1 files could not be read, and are left out. They are listed below.")
                           .arg(problems.size())) +
           notes + problems;
}

} // namespace

ResultsPage::ResultsPage(QMenu* exports, QWidget* parent)
    : QWidget(parent),
      m_description(headingLabel()),
      m_outOfDate(headingLabel(tr("Out of date: the project has changed. Run again."))),
      m_notes(new NotesView(6)),
      m_scores(new ScorePanel),
      m_shown(choiceBox("matricesShown", {},
                        tr("All the matrices, or one of them large. A double click on a matrix switches too."))),
      m_level(rememberedChoice("level", {tr("Per recording"), tr("Per instance")},
                               tr("Count each recording once, or each of the short pieces that were cut from it."))),
      m_values(rememberedChoice("cellValues", {tr("Counts"), tr("Row percentages")},
                                tr("Percentages of each true class let rare classes be compared with common ones."))),
      m_matrices(new MatrixView),
      m_cell(new CellPanel),
      m_splitter(new QSplitter(Qt::Vertical))
{
    m_description->setObjectName("description");
    m_description->setWordWrap(true);
    m_outOfDate->setObjectName("outOfDate");
    m_outOfDate->hide();
    m_outOfDate->setStyleSheet("QLabel { background: #f0b429; color: black; border-radius: 3px; padding: 3px 8px; }");
    m_notes->setObjectName("notes");
    auto* exportButton = new QPushButton(tr("Export"));
    exportButton->setObjectName("exportResults");
    exportButton->setMenu(exports);
    auto* top = new QHBoxLayout;
    top->addWidget(m_description, 1);
    top->addWidget(m_outOfDate);
    top->addWidget(exportButton);

    m_splitter->addWidget(m_scores);
    m_splitter->addWidget(makeMatrixPane());
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setChildrenCollapsible(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 8, 6);
    column->addLayout(top);
    column->addWidget(m_notes);
    column->addWidget(m_splitter, 1);

    for (QComboBox* box : {m_shown, m_level, m_values})
        connect(box, &QComboBox::currentIndexChanged, this, &ResultsPage::showSheet);
    const auto toggleLarge = [this](int trial) {
        m_shown->setCurrentIndex(m_shown->currentIndex() == 0 ? trial + 1 : 0);
        m_matrices->setFocus();
    };
    connect(m_scores, &ScorePanel::trialActivated, this, toggleLarge);
    connect(m_matrices, &MatrixView::matrixActivated, this, toggleLarge);
    connect(m_matrices, &MatrixView::cellChosen, this, [this] { m_cell->setCell(sheet(), m_matrices->chosen()); });
    m_matrices->addAction(m_cell->openAction());
}

QWidget* ResultsPage::makeMatrixPane()
{
    auto* back = new QPushButton(tr("Back to All"));
    back->setToolTip(tr("Show the scores and all the matrices again (Esc)"));
    const auto showAll = [this] { m_shown->setCurrentIndex(0); };
    connect(back, &QPushButton::clicked, this, showAll);
    new QShortcut(Qt::Key_Escape, this, this, showAll, Qt::WidgetWithChildrenShortcut);
    connect(m_shown, &QComboBox::currentIndexChanged, back, [back](int shown) { back->setVisible(shown > 0); });

    auto* controls = new QHBoxLayout;
    controls->addWidget(headingLabel(tr("Confusion matrices")));
    controls->addWidget(m_shown);
    controls->addWidget(back);
    back->hide();
    controls->addStretch();
    controls->addWidget(m_level);
    controls->addWidget(m_values);

    auto* matrices = new QWidget;
    auto* column = new QVBoxLayout(matrices);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(4);
    column->addLayout(controls);
    column->addWidget(m_matrices);

    auto* pane = new QSplitter;
    pane->addWidget(matrices);
    pane->addWidget(m_cell);
    pane->setStretchFactor(0, 1);
    pane->setCollapsible(0, false);
    pane->setSizes({1, fontMetrics().averageCharWidth() * 34});
    return pane;
}

void ResultsPage::setComparison(const std::shared_ptr<const Comparison>& comparison)
{
    m_comparison = comparison;
    m_description->setText(comparison->description());
    m_notes->setNotes(notesOn(comparison->dataset));
    m_scores->setComparison(comparison);
    m_splitter->setSizes({m_scores->sizeHint().height(), 1});

    QStringList titles = {tr("Side by side")};
    for (const Trial& trial : comparison->trials)
        titles << trialTitle(*comparison, trial);
    m_shown->clear();
    m_shown->addItems(titles);
}

void ResultsPage::setOutOfDate(bool outOfDate)
{
    m_outOfDate->setVisible(outOfDate);
}

void ResultsPage::showSheet()
{
    const int shown = m_shown->currentIndex();
    if (shown < 0)
        return;
    const Level level = m_level->currentIndex() == 0 ? Level::Recording : Level::Instance;
    MatrixSheet wanted{m_comparison, {}, level, m_values->currentIndex() == 1};
    for (int trial = 0; trial < std::ssize(m_comparison->trials); ++trial) {
        if (shown == 0 || shown == trial + 1)
            wanted.trials.push_back(trial);
    }
    m_matrices->setSheet(std::move(wanted));
    m_cell->setCell(sheet(), m_matrices->chosen());
    m_scores->setLevel(level);
    m_scores->setHidden(shown > 0);
}

const MatrixSheet& ResultsPage::sheet() const
{
    return m_matrices->sheet();
}

int ResultsPage::currentTrial() const
{
    if (sheet().trials.size() == 1)
        return sheet().trials.front();
    return m_matrices->chosen() ? m_matrices->chosen()->trial : ranking(*m_comparison, sheet().level).front();
}

} // namespace tymbal
