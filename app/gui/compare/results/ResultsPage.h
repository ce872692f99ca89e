#pragma once

#include "widgets/compare/MatrixSheet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace tymbal {

class BarView;
class CellPanel;
class Document;
class Leaderboard;
class MatrixView;
class NotesView;
struct ScorePlot;

/// One comparison: what was tested and left out, the leaderboard, and for the trials that are chosen there the
/// confusion matrices, the sound behind a cell, and the plots.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    /// `exports` drops down from its Export button, and `train` gets a button under the leaderboard.
    ResultsPage(Document& document, QMenu* exports, QAction* train, QWidget* parent = nullptr);

    /// It may be the same one, grown. While it is `running`, missing trials are still to come.
    void setComparison(const std::shared_ptr<const Comparison>& comparison, bool running);
    /// Says that what trains has changed since.
    void setOutOfDate(bool outOfDate);
    /// The trials that are shown.
    const MatrixSheet& sheet() const;
    /// The trial that has the chosen cell, or else the best that is shown.
    int currentTrial() const;
    /// Null while the matrices are shown.
    const ScorePlot* currentPlot() const;
    CellPanel* cellPanel() const { return m_cell; }

private:
    QWidget* makeLowerPane();
    void showSheet();
    void showPlot();
    void enlarge(bool large, std::optional<int> alone = {});

    std::shared_ptr<const Comparison> m_comparison;
    std::optional<int> m_alone; ///< the trial that is shown large in place of the chosen ones
    bool m_cramped = false;     ///< the matrices cannot be both whole and named
    QLabel* m_description;
    QLabel* m_outOfDate;
    NotesView* m_notes;
    QComboBox* m_level;
    Leaderboard* m_leaderboard;
    QWidget* m_upper;
    QTabBar* m_tabs;   ///< the matrices, then each of scorePlots()
    QLabel* m_plotted; ///< what the bars measure, since their axis may scroll out of sight
    QCheckBox* m_whole;
    QComboBox* m_values;
    QPushButton* m_enlarge;
    QStackedWidget* m_views;
    MatrixView* m_matrices;
    CellPanel* m_cell;
    BarView* m_bars;
    QSplitter* m_splitter;
};

} // namespace tymbal
