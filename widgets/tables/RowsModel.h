#pragma once

#include <QAbstractTableModel>

#include <functional>
#include <vector>

namespace tymbal {

/// A table whose rows are items known by their ids. ItemsModel fills it in for a type of item.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        ChoicesRole = Qt::UserRole, ///< of a header: the values to offer when editing
        OnlyChoicesRole,
        IdRole,
        WidthCharsRole,
        HiddenAtFirstRole
    };

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_ids.size(); }
    /// In the order of the rows.
    const std::vector<qint64>& ids() const { return m_ids; }
    /// -1 where the item has no row. Linear, but a fraction of a millisecond for 100,000 rows.
    int rowOf(qint64 id) const;
    /// Tells views that any cell may have changed, with no change to the rows.
    void repaint();
    /// The same for one item's cells.
    void repaint(qint64 id);

    /// Asks for the edit through edited(); the cell changes when the item does.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(qint64 id, int column, const QString& text);
    /// Rows come, go or move between these two, so a view's selection means nothing meanwhile.
    void aboutToRearrange();
    void rearranged();

protected:
    void replaceRows(std::vector<qint64> ids);
    /// Takes out the rows of `leaving`, then puts each of `arriving` where `less` says.
    void updateRows(const std::vector<qint64>& leaving, const std::vector<qint64>& arriving,
                    const std::function<bool(qint64, qint64)>& less);

private:
    std::vector<qint64> m_ids;
};

} // namespace tymbal
