#pragma once

#include "app/gui/dialogs/ColumnsDialog.h"
#include "engine/store/annotations/AnnotationFormat.h"

namespace tymbal {

/// Asks what the columns of a table of labels mean, and in which units they are.
class LabelColumnsDialog : public ColumnsDialog {
    Q_OBJECT

public:
    /// `question` says, in plain text, why the user is asked.
    LabelColumnsDialog(const QString& question, const TablePreview& preview, QWidget* parent);

    ColumnChoice choice() const;

private:
    qsizetype columnOf(Role role) const { return column(infoOf(role).id); }
    void follow(Role role, qsizetype column);

    TablePreview m_preview;
    QComboBox* m_timeUnit;
    QComboBox* m_frequencyUnit;
    QComboBox* m_labelPlace = nullptr; ///< only where the headings could be the labels
};

} // namespace tymbal
