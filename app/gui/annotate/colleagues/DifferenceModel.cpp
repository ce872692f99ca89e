#include "app/gui/annotate/colleagues/DifferenceModel.h"

#include "engine/colleagues/merge/MergeTables.h"
#include "engine/core/text/NumberText.h"
#include "engine/core/text/Terms.h"
#include "widgets/common/PlainText.h"

namespace tymbal {

void DifferenceModel::showOnly(std::optional<MarkDifference::Kind> kind)
{
    beginResetModel();
    m_shown.clear();
    for (std::size_t i = 0; i < m_plan.differences.size(); ++i) {
        if (!kind || m_plan.differences[i].is(*kind))
            m_shown.push_back(i);
    }
    endResetModel();
}

void DifferenceModel::setTaken(bool taken, const std::function<bool(int)>& chosen)
{
    for (int row = 0; row < rowCount(); ++row) {
        if (chosen(row))
            m_plan.differences[m_shown[row]].taken = taken;
    }
    announce(Change);
}

void DifferenceModel::setColleague(const QString& name)
{
    m_plan.colleague = name.simplified();
    announce(Author);
}

void DifferenceModel::announce(int field)
{
    if (rowCount() > 0)
        emit dataChanged(index(0, field), index(rowCount() - 1, field));
}

Qt::ItemFlags DifferenceModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.column() == Change ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QString DifferenceModel::textOf(const MarkDifference& difference, int field) const
{
    const Recording& recording = *m_plan.collection.find(difference.recording);
    const Segment* segment = difference.segment();
    switch (field) {
    case Change:
        return changeTitle(difference);
    case File:
        return recording.fileName();
    case Time:
        return segment ? decimalText(toSeconds(segment->span.range.start, recording.format.sampleRate), 'f', 3)
                       : QString();
    case Tier:
        return segment ? termText(Term::Tier, segment->tier) : tr("recording");
    case Author:
        return m_plan.authorOf(difference);
    default:
        return changeDetails(difference, m_plan);
    }
}

QVariant DifferenceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const MarkDifference& difference = at(index.row());
    if (role == Qt::DisplayRole)
        return textOf(difference, index.column());
    if (role == Qt::ToolTipRole)
        return toolTipText(textOf(difference, index.column()));
    if (role == Qt::CheckStateRole && index.column() == Change)
        return difference.taken ? Qt::Checked : Qt::Unchecked;
    return {};
}

bool DifferenceModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != Change)
        return false;
    m_plan.differences[m_shown[index.row()]].taken = value.toInt() == Qt::Checked;
    emit dataChanged(index, index);
    return true;
}

QVariant DifferenceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Change to take"), tr("Recording"), tr("Start (s)"),
                       tr("Tier"),           tr("By"),        tr("Yours → theirs")}
        .value(section);
}

} // namespace tymbal
