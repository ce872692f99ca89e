#include "ScorePanel.h"

#include "LeaderboardModel.h"
#include "PlainText.h"
#include "PlotView.h"
#include "ScoreDrawing.h"
#include "ScoreText.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace tymbal {
namespace {

/// A small screen has room for all the scores only with small headings, and a sort arrow in one column alone.
void makeCompact(QHeaderView& header, const PlotStyle& style)
{
    header.setFont(style.font);
    header.setHighlightSections(false);
    header.setMinimumSectionSize(style.ems(5.5));
    QObject::connect(&header, &QHeaderView::sortIndicatorChanged, &header, [&header, style](int sorted) {
        for (int column = 0; column < LeaderboardModel::ColumnCount; ++column) {
            if (column <= LeaderboardModel::RecipeName)
                header.setSectionResizeMode(column, QHeaderView::ResizeToContents);
            else
                header.setSectionResizeMode(column, column == sorted ? QHeaderView::Fixed : QHeaderView::Stretch);
        }
        header.resizeSection(sorted, style.ems(7.5));
    });
}

} // namespace

ScorePanel::ScorePanel(QWidget* parent)
    : QWidget(parent),
      m_model(new LeaderboardModel(this)),
      m_table(new QTableView),
      m_baseline(hintLabel()),
      m_plot(new PlotView([this](QSize room, const PlotStyle& plotStyle) {
          return m_comparison ? drawScores(*m_comparison, m_level, room, plotStyle) : Drawing{room, plotStyle};
      }))
{
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_model);
    sorted->setSortRole(LeaderboardModel::sortRole);
    m_table->setObjectName("leaderboard");
    m_table->setAccessibleName(tr("Leaderboard"));
    m_table->setModel(sorted);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    makeCompact(*m_table->horizontalHeader(), PlotStyle::onScreen(*this));
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(LeaderboardModel::RecordingAccuracy, Qt::DescendingOrder);
    connect(m_table, &QTableView::activated, this,
            [this, sorted](const QModelIndex& index) { emit trialActivated(sorted->mapToSource(index).row()); });

    auto* plotFrame = new QFrame;
    plotFrame->setFrameShape(QFrame::StyledPanel);
    plotFrame->setMinimumSize(fontMetrics().horizontalAdvance('0') * 32, fontMetrics().height() * 8);
    (new QHBoxLayout(plotFrame))->addWidget(m_plot);
    plotFrame->layout()->setContentsMargins({});
    m_plot->setAccessibleName(tr("Score plot"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(m_table, 0, 0);
    grid->addWidget(m_baseline, 1, 0);
    grid->addWidget(plotFrame, 0, 1, 2, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(0, 1);
}

void ScorePanel::setComparison(const std::shared_ptr<const Comparison>& comparison)
{
    m_comparison = comparison;
    m_model->setComparison(comparison);
    m_table->setColumnHidden(LeaderboardModel::RecipeName, comparison->plan.recipes.size() == 1);
    const Trial& first = comparison->trials.front();
    m_baseline->setText(
        tr("Baseline (always the commonest class): %1 per recording, %2 per instance.")
            .arg(scoreText(first.perRecording.majorityAccuracy()), scoreText(first.perInstance.majorityAccuracy())));
    m_plot->refresh();
    updateGeometry();
}

void ScorePanel::setLevel(Level level)
{
    m_level = level;
    m_plot->refresh();
}

QSize ScorePanel::sizeHint() const
{
    const int rows = std::clamp(m_model->rowCount(), 4, 7) * m_table->verticalHeader()->defaultSectionSize();
    return {QWidget::sizeHint().width(),
            m_table->horizontalHeader()->sizeHint().height() + rows + fontMetrics().height() + 12};
}

} // namespace tymbal
