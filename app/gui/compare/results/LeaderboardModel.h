#pragma once

#include "engine/compare/report/ComparisonText.h"

#include <QAbstractTableModel>

namespace tymbal {

/// A row for each of a comparison's trials, in their order, with the scores at one level. The best of each score is
/// bold; the leader has a star, and those that it leads by what could be chance have "≈".
class LeaderboardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// These follow a column for each Facet.
    enum Column {
        Accuracy = static_cast<int>(Facet::TopFeatures) + 1,
        Range,
        Leak,
        Balanced,
        MacroF1,
        TopThree,
        Time,
        ColumnCount
    };
    /// Sorts the unrounded numbers. The leaky split sorts as the accuracy does, so that it can put no trial on top.
    static constexpr int sortRole = Qt::UserRole;
    /// In the Range column, a QList<double>: the interval's low end, the accuracy, the high end and the baseline.
    static constexpr int rangeRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    /// Where it is the same comparison, grown, the rows stay and the new ones are added.
    void show(const std::shared_ptr<const Comparison>& comparison, Level level);
    const Standings& standings() const { return m_standings; }
    /// Whether the column says anything about this comparison.
    bool isUseful(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static std::pair<QString, QString> nameAndHelpOf(int column);
    double numberAt(int row, int column) const;
    QString textAt(int row, int column) const;
    QString helpAt(int row, int column) const;
    QVariant sortKeyAt(int row, int column) const;

    std::shared_ptr<const Comparison> m_comparison;
    Level m_level = Level::Recording;
    Standings m_standings;
    int m_rows = 0;
    std::array<double, ColumnCount> m_best{};
};

} // namespace tymbal
