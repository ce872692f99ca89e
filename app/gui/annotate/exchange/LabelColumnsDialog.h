#pragma once

#include "engine/store/annotations/AnnotationFormat.h"

#include <QDialog>

class QComboBox;
class QTableWidget;

namespace tymbal {

/// Shows the top of a table, with a choice of meaning over each column.
class LabelColumnsDialog : public QDialog {
    Q_OBJECT

public:
    /// `question` says, in plain text, why the user is asked.
    LabelColumnsDialog(const QString& question, TablePreview preview, QWidget* parent);

    ColumnChoice choice() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillTable();
    void assign(qsizetype column, std::optional<Role> role);
    void showRoles();

    TablePreview m_preview;
    ColumnRoles m_roles;
    QTableWidget* m_table;
    QList<QComboBox*> m_boxes;
    QComboBox* m_timeUnit;
    QComboBox* m_frequencyUnit;
    QPushButton* m_import = nullptr;
};

} // namespace tymbal
