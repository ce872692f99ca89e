#pragma once

#include "engine/core/data/Recording.h"
#include "engine/measure/Measurements.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tymbal {

/// The measurements of one piece of sound.
struct MeasureSheet {
    struct Singer {
        QString name;
        Summary summary;
    };

    QString title;               ///< what was measured
    QString remark;              ///< what the reader should know of it, or do next
    std::vector<Singer> singers; ///< the dominant one first
    RecorderNotes notes;
};

/// Lists a sheet's measurements, one singer's at a time. It has no contents until it is first given a sheet.
class MeasurePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setSheet(MeasureSheet sheet);
    /// Greys the figures until the next sheet.
    void setOutdated();
    /// Puts the figures on the clipboard, as a table with tabs between its cells.
    void copy();

signals:
    /// It has been shown or hidden.
    void visibilityChanged();
    void copied();

protected:
    void showEvent(QShowEvent* /*event*/) override { emit visibilityChanged(); }
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(); }

private:
    struct Row {
        Measure measure;
        QWidget* whole;
        QLabel* value;
        QLabel* detail;
    };

    void build();
    Row makeRow(const MeasureInfo& info);
    void showSinger();

    MeasureSheet m_sheet;
    QLabel* m_title = nullptr;
    QLabel* m_remark = nullptr;
    QLabel* m_key = nullptr;
    QPushButton* m_copy = nullptr;
    QComboBox* m_singer = nullptr;
    QWidget* m_figures = nullptr;
    std::vector<Row> m_rows;
};

} // namespace tymbal
