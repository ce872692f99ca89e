#pragma once

#include "MatrixSheet.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QSplitter;

namespace tymbal {

class CellPanel;
class MatrixView;
class NotesView;
class ScorePanel;

/// One comparison: what was tested and left out, the scores, the confusion matrices and the sound behind a cell.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    /// `exports` drops down from its Export button.
    explicit ResultsPage(QMenu* exports, QWidget* parent = nullptr);

    void setComparison(const std::shared_ptr<const Comparison>& comparison);
    /// Says that the project has been edited since.
    void setOutOfDate(bool outOfDate);
    /// The matrices that are shown.
    const MatrixSheet& sheet() const;
    /// The trial that is shown alone, or else has the chosen cell, or else leads.
    int currentTrial() const;
    CellPanel* cellPanel() const { return m_cell; }

private:
    QWidget* makeMatrixPane();
    void showSheet();

    std::shared_ptr<const Comparison> m_comparison;
    QLabel* m_description;
    QLabel* m_outOfDate;
    NotesView* m_notes;
    ScorePanel* m_scores;
    QComboBox* m_shown; ///< all the matrices, then each trial
    QComboBox* m_level;
    QComboBox* m_values;
    MatrixView* m_matrices;
    CellPanel* m_cell;
    QSplitter* m_splitter;
};

} // namespace tymbal
