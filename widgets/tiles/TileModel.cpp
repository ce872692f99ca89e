#include "widgets/tiles/TileModel.h"

#include "widgets/common/PlainText.h"

namespace tymbal {

void TileModel::setTiles(int count, Source source)
{
    beginResetModel();
    m_count = count;
    m_source = std::move(source);
    endResetModel();
}

void TileModel::repaint()
{
    if (m_count > 0)
        emit dataChanged(index(0), index(m_count - 1));
}

QVariant TileModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const SoundTile shown = tile(index.row());
    const QString text = shown.detail.isEmpty() ? shown.caption : shown.caption + '\n' + shown.detail;
    return role == Qt::DisplayRole ? text : toolTipText(text);
}

} // namespace tymbal
