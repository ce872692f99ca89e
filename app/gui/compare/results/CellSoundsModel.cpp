#include "app/gui/compare/results/CellSoundsModel.h"

#include "engine/core/text/NumberText.h"
#include "widgets/common/PlainText.h"

namespace tymbal {

void CellSoundsModel::setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell)
{
    setTiles(0, {});
    m_comparison = sheet.comparison;
    m_entries.clear();
    if (!cell)
        return;
    const Trial& trial = m_comparison->trials[cell->trial];
    const Outcome& outcome = trial.outcome(sheet.level);
    for (std::size_t i = 0; i < outcome.predictions.size(); ++i) {
        const std::size_t sound = m_comparison->soundOf(trial, sheet.level, i);
        if (outcome.predictions[i] != cell->predicted || m_comparison->dataset.sounds[sound].classIndex != cell->truth)
            continue;
        m_entries.push_back({.sound = sound, .confidence = outcome.confidence(i)});
        if (sheet.level == Level::Instance)
            m_entries.back().instance = trial.features->instances[i].span;
    }
    std::ranges::stable_sort(m_entries, std::greater(), &Entry::confidence);
    setTiles(static_cast<int>(m_entries.size()), [this](int row) { return tileAt(row); });
}

std::span<const Span> CellSoundsModel::spansAt(int row) const
{
    const std::optional<Span>& instance = m_entries[row].instance;
    return instance ? std::span(&*instance, 1) : soundAt(row).spans;
}

Span CellSoundsModel::spanAt(int row) const
{
    const std::span<const Span> spans = spansAt(row);
    if (m_entries[row].instance)
        return spans.front();
    return {spans.front().range.joined(spans.back().range), spans.front().channel};
}

SoundTile CellSoundsModel::tileAt(int row) const
{
    const Recording& recording = recordingAt(row);
    const std::optional<double>& confidence = m_entries[row].confidence;
    return {.path = recording.path,
            .span = spanAt(row),
            .caption = tr("Group %1").arg(m_comparison->dataset.groups[soundAt(row).group]),
            .detail = confidence ? tr("Confidence %1").arg(decimalText(*confidence, 'f', 2)) : recording.fileName(),
            .sampleRate = recording.format.sampleRate};
}

QVariant CellSoundsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::ToolTipRole)
        return TileModel::data(index, role);
    const SoundTile shown = tileAt(index.row());
    const auto seconds = [&](Frame frame) { return decimalText(toSeconds(frame, shown.sampleRate), 'f', 2); };
    QStringList lines = {shown.path, tr("%1–%2 s").arg(seconds(shown.span.range.start), seconds(shown.span.range.end)),
                         shown.caption};
    if (m_comparison->foldCount > 1)
        lines << tr("Tested in fold %1").arg(m_comparison->folds[m_entries[index.row()].sound] + 1);
    return toolTipText(lines.join('\n'));
}

} // namespace tymbal
