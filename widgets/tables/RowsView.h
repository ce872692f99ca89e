#pragma once

#include <QTableView>

namespace tymbal {

class RowsModel;

/// A view of a RowsModel whose selection is kept elsewhere, by id, and stays quick with 100,000 rows selected.
/// A click on a header sorts up, down, then not at all; its context menu chooses the columns.
class RowsView : public QTableView {
    Q_OBJECT

public:
    /// `settingsKey` is where the choice and the widths of columns are remembered.
    RowsView(RowsModel& model, QString settingsKey, QWidget* parent = nullptr);
    ~RowsView() override;

    /// Shows these ids, in rising order, as selected, and scrolls to one if none is in view. Emits nothing.
    void showSelection(std::vector<qint64> ids);
    /// Said in the middle while there are no rows.
    void setPlaceholder(const QString& text);
    /// Makes the first column take all the room that the second leaves, as far as its text can use it, unless the user
    /// has set its width. The other columns are then a scroll, or a wider pane, away.
    void leadWithTwoColumns();
    bool showsColumn(const QString& id) const;

signals:
    /// The user has selected these rows, of which `current` was the last, or 0.
    void picked(const std::vector<qint64>& ids, qint64 current);
    void columnsChosen();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void mirrorSelection();
    void arrangeColumns();
    void chooseColumns(const QPoint& position);
    QString columnId(int column) const;

    RowsModel& m_model;
    QString m_settingsKey;
    QVariantMap m_widths; ///< by column id, as the user set them; 0 for hidden
    std::vector<qint64> m_selected;
    QString m_placeholder;
    bool m_mirroring = false;
    bool m_leadsWithTwo = false;
};

} // namespace tymbal
