#include "CellSoundsModel.h"

#include "NumberText.h"
#include "PlainText.h"

namespace tymbal {

void CellSoundsModel::setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell)
{
    beginResetModel();
    m_comparison = sheet.comparison;
    m_entries.clear();
    if (cell) {
        const Trial& trial = m_comparison->trials[cell->trial];
        const std::vector<int>& predictions = trial.outcome(sheet.level).predictions;
        for (std::size_t i = 0; i < predictions.size(); ++i) {
            const std::size_t sound = Comparison::soundOf(trial, sheet.level, i);
            if (predictions[i] != cell->predicted || m_comparison->dataset.sounds[sound].classIndex != cell->truth)
                continue;
            if (m_entries.empty() || m_entries.back().sound != sound)
                m_entries.push_back({sound});
            if (sheet.level == Level::Instance)
                m_entries.back().instances.push_back(trial.features->instances[i].span);
        }
        std::ranges::stable_sort(m_entries, std::greater(), [](const Entry& each) { return each.instances.size(); });
    }
    endResetModel();
}

const CellSoundsModel::Entry& CellSoundsModel::entryAt(const QModelIndex& index) const
{
    return m_entries[index.internalId() == 0 ? index.row() : index.internalId() - 1];
}

const Recording& CellSoundsModel::recordingAt(const QModelIndex& index) const
{
    return m_comparison->dataset.sounds[entryAt(index).sound].recording;
}

std::span<const Span> CellSoundsModel::spansAt(const QModelIndex& index) const
{
    const Entry& entry = entryAt(index);
    if (index.internalId() != 0)
        return std::span(entry.instances).subspan(index.row(), 1);
    return entry.instances.empty() ? m_comparison->dataset.sounds[entry.sound].spans : entry.instances;
}

Span CellSoundsModel::spanAt(const QModelIndex& index) const
{
    const std::span<const Span> spans = spansAt(index);
    if (index.internalId() != 0)
        return spans.front();
    return {spans.front().range.joined(spans.back().range), spans.front().channel};
}

QModelIndex CellSoundsModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex CellSoundsModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : index(child.internalId() - 1, 0);
}

int CellSoundsModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_entries.size();
    return parent.internalId() == 0 ? entryAt(parent).instances.size() : 0;
}

int CellSoundsModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant CellSoundsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Entry& entry = entryAt(index);
    const Recording& recording = recordingAt(index);
    const FrameRange range = spanAt(index).range;
    const auto seconds = [&](Frame frame) {
        return decimalText(toSeconds(frame, recording.format.sampleRate), 'f', 2);
    };
    const QString times = tr("%1–%2 s").arg(seconds(range.start), seconds(range.end));
    if (role == Qt::ToolTipRole) {
        const Dataset& dataset = m_comparison->dataset;
        return toolTipText(tr("%1\n%2\nGroup %3, tested in fold %4")
                               .arg(recording.path, times, dataset.groups[dataset.sounds[entry.sound].group],
                                    QString::number(m_comparison->folds[entry.sound] + 1)));
    }
    if (index.internalId() != 0)
        return times;
    return entry.instances.empty() ? recording.fileName()
                                   : tr("%1 (%2)").arg(recording.fileName(), QString::number(entry.instances.size()));
}

} // namespace tymbal
