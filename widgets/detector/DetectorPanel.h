#pragma once

#include "Segmentation.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tymbal {

class SettingsForm;

/// The choice of detector and its settings, and the buttons that run it and that find similar sounds.
class DetectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetectorPanel(QWidget* parent = nullptr);

    SegmentationPlan plan() const;
    double leastSimilarity() const;

    /// The first is the main button's; the others are in the menu beside it.
    void setCommands(const QList<QAction*>& commands);
    /// For this recording, then for the project.
    void setSimilarCommands(const QList<QAction*>& commands);
    /// Whether the main button would search only the highlighted sound.
    void setHasSelection(bool hasSelection);

private:
    void showMethod();

    QComboBox* m_method;
    QComboBox* m_level;
    QLabel* m_summary;
    QList<SettingsForm*> m_forms;
    QPushButton* m_run;
    QPushButton* m_more;
    QSpinBox* m_similarity;
    QList<QPushButton*> m_similarButtons;
};

} // namespace tymbal
