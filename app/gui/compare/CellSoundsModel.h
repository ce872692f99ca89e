#pragma once

#include "MatrixSheet.h"

#include <QAbstractItemModel>

namespace tymbal {

/// The recordings behind one cell of a confusion matrix and, at that level, the instances below each.
class CellSoundsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Without a cell it is empty.
    void setCell(const MatrixSheet& sheet, std::optional<MatrixCell> cell);
    /// For a valid index. A recording's span reaches from the first of its sound in the cell to the last.
    const Recording& recordingAt(const QModelIndex& index) const;
    Span spanAt(const QModelIndex& index) const;
    /// The pieces that make up spanAt(), in order.
    std::span<const Span> spansAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        std::size_t sound = 0;
        std::vector<Span> instances;
    };

    const Entry& entryAt(const QModelIndex& index) const;

    std::shared_ptr<const Comparison> m_comparison;
    /// An instance's index holds the number of its entry, from 1, as its id; an entry's holds 0.
    std::vector<Entry> m_entries;
};

} // namespace tymbal
