#pragma once

#include "engine/import/labels/AnnotationExport.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace tymbal {

/// Asks which segments to export as labels, and in which format. The format is remembered.
class LabelExportDialog : public QDialog {
    Q_OBJECT

public:
    LabelExportDialog(const SegmentTally& tally, RecordingId current, QWidget* parent);

    ExportChoice choice() const;

private:
    void refresh();

    RecordingId m_current;
    SegmentCount m_here;
    SegmentCount m_everywhere;
    QComboBox* m_format;
    QComboBox* m_scope;
    QCheckBox* m_proposals;
    QLabel* m_hint;
    QPushButton* m_export = nullptr;
};

} // namespace tymbal
