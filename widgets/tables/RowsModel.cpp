#include "widgets/tables/RowsModel.h"

namespace tymbal {

int RowsModel::rowOf(qint64 id) const
{
    const auto found = std::ranges::find(m_ids, id);
    return found == m_ids.end() ? -1 : found - m_ids.begin();
}

void RowsModel::repaint()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void RowsModel::repaint(qint64 id)
{
    if (const int row = rowOf(id); row >= 0)
        emit dataChanged(index(row, 0), index(row, columnCount() - 1));
}

bool RowsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == index.data(Qt::EditRole))
        return false;
    emit edited(m_ids[index.row()], index.column(), value.toString().trimmed());
    return true;
}

void RowsModel::replaceRows(std::vector<qint64> ids)
{
    if (ids == m_ids)
        return repaint();
    emit aboutToRearrange();
    beginResetModel();
    m_ids = std::move(ids);
    endResetModel();
    emit rearranged();
}

void RowsModel::updateRows(const std::vector<qint64>& leaving, const std::vector<qint64>& arriving,
                           const std::function<bool(qint64, qint64)>& less)
{
    if (const int row = leaving.size() == 1 && leaving == arriving ? rowOf(leaving.front()) : -1; row >= 0) {
        if ((row == 0 || less(m_ids[row - 1], m_ids[row])) &&
            (row + 1 == rowCount() || less(m_ids[row], m_ids[row + 1])))
            return repaint(leaving.front());
    }

    emit aboutToRearrange();
    for (const qint64 id : leaving) {
        if (const int row = rowOf(id); row >= 0) {
            beginRemoveRows({}, row, row);
            m_ids.erase(m_ids.begin() + row);
            endRemoveRows();
        }
    }
    for (const qint64 id : arriving) {
        const int row = std::ranges::lower_bound(m_ids, id, less) - m_ids.begin();
        beginInsertRows({}, row, row);
        m_ids.insert(m_ids.begin() + row, id);
        endInsertRows();
    }
    emit rearranged();
}

} // namespace tymbal
