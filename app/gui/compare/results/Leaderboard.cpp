#include "app/gui/compare/results/Leaderboard.h"

#include "app/gui/compare/results/LeaderboardModel.h"
#include "widgets/common/ActionButton.h"
#include "widgets/common/PlainText.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace tymbal {
namespace {

constexpr std::size_t mostChosen = 6;
/// With more classes than this, only two matrices have room side by side.
constexpr int fewClasses = 8;

/// Draws the interval on a line from 0 to 1, after its numbers, where there is room.
class RangeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRectF track = option.rect.adjusted(sizeHint(option, index).width() + 8, 0, -10, 0);
        if (track.width() < 3 * track.height() / 2)
            return;
        const auto range = index.data(LeaderboardModel::rangeRole).value<QList<double>>();
        const auto at = [&](double share) { return QPointF(track.left() + share * track.width(), track.center().y()); };
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor strong = selected ? option.palette.color(QPalette::HighlightedText) : QColor(0x4a, 0x98, 0xd4);
        QColor faint = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
        faint.setAlpha(70);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(faint);
        painter->drawLine(at(0), at(1));
        faint.setAlpha(150);
        painter->setPen(QPen(faint, 1, Qt::DashLine));
        painter->drawLine(QLineF(at(range[3]).x(), track.top(), at(range[3]).x(), track.bottom()));
        painter->setPen(QPen(strong, 3, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(at(range[0]), at(range[2]));
        painter->setBrush(strong);
        painter->drawEllipse(at(range[1]), 3, 3);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->displayAlignment = Qt::AlignLeft | Qt::AlignVCenter;
    }
};

} // namespace

Leaderboard::Leaderboard(QAction* train, QWidget* parent)
    : QWidget(parent),
      m_model(new LeaderboardModel(this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(new QTableView),
      m_verdict(plainLabel())
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(LeaderboardModel::sortRole);
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_table->setObjectName("leaderboard");
    m_table->setAccessibleName(tr("Leaderboard"));
    m_table->setModel(m_sorted);
    m_table->setItemDelegateForColumn(LeaderboardModel::Range, new RangeDelegate(this));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setMinimumHeight(3 * fontMetrics().height());
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(fontMetrics().horizontalAdvance(" 0.00–0.00 "));
    header->setResizeContentsPrecision(100);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(LeaderboardModel::Range, QHeaderView::Stretch);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(LeaderboardModel::Accuracy, Qt::DescendingOrder);
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit trialActivated(m_sorted->mapToSource(index).row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_updating)
            return;
        m_userChose = m_table->selectionModel()->hasSelection();
        emit choiceChanged();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_table, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_verdict, 1);
    row->addWidget(actionButton(train, "trainTrial", tr("Train This")), 0, Qt::AlignTop);
    column->addLayout(row);
}

void Leaderboard::showScores(const std::shared_ptr<const Comparison>& comparison, Level level)
{
    const QScopedValueRollback updating(m_updating, true);
    if (std::exchange(m_comparison, comparison) != comparison)
        m_userChose = false;
    m_model->show(comparison, level);
    for (int column = 0; column < LeaderboardModel::ColumnCount; ++column)
        m_table->setColumnHidden(column, !m_model->isUseful(column));
    m_verdict->setText(verdictText(*comparison, m_model->standings(), level));
    if (!m_userChose)
        markChosen();
    updateGeometry();
}

void Leaderboard::markChosen()
{
    QItemSelection selection;
    for (const int trial : chosen()) {
        const QModelIndex index = m_sorted->mapFromSource(m_model->index(trial, 0));
        selection.select(index, index);
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<int> Leaderboard::chosen() const
{
    std::vector<int> trials = m_model->standings().order;
    std::size_t most = m_comparison->dataset.classes.size() <= fewClasses ? 4 : 2;
    if (m_userChose) {
        most = mostChosen;
        std::erase_if(trials, [this](int trial) {
            return !m_table->selectionModel()->isSelected(m_sorted->mapFromSource(m_model->index(trial, 0)));
        });
    }
    trials.resize(std::min(trials.size(), most));
    return trials;
}

QSize Leaderboard::sizeHint() const
{
    const int planned = m_comparison ? m_comparison->plannedTrials : 0;
    const int rows = std::clamp(planned, 2, 6) * m_table->verticalHeader()->defaultSectionSize();
    return {QWidget::sizeHint().width(),
            m_table->horizontalHeader()->sizeHint().height() + rows + 2 * fontMetrics().height() + 8};
}

} // namespace tymbal
