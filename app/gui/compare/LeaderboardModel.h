#pragma once

#include "Comparison.h"

#include <QAbstractTableModel>

namespace tymbal {

/// A row for each of a comparison's trials, in their order. The best of each score is bold, and the trial that leads
/// per recording has a star.
class LeaderboardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        ClassifierName,
        RecipeName,
        RecordingAccuracy,
        RecordingF1,
        RecordingBalanced,
        InstanceAccuracy,
        InstanceF1,
        InstanceBalanced,
        Time,
        ColumnCount
    };
    /// The name or the unrounded number.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(std::shared_ptr<const Comparison> comparison);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant valueAt(int row, int column) const;
    bool isBest(int row, int column) const;

    std::shared_ptr<const Comparison> m_comparison;
    int m_leader = 0;
};

} // namespace tymbal
