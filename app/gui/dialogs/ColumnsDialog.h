#pragma once

#include "engine/store/columns/ColumnQuestion.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QTableWidget;

namespace tymbal {

/// Shows the top of a table, with a choice of meaning over each column. It can be accepted once every required role
/// has a column.
class ColumnsDialog : public QDialog {
    Q_OBJECT

public:
    /// `question` says why the user is asked, and `hint` goes below the table. Both are plain text.
    ColumnsDialog(const QString& question, ColumnPreview preview, const QString& hint, QWidget* parent);

    /// Adds a list of the caller's own, such as of units, beside the buttons. With a `current` of -1, the user must
    /// choose from it.
    QComboBox* addList(const QString& title, const QStringList& items, int current);
    /// -1 for none.
    qsizetype column(const QString& role) const;
    void setColumn(const QString& role, qsizetype column);
    /// Leaves the open roles with no column, where the first candidate is no likelier than the others.
    void forgetGuesses();
    /// A number or "none" for every role.
    ChosenColumns chosen() const;

signals:
    /// The user has given a column a role.
    void assigned(const QString& role, qsizetype column);
    /// After any change of a column's role or of a list.
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillTable();
    void assign(qsizetype column, int offer);
    void showRoles();

    ColumnPreview m_preview;
    QTableWidget* m_table;
    QList<QComboBox*> m_boxes;
    QList<QComboBox*> m_choices;
    QBoxLayout* m_lists;
    QPushButton* m_import = nullptr;
};

} // namespace tymbal
