#include "app/gui/compare/results/LeaderboardModel.h"

#include "engine/core/text/Text.h"
#include "widgets/common/PlainText.h"

#include <QColor>
#include <QFont>

namespace tymbal {
namespace {

constexpr std::array scoreColumns = {LeaderboardModel::Accuracy, LeaderboardModel::Balanced, LeaderboardModel::MacroF1,
                                     LeaderboardModel::TopThree};

bool isFacet(int column)
{
    return column < LeaderboardModel::Accuracy;
}

QVariant alignmentIn(int column)
{
    return (Qt::AlignVCenter | (isFacet(column) ? Qt::AlignLeft : Qt::AlignHCenter)).toInt();
}

} // namespace

std::pair<QString, QString> LeaderboardModel::nameAndHelpOf(int column)
{
    switch (column) {
    case Accuracy:
        return {tr("Accuracy"), tr("The share that was named correctly. Common classes weigh most.")};
    case Range:
        return {tr("95% interval"), tr("Where the accuracy might lie with other groups of the same kind. The dashed "
                                       "line is the accuracy of always naming the commonest class.")};
    case Leak:
        return {tr("Leaky split"), leakWarning()};
    case Balanced:
        return {tr("Balanced"), tr("Balanced accuracy: the share of each class that was named correctly, averaged so "
                                   "that every class weighs the same.")};
    case MacroF1:
        return {tr("Macro F1"), tr("High only if every class, however rare, is both found and seldom named wrongly.")};
    case TopThree:
        return {tr("Top 3"), tr("How often the right class was among the three likeliest.")};
    case Time:
        return {tr("Time"), tr("Of training and testing, summed over the folds.")};
    default:
        return {facetTitle(static_cast<Facet>(column)),
                tr("★ marks the most accurate trial, and ≈ those that it leads by what could be chance.")};
    }
}

void LeaderboardModel::show(const std::shared_ptr<const Comparison>& comparison, Level level)
{
    const int rows = comparison->trials.size();
    const bool another = comparison != m_comparison;
    const bool grown = !another && rows > m_rows;
    if (!another && !grown && level == m_level)
        return;
    if (another)
        beginResetModel();
    m_comparison = comparison;
    m_level = level;
    m_standings = standingsOf(*comparison, level);
    m_best = {};
    for (int row = 0; row < rows; ++row) {
        for (const int column : scoreColumns)
            m_best[column] = std::max(m_best[column], numberAt(row, column));
    }
    if (another) {
        m_rows = rows;
        endResetModel();
        return;
    }
    // The rows that are there change their marks first, since an insertion must leave them as they are.
    emit dataChanged(index(0, 0), index(m_rows - 1, ColumnCount - 1));
    if (grown) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

bool LeaderboardModel::isUseful(int column) const
{
    if (isFacet(column)) {
        const std::vector<Facet> facets = columnsOf(m_comparison->plan);
        const auto facet = static_cast<Facet>(column);
        return std::ranges::count(facets, facet) > 0 || (facet == Facet::Recipe && facets.size() == 1);
    }
    if (column == Leak)
        return m_comparison->plan.showLeak && m_level == Level::Instance;
    return column != TopThree || m_comparison->dataset.classes.size() > 4;
}

int LeaderboardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int LeaderboardModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

double LeaderboardModel::numberAt(int row, int column) const
{
    const Trial& trial = m_comparison->trials[row];
    switch (column) {
    case Leak:
        return trial.leak ? trial.leak->accuracy() : 0;
    case Balanced:
        return trial.at(m_level).balancedAccuracy();
    case MacroF1:
        return trial.at(m_level).macroF1();
    case TopThree:
        return trial.outcome(m_level).topThree;
    case Time:
        return trial.seconds;
    default:
        return trial.at(m_level).accuracy();
    }
}

QString LeaderboardModel::textAt(int row, int column) const
{
    const Trial& trial = m_comparison->trials[row];
    if (column == 0 && m_comparison->trials.size() > 1 && !m_standings.isBehind(row))
        return facetValue(trial, Facet::Classifier) + (row == m_standings.order.front() ? " ★" : " ≈");
    if (isFacet(column))
        return facetValue(trial, static_cast<Facet>(column));
    if (column == Range)
        return intervalText(trial.outcome(m_level).intervals.accuracy);
    return column == Time ? durationText(trial.seconds) : scoreText(numberAt(row, column));
}

QString LeaderboardModel::helpAt(int row, int column) const
{
    const Trial& trial = m_comparison->trials[row];
    const ScoreIntervals& intervals = trial.outcome(m_level).intervals;
    if (column == Leak)
        return leakWarning();
    if (column == Balanced || column == MacroF1)
        return tr("95% interval %1")
            .arg(intervalText(column == Balanced ? intervals.balancedAccuracy : intervals.macroF1));
    QStringList lines = {trialTitle(*m_comparison, trial)};
    if (row != m_standings.order.front())
        lines << tr("Against the leader, p = %1.").arg(scoreText(m_standings.chances[row]));
    return (lines << tr("Click to see it below; with Ctrl, beside the others.")).join('\n');
}

QVariant LeaderboardModel::sortKeyAt(int row, int column) const
{
    const Trial& trial = m_comparison->trials[row];
    const auto allLast = [](int count) { return count > 0 ? count : std::numeric_limits<int>::max(); };
    if (column == Accuracy || column == Range || column == Leak)
        return static_cast<int>(m_standings.order.end() - std::ranges::find(m_standings.order, row));
    if (!isFacet(column))
        return numberAt(row, column);
    switch (const auto facet = static_cast<Facet>(column)) {
    case Facet::Window:
        return windowOf(trial.recipe).value_or(0);
    case Facet::PerClass:
        return allLast(trial.perClass);
    case Facet::TopFeatures:
        return allLast(trial.topFeatures);
    default:
        return facetValue(trial, facet);
    }
}

QVariant LeaderboardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, column);
    case Qt::FontRole: {
        QFont font;
        font.setBold(m_rows > 1 && m_best[column] > 0 && numberAt(row, column) == m_best[column]);
        font.setItalic(column == Leak);
        return font;
    }
    case Qt::BackgroundRole:
        return column == Leak ? QColor(0xe6, 0x9f, 0x00, 50) : QVariant();
    case Qt::ToolTipRole:
        return toolTipText(helpAt(row, column));
    case Qt::TextAlignmentRole:
        return alignmentIn(column);
    case sortRole:
        return sortKeyAt(row, column);
    case rangeRole: {
        const Outcome& outcome = m_comparison->trials[row].outcome(m_level);
        return QVariant::fromValue(QList{outcome.intervals.accuracy.low, outcome.matrix.accuracy(),
                                         outcome.intervals.accuracy.high, outcome.matrix.majorityAccuracy()});
    }
    default:
        return {};
    }
}

QVariant LeaderboardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentIn(section);
    if (role == Qt::DisplayRole)
        return nameAndHelpOf(section).first;
    return role == Qt::ToolTipRole ? toolTipText(nameAndHelpOf(section).second) : QVariant();
}

} // namespace tymbal
