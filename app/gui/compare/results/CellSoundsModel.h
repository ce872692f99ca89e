#pragma once

#include "widgets/compare/MatrixSheet.h"
#include "widgets/tiles/TileModel.h"

namespace tymbal {

/// A tile for each recording or instance behind one cell of a confusion matrix, the most confident first.
class CellSoundsModel : public TileModel {
    Q_OBJECT

public:
    using TileModel::TileModel;

    /// Without a cell it is empty.
    void setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell);
    const Recording& recordingAt(int row) const { return soundAt(row).recording; }
    /// A recording's span reaches from the first of its sound in the cell to the last.
    Span spanAt(int row) const;
    /// The pieces that make up spanAt(), in order.
    std::span<const Span> spansAt(int row) const;

    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        std::size_t sound = 0;
        std::optional<Span> instance;
        std::optional<double> confidence; ///< none in a run that kept no probabilities
    };

    const Sound& soundAt(int row) const { return m_comparison->dataset.sounds[m_entries[row].sound]; }
    SoundTile tileAt(int row) const;

    std::shared_ptr<const Comparison> m_comparison;
    std::vector<Entry> m_entries;
};

} // namespace tymbal
